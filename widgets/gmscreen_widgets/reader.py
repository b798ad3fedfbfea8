"""More to read than the foot of the screen can hold."""

from collections.abc import Callable, Sequence

from gmscreen.views.lines import Line, line, wrapped

from .mode import Mode, key_line

SCROLLS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class Scroll:
    """Which of some lines are in sight."""

    def __init__(self) -> None:
        self.top = 0

    def moves(self, key: str) -> bool:
        self.top += SCROLLS.get(key, 0)
        return key in SCROLLS

    def window(self, lines: Sequence[Line], height: int) -> list[Line]:
        self.top = max(0, min(self.top, len(lines) - height))
        below = len(lines) - self.top - height
        more = [line((f" ↓ {below + 1} more", "dim"))] * (below > 0)
        return [*lines[self.top : self.top + height - len(more)], *more]


def paragraphs(sentences: Sequence[Line], width: int) -> list[Line]:
    return [line(" ", each) for sentence in sentences for each in wrapped(sentence, width - 2, 2)]


class Reader(Mode):
    """Any key that does not scroll closes it, and does what it would have done."""

    def __init__(self, lines: Callable[[int, int], Sequence[Line]], close: Callable[[str], None], own_key: str) -> None:
        """`lines` takes the width and the height. `own_key` only closes it."""
        self.lines, self.close, self.own_key, self.scroll = lines, close, own_key, Scroll()

    def key(self, key: str) -> None:
        if not self.scroll.moves(key):
            self.close("" if key == self.own_key else key)

    def body(self, width: int, height: int) -> list[Line]:
        return self.scroll.window(self.lines(width, height), height)

    def foot(self, width: int) -> list[Line]:
        return [key_line([("↑↓", "scroll"), ("escape", "close"), ("any other key", "does what it always does")], width)]
