"""A question whose answer is typed, in the text field at the foot of the screen."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from gmscreen.rules.kernel import fold
from gmscreen.views.lines import line
from gmscreen_widgets.controls.buttons import Button, ButtonRow, key_button, one_row

from .question import Question


class TextQuestion(Question):
    """Tab finishes the text from the choices or, as in a form, goes on to the next question."""

    KEYS: ClassVar[tuple[str, ...]] = ("enter", "tab", "shift+tab", "up", "down")
    """The others are the text field's."""
    selects_text = True
    """Whether typing replaces the text that it opens with."""

    def __init__(
        self,
        prompt: str,
        entered: Callable[[str], None],
        text: str = "",
        *,
        choices: Sequence[str] = (),
        optional: bool = False,
        example: str = "",
        listed: bool = False,
        last: bool = True,
    ) -> None:
        self.prompt, self.entered, self.text, self.choices = prompt, entered, text, choices
        self.optional, self.example, self.listed, self.last = optional, example, listed, last

    def edit(self, text: str) -> None:
        self.text, self.error = text, ""

    def suggestion(self) -> str:
        """What Tab would make of the text."""
        begun = fold(self.text)
        return next((choice for choice in self.choices if begun and fold(choice).startswith(begun)), "")

    def key(self, key: str) -> None:
        finished = self.suggestion() in ("", self.text)
        if key == "enter" or (key == "tab" and finished and not self.last):
            self.entered(self.text.strip())
        elif key == "tab":
            self.text = self.suggestion() or self.text

    def key_bar(self, width: int) -> ButtonRow:
        keys = [key_button("enter", "done, or skip" if self.optional else "done")]
        if self.choices:
            keys.append(key_button("tab", self.suggestion() or "complete"))
        if self.example:
            keys.append(Button(line((f"such as {self.example}", "dim"))))
        return one_row(keys, width, [key_button("escape", "cancel")])
