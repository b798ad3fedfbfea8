"""A question or a dialog. While one is open, it takes every key."""

from collections.abc import Iterable
from functools import lru_cache

from gmscreen.views.lines import Line, flowed, line, width_of, wrapped

_NAMES = {
    "enter": "Enter",
    "space": "Space",
    "escape": "Esc",
    "tab": "Tab",
    "ctrl+f": "Ctrl+F",
    "left": "←",
    "shift+left": "Shift+←",
    "right": "→",
    "up": "↑",
    "down": "↓",
}


class Mode:
    error = ""
    narrow = False
    """Whether its body leaves a wide terminal its side."""

    def key(self, key: str) -> None:
        """Any key but Esc, which always closes it."""

    def paste(self, text: str) -> None: ...

    def body(self, width: int, height: int) -> list[Line] | None:
        """Lines in place of the pane."""
        return None

    def foot(self, width: int) -> list[Line]:
        """Lines in place of the keys at the foot of the screen."""
        raise NotImplementedError


def key_name(key: str) -> str:
    return _NAMES.get(key, key)


def keyed(key: str, label: str) -> Line:
    return line((key_name(key), "key"), (f" {label}", "dim"))


def folded(choices: Iterable[Line], width: int, gap: str, indent: int) -> list[Line]:
    """Several to a line, and one that is too long for a line wrapped under itself."""
    lines = flowed(choices, width, gap)
    return [piece for each in lines for piece in (wrapped(each, width, indent) if width_of(each) > width else [each])]


def key_line(keys: Iterable[tuple[str, str]], width: int) -> Line:
    """As many keys as fit on one line."""
    return _key_line(tuple(keys), width)


@lru_cache(maxsize=64)
def _key_line(keys: tuple[tuple[str, str], ...], width: int) -> Line:
    return next(iter(flowed((keyed(key, label) for key, label in keys), width)), ())
