"""A question that comes after more than the foot of the screen can hold."""

from collections.abc import Callable, Sequence

from gmscreen.rules.kernel.dice.inputs import InputNeeded
from gmscreen.views.lines import Line, line

from .prompts import Picker
from .reader import Scroll, paragraphs


class Preview(Picker):
    def __init__(self, need: InputNeeded, said: Sequence[Line], picked: Callable[[list[str]], None]) -> None:
        super().__init__(need.prompt, need.choices, picked, preselect=need.preselect)
        self.said, self.scroll = said, Scroll()

    def key(self, key: str) -> None:
        if not self.scroll.moves(key):
            super().key(key)

    def body(self, width: int, height: int) -> list[Line]:
        title = line((" Preview: nothing has changed yet", "title"))
        return [title, *self.scroll.window(paragraphs(self.said, width), height - 1)]
