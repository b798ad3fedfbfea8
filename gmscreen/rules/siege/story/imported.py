"""The save that a campaign began from."""

from collections.abc import Mapping

from gmscreen.rules.kernel import Singleton


class Imported(Singleton):
    """No rule reads it. It lets an export give back what the campaign has no place for."""

    noun = "imported"
    save: str = "{}"
    renamed: Mapping[str, str] = {}
    """The names that had to change, each with what it was in the save."""
