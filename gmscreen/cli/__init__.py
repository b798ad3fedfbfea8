"""The `gmscreen` command."""

import gc
import os


def main() -> int:
    gc.disable()  # Loading makes no garbage, so looking for it only slows the start. It is turned on again after.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every installed package.
    from .dispatch import dispatch

    return dispatch()
