"""Pasted lines as commands: either they are commands already, or they are a list of items."""

import re
from collections.abc import Sequence

from gmscreen.rules.kernel import Game, Refusal, quoted
from gmscreen.rules.kernel.text import clean

from .parser import find_verb

_BULLET = re.compile(r"(?:[-*+•–]|\d+[.)])\s+(?:\[[ xX]\]\s+)?")
_COUNT = r"(?P<count>\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?|\d*d\d+)"
_COUNT_FIRST = re.compile(rf"{_COUNT}\s*[x×]?\s+(?P<item>.+)")
_COUNT_LAST = re.compile(rf"(?P<item>.+?)(?:\s+[x×-]\s*|\s*[:,;(]\s*|\s+){_COUNT}\)?")


def as_commands(game: Game, lines: Sequence[str]) -> list[str]:
    """They count as commands if most begin with a verb. Lines with a bullet never do: `- heal kit` is an item."""
    lines = [clean(each).strip() for each in lines if not each.lstrip().startswith(("#", "```"))]
    commands = [each.removeprefix(":") for each in lines]
    if 2 * sum(_is_a_command(game, each) for each in commands) > len(commands):
        return commands
    return [_gaining(each) for each in lines]


def _is_a_command(game: Game, line: str) -> bool:
    try:
        find_verb(game.rulebook, line)
    except Refusal:
        return False
    return True


def _gaining(line: str) -> str:
    """`3 bullets`, `bullets x3`, `bullets: 3` or plain `rope`."""
    if bullet := _BULLET.match(line):
        line = line[bullet.end() :]
    if found := _COUNT_FIRST.fullmatch(line) or _COUNT_LAST.fullmatch(line):
        return f"gain {quoted(found['item'].strip())} {found['count'].replace(',', '')}"
    return f"gain {quoted(line)}"
