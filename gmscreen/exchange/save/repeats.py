"""A key that one object gives twice, of which a JSON parser would keep the last without a word."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import pyjson5

from gmscreen.commands.files import DEEPEST

_TOKEN = re.compile(
    r"""//[^\n\r]*+|/\*.*?(?:\*/|\Z)|(?P<word>"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[\w$]++)(?P<colon>\s*+:)?""",
    re.DOTALL,
)
_PLACED = re.compile(r"(.*)\$at([0-9]{1,9})", re.DOTALL)


class Repeat(NamedTuple):
    steps: tuple[str | int, ...]
    at: int
    """Where in the text the key comes again."""


def first_repeat(text: str) -> Repeat | None:
    """In valid JSON5. A key that is given twice with the same value is no fault."""
    found: list[Repeat] = []

    def plain(value: Any, steps: tuple[str | int, ...]) -> Any:
        if isinstance(value, list):
            return [plain(each, (*steps, at)) for at, each in enumerate(value)]
        if not isinstance(value, dict):
            return value
        kept: dict[str, Any] = {}
        for key, at, inner in _entries(value):
            own = plain(inner, (*steps, key))
            if key in kept and kept[key] != own:
                found.append(Repeat((*steps, key), at))
            kept[key] = own
        return kept

    plain(pyjson5.decode(_TOKEN.sub(_with_its_place, text), maxdepth=DEEPEST, some=True), ())
    return found[0] if found else None


def _with_its_place(token: re.Match[str]) -> str:
    """`"pe":` becomes `"pe$at120":`, so that no two keys are alike."""
    if not token["colon"]:
        return token[0]
    quote = token["word"][0] if token["word"].startswith(('"', "'")) else ""
    return f"{token['word'].removesuffix(quote)}$at{token.start()}{quote}:"


def _entries(placed: dict[str, Any]) -> Iterator[tuple[str, int, Any]]:
    for key, value in placed.items():
        found = _PLACED.fullmatch(key)
        yield (found[1], int(found[2]), value) if found else (key, 0, value)
