"""The `gmscreen` command."""

import gc


def main() -> int:
    gc.disable()  # Loading makes no garbage, so looking for it only slows the start. It is turned on again after.
    from .dispatch import dispatch

    return dispatch()
