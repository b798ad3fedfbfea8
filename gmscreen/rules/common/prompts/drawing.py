"""Drawing a line that the table has not yet heard."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated
from zlib import crc32

from pydantic import BeforeValidator, Field

from gmscreen.rules.kernel import Game, Singleton, fold


def _one_or_several(value: object) -> object:
    return [value] if isinstance(value, str) else value


Line = Annotated[str, Field(min_length=1)]
Lines = Annotated[tuple[Line, ...], Field(min_length=1), BeforeValidator(_one_or_several)]


class Drawn(Singleton):
    noun = "drawn"
    lines: tuple[int, ...] = ()
    """A checksum of each line that has been used, oldest first. A house rule may reorder the lists."""


def _checksum(line: str) -> int:
    return crc32(line.encode())


def draw_line(game: Game, purpose: str, *lists: Sequence[str]) -> str:
    """An unused line from the first list that has one. When all are used they start again, but not with the last.

    The die is as large as the whole list, and a used line gives way to the next. So the same die serves when the
    ruling is made again after an amendment.
    """
    drawn = game.one(Drawn)
    if not any(_unused(drawn, lines) for lines in lists):
        _start_again(drawn, lists)
    lines = next(lines for lines in lists if _unused(drawn, lines))
    at = game.pick(range(len(lines)), purpose)
    line = _unused(drawn, [*lines[at:], *lines[:at]])[0]
    drawn.lines += (_checksum(line),)
    return line


def _unused(drawn: Drawn, lines: Sequence[str]) -> list[str]:
    used = set(drawn.lines)
    return [line for line in lines if _checksum(line) not in used]


def _start_again(drawn: Drawn, lists: Iterable[Sequence[str]]) -> None:
    own = {_checksum(line) for lines in lists for line in lines}
    if len(own) > 1:
        own.remove(next(each for each in reversed(drawn.lines) if each in own))
    drawn.lines = tuple(each for each in drawn.lines if each not in own)


def fill(line: str, **names: object) -> str:
    """Put each name in place of its `{word}`. Other braces stay as they are."""
    return re.sub(r"\{(\w+)\}", lambda found: f"{names.get(found[1], found[0])}", line)


def has_word(text: str, words: Iterable[str]) -> bool:
    return any(re.search(rf"\b{re.escape(fold(word))}\b", fold(text)) for word in words)
