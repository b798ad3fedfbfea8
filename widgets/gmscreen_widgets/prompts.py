"""Small questions at the foot of the screen: a choice, a value, a die."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase

from rich.cells import cell_len, set_cell_size

from gmscreen.rules.kernel import Refusal, fold
from gmscreen.rules.kernel.dice.inputs import InputNeeded, read_face
from gmscreen.views.lines import Line, Span, cell, line, spread, width_of, wrapped

from .editor import Editor
from .mode import Mode, folded, key_line

LEAST_ROOM = 14
"""For what is typed after a prompt."""
MOST_LINES = 5


def hotkeys(words: Sequence[str], fixed: Mapping[str, str], barred: str = "") -> dict[str, str]:
    """One key for each word while they last: its own, a digit for a number, its first free letter, or any."""
    keys = {word: fixed[word] for word in words if fixed.get(word)}
    taken = {*keys.values(), *barred}
    for word in words:
        if word not in keys and len(taken) < 64:
            numbered = word[:1].isdigit() or (word[-1:].isdigit() and " " in word)
            own = word[-1] + "123456789" if numbered and " " in word else "123456789" if numbered else fold(word)
            usable = ascii_lowercase + "123456789" + ascii_uppercase
            signs = word if word in ("+", "-") else ""
            keys[word] = next(
                (key for key in [*signs, *(k for k in own if k in usable), *usable] if key not in taken), ""
            )
            taken.add(keys[word])
    return keys


class Picker(Mode):
    """One key picks. Where several will do, Space marks; where several are expected, each key marks."""

    def __init__(
        self,
        prompt: str,
        choices: Mapping[str, str],
        picked: Callable[[list[str]], None],
        *,
        preselect: str = "",
        fixed: Mapping[str, str] | None = None,
        several: bool = False,
        gathers: bool = False,
        other: Callable[[], None] | None = None,
    ) -> None:
        self.prompt, self.choices, self.picked, self.other = prompt, choices, picked, other
        self.several, self.gathers = several or gathers, gathers
        self.words = list(choices)
        self.keys = hotkeys(self.words, fixed or {})
        self.at = self.words.index(preselect) if preselect in choices else 0
        self.marked: list[str] = []

    def key(self, key: str) -> None:
        word = next((word for word, own in self.keys.items() if own == key), None)
        if key in ("right", "down", "tab", "left", "up", "shift+tab"):
            self.at = (self.at + (1 if key in ("right", "down", "tab") else -1)) % len(self.words)
        elif key == "enter":
            self.picked(self.marked or [self.words[self.at]])
        elif word and not self.gathers and not self.marked:
            self.picked([word])
        elif self.several and (word or key == "space"):
            word = word or self.words[self.at]
            self.marked = (
                [each for each in self.marked if each != word] if word in self.marked else [*self.marked, word]
            )
        elif key in (":", "/") and self.other:
            self.other()

    def _chip(self, at: int, width: int) -> Line:
        word = self.words[at]
        text = "✓" * (word in self.marked) + word
        own, meaning = self.keys.get(word, ""), self.choices[word]
        if own == word and meaning:
            text, meaning = meaning, ""
        longest = cell_len(text) if len(self.words) < MOST_LINES else width // 2 - 4
        name = line(("›" if at == self.at else " ", "key"), (f"{own} ", "key"))
        worded = not meaning.startswith("(") and (" " in meaning or meaning.isalpha())
        label: Span = (f" ({meaning})" if worded else f" {meaning}" if meaning else "", "dim")
        return line(name, cell(text, min(cell_len(text), longest), "selected" if at == self.at else ""), label)

    def foot(self, width: int) -> list[Line]:
        page = self.at - self.at % 60
        rows = folded((self._chip(at, width) for at in range(page, min(page + 60, len(self.words)))), width, " ", 3)
        most = MOST_LINES * (2 if len(self.words) < MOST_LINES else 1)
        current = next(y for y, row in enumerate(rows) if any("›" in text for text, style in row if style == "key"))
        top = max(0, min(current - most + 2, len(rows) - most))
        more = len(rows) > most or len(self.words) > 60
        keys = [
            ("enter", "done" if self.gathers or self.marked else "pick"),
            ("←→", "move, for more" if more else "move"),
        ]
        marking = ("its key or Space", "marks each") if self.gathers or self.marked else ("space", "mark several")
        keys += [marking] * self.several + [(":", "type another")] * bool(self.other)
        prompt = wrapped(line((self.prompt, "title")), width)
        return [*prompt, *rows[top : top + most], key_line([*keys, ("escape", "cancel")], width)]


def _shortened(prompt: str, width: int) -> str:
    """A prompt begins with its verb and ends with its question, so it is the middle that gives way."""
    if cell_len(prompt) <= width:
        return prompt
    start = f"{prompt.partition(' ')[0]} … "
    end = set_cell_size(prompt[::-1], width - cell_len(start))[::-1]
    return start + (end.partition(" ")[2] or end)


class Entry(Mode):
    """A value to type. Tab finishes it from the choices or, as in a form, goes on to the next question."""

    def __init__(
        self,
        prompt: str,
        entered: Callable[[str], None],
        value: str = "",
        *,
        choices: Sequence[str] = (),
        hint: str = "",
        example: str = "",
        last: bool = True,
    ) -> None:
        self.example, self.last = example, last
        self.prompt, self.entered, self.choices, self.hint = prompt, entered, choices, hint
        self.editor = Editor(value, replacing=True)

    def _suggestion(self) -> str:
        begun = fold(self.editor.text)
        return next((choice for choice in self.choices if begun and fold(choice).startswith(begun)), "")

    def key(self, key: str) -> None:
        finished = self._suggestion() in ("", self.editor.text)
        if key == "enter" or (key == "tab" and finished and not self.last):
            self.entered(self.editor.text.strip())
        elif key == "tab":
            self.editor.set(self._suggestion() or self.editor.text)
        else:
            self.editor.key(key)

    def paste(self, text: str) -> None:
        self.editor.insert(text)

    def foot(self, width: int) -> list[Line]:
        prompt = line(
            (_shortened(self.prompt, max(width // 3, width - 2 - max(LEAST_ROOM, self.editor.width))), "title"), " "
        )
        typed = self.editor.shown(width - width_of(prompt), self._suggestion()[len(self.editor.text) :])
        keys = [("enter", self.hint or "done"), *[("tab", "complete")] * bool(self.choices), ("escape", "cancel")]
        example = line((f"such as {self.example}" * bool(self.example), "dim"))
        return [prompt + typed, spread(key_line(keys, width), example, width)]


class DiePrompt(Mode):
    """A die from the table: one key up to a d10, digits and Enter above."""

    def __init__(
        self,
        need: InputNeeded,
        rolled: Callable[[int], None],
        declared: Callable[[str], None],
        roll_rest: Callable[[], None],
    ) -> None:
        self.need, self.rolled, self.declared, self.roll_rest = need, rolled, declared, roll_rest
        self.outcomes = {key: word for word, key in hotkeys(list(need.choices), {}).items()}
        self.editor = Editor()

    def key(self, key: str) -> None:
        self.error = ""
        if key == "space":
            self.roll_rest()
        elif key in self.outcomes:
            self.declared(self.outcomes[key])
        elif key == "backspace" or (key in tuple("0123456789") and len(self.editor.text) < 7):
            self.editor.key(key)
        if self.editor.text and (key == "enter" or self.need.step.sides <= 10):
            typed = int(self.editor.text)
            self.editor.set("")
            try:
                face = read_face(typed, self.need.step.sides, self.need.step.purpose)
            except Refusal as refusal:
                self.error = str(refusal)
            else:
                self.rolled(face)

    def foot(self, width: int) -> list[Line]:
        sides = self.need.step.sides
        dice = f"{self.need.dice}d{sides}" if self.need.dice > 1 else f"a d{sides}"
        read = "".join(f"{face} and " for face in self.need.faces)
        aim: Span = (f" ({self.need.aim})" * bool(self.need.aim), "dim")
        asked = line(
            (f"Roll {dice}", "title"), f" for {self.need.prompt}", aim, ": ", (read, "strong"), self.editor.shown(10)
        )
        keys = [
            (
                "1-9, 0" if sides == 10 else f"1-{sides}",
                ("each face" if self.need.dice > 1 else "the face") if sides <= 10 else "then Enter",
            )
        ]
        keys += [("space", "roll the rest"), *self.outcomes.items(), ("escape", "cancel")]
        return [*wrapped(asked, width), key_line(keys, width)]
