"""Asking for a die that is rolled at the table."""

from collections.abc import Callable

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.dice.inputs import InputNeeded, read_face
from gmscreen.views.lines import line
from gmscreen_widgets.controls.buttons import Button, ButtonRow, flow, key_button, key_hint, one_row, text_rows

from .choice import hotkeys
from .question import Question

ONE_KEY_UP_TO = 10
MOST_DIGITS = 7


class DieQuestion(Question):
    """One key up to a d10, and digits and Enter above."""

    def __init__(
        self,
        need: InputNeeded,
        rolled: Callable[[int], None],
        declared: Callable[[str], None],
        roll_rest: Callable[[], None],
    ) -> None:
        self.need, self.rolled, self.declared, self.roll_rest = need, rolled, declared, roll_rest
        self.sides = need.step.sides
        self.outcomes = {key: word for word, key in hotkeys(list(need.choices), {}).items()}
        self.digits = ""

    def key(self, key: str) -> None:
        self.error = ""
        if key == "space":
            self.roll_rest()
        elif key in self.outcomes:
            self.declared(self.outcomes[key])
        elif key == "backspace":
            self.digits = self.digits[:-1]
        elif key in tuple("0123456789") and len(self.digits) < MOST_DIGITS:
            self.digits += key
        if self.digits and (key == "enter" or self.sides <= ONE_KEY_UP_TO):
            self._read_face()

    def _read_face(self) -> None:
        typed, self.digits = int(self.digits), ""
        try:
            face = read_face(typed, self.sides, self.need.step.purpose)
        except Refusal as refusal:
            self.error = str(refusal)
        else:
            self.rolled(face)

    def rows(self, width: int) -> list[ButtonRow]:
        need = self.need
        dice = f"{need.dice}d{self.sides}" if need.dice > 1 else f"a d{self.sides}"
        aim = f" ({need.aim})" if need.aim else ""
        read = "".join(f"{face} and " for face in need.faces) + self.digits
        asked = line((f"Roll {dice}", "strong"), f" for {need.prompt}", (aim, "dim"), ": ", (read, "strong"))
        return [*text_rows(line(asked, (" ", "cursor")), width), *flow(self._faces(), width, gap=1)]

    def _faces(self) -> list[Button]:
        """To click."""
        if self.sides > ONE_KEY_UP_TO:
            return [Button(line((f" {digit} ", "die")), str(digit)) for digit in range(10)]
        return [Button(line((f" {face} ", "die")), str(face % 10)) for face in range(1, self.sides + 1)]

    def key_bar(self, width: int) -> ButtonRow:
        if self.sides > ONE_KEY_UP_TO:
            first = Button(line((f"1-{self.sides}", "key"), " then Enter"), "enter")
        else:
            faces = "1-9, 0" if self.sides == ONE_KEY_UP_TO else f"1-{self.sides}"
            first = key_hint(faces, "each face" if self.need.dice > 1 else "the face")
        outcomes = [key_button(key, word) for key, word in self.outcomes.items()]
        keys = [first, key_button("space", "roll the rest"), *outcomes]
        return one_row(keys, width, [key_button("escape", "cancel")])
