"""A question that comes after more than the foot of the screen can hold."""

from collections.abc import Callable, Sequence

from gmscreen.rules.kernel.dealer import Need
from gmscreen.views.lines import Line, line, wrapped

from .prompts import Picker

_SCROLLS = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class Preview(Picker):
    def __init__(self, need: Need, said: Sequence[Line], picked: Callable[[list[str]], None]) -> None:
        super().__init__(need.prompt, need.choices, picked, preselect=need.preselect)
        self.said, self.top = said, 0

    def key(self, key: str) -> None:
        if key in _SCROLLS:
            self.top += _SCROLLS[key]
        else:
            super().key(key)

    def body(self, width: int, height: int) -> list[Line]:
        lines = [line(" ", each) for sentence in self.said for each in wrapped(sentence, width - 2, 2)]
        room = height - 1
        self.top = max(0, min(self.top, len(lines) - room))
        below = len(lines) - self.top - room
        more = f"  ↑↓ scroll, {max(0, below)} more below" * (len(lines) > room)
        return [line((" Preview: nothing has changed yet", "title"), (more, "dim")), *lines[self.top : self.top + room]]
