"""A question that one key answers."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from string import ascii_lowercase, ascii_uppercase

from rich.cells import cell_len

from gmscreen.rules.kernel import fold
from gmscreen.views.lines import cell, line
from gmscreen_widgets.controls.buttons import Button, ButtonRow, flow, key_button, key_hint, one_row, text_rows

from .question import Question

MOST_ROWS = 5
PAGE = 60
_DIGITS = "123456789"
_USABLE = ascii_lowercase.replace("z", "") + _DIGITS + ascii_uppercase
"""`z` is left free to hide the screen."""
_STEPS = {"right": 1, "down": 1, "tab": 1, "left": -1, "up": -1, "shift+tab": -1}


def _wanted_keys(word: str) -> str:
    if word in ("+", "-"):
        return word
    if word in tuple(_DIGITS):
        return word + _DIGITS
    if " " in word and word[-1].isdigit():
        own = word[-1] + _DIGITS
    elif word[:1].isdigit():
        own = _DIGITS
    else:
        own = fold(word)
    return "".join(key for key in own if key in _USABLE)


def hotkeys(words: Sequence[str], fixed: Mapping[str, str], barred: str = "") -> dict[str, str]:
    """One key for each word while they last: its own, a digit for a number, its first free letter, or any."""
    keys = {word: fixed[word] for word in words if fixed.get(word)}
    taken = {*keys.values(), *barred}
    for word in words:
        if len(taken) > len(_USABLE) + 2:
            break
        if word not in keys:
            keys[word] = next((key for key in _wanted_keys(word) + _USABLE if key not in taken), "")
            taken.add(keys[word])
    return keys


class Choice(Question):
    """One key picks. Where `several` will do, Space marks; where it `gathers` several, each key marks."""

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
        type_another: Callable[[], None] | None = None,
    ) -> None:
        self.prompt, self.choices, self.picked, self.type_another = prompt, choices, picked, type_another
        self.several, self.gathers = several or gathers, gathers
        self.words = list(choices)
        self.keys = hotkeys(self.words, fixed or {})
        self.at = self.words.index(preselect) if preselect in choices else 0
        self.marked: list[str] = []

    @property
    def current(self) -> str:
        return self.words[self.at]

    def key(self, key: str) -> None:
        word = next((word for word, own in self.keys.items() if own == key), None)
        if key in _STEPS:
            self.at = (self.at + _STEPS[key]) % len(self.words)
        elif key == "enter":
            self.picked(self.marked or [self.current])
        elif word:
            self.choose(word)
        elif key == "space" and self.several:
            self._mark(self.current)
        elif key in (":", "/") and self.type_another:
            self.type_another()

    def answers_to(self, key: str) -> bool:
        return key in self.keys.values()

    def choose(self, word: str) -> None:
        if self.gathers or self.marked:
            self._mark(word)
        else:
            self.picked([word])

    def _mark(self, word: str) -> None:
        if word in self.marked:
            self.marked.remove(word)
        else:
            self.marked.append(word)

    def _button(self, word: str, width: int) -> Button:
        own, meaning, text = self.keys.get(word, ""), self.choices[word], word
        if own == word and meaning:
            text, meaning = meaning, ""
        elif len(self.words) > MOST_ROWS:
            text = cell(text, min(cell_len(text), width // 2 - 5))[0]
        if word in self.marked:
            text = f"✓{text}"
        if meaning and not meaning.startswith("(") and (" " in meaning or meaning.isalpha()):
            meaning = f"({meaning})"
        if word == self.current:
            name = line((f"›{own} ", "key"), (text, "selected"))
        else:
            name = line((f" {own} ", "key"), text)
        return Button(line(name, (f" {meaning}".rstrip(), "dim")), partial(self.choose, word))

    def _choice_rows(self, width: int) -> tuple[list[ButtonRow], bool]:
        """Those around the present choice, and whether there are more."""
        first = self.at - self.at % PAGE
        buttons = [self._button(word, width) for word in self.words[first : first + PAGE]]
        rows = flow(buttons, width, gap=1)
        most = MOST_ROWS if len(self.words) > MOST_ROWS else 2 * MOST_ROWS
        present = buttons[self.at - first].does
        current = next(y for y, row in enumerate(rows) if any(button.does is present for button in row))
        top = max(0, min(current - most + 2, len(rows) - most))
        return rows[top : top + most], len(rows) > most or len(self.words) > PAGE

    def rows(self, width: int) -> list[ButtonRow]:
        return [*text_rows(line((self.prompt, "strong")), width), *self._choice_rows(width)[0]]

    def own_keys(self, width: int) -> list[Button]:
        marking = self.gathers or bool(self.marked)
        keys = [key_button("enter", "done" if marking else "pick")]
        keys.append(key_hint("←→", "move, for more" if self._choice_rows(width)[1] else "move"))
        if marking:
            keys.append(key_hint("its key or Space", "marks each"))
        elif self.several:
            keys.append(key_button("space", "mark several"))
        if self.type_another:
            keys.append(key_button(":", "type another"))
        return keys

    def key_bar(self, width: int) -> ButtonRow:
        return one_row(self.own_keys(width), width, [key_button("escape", "cancel")])
