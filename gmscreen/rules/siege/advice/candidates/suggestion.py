"""One suggested action, with the command that takes it."""

from typing import NamedTuple

from gmscreen.rules.kernel import quoted
from gmscreen.rules.siege.survivors.sheet import Sheet


class Suggestion(NamedTuple):
    text: str
    """What the players may read: the action, and no hint."""
    line: str
    why: str = ""


def typed(who: Sheet) -> str:
    return quoted(who.name)
