"""The command line, with history, completion, a hint of what comes next, and the odds."""

from collections.abc import Callable, Sequence
from functools import partial

from gmscreen.campaign import Campaign
from gmscreen.commands.parsing.completion import complete
from gmscreen.commands.parsing.parser import command_for, find_verb
from gmscreen.rules.kernel import Refusal, percent
from gmscreen.views.lines import Line, fitted, line, width_of
from gmscreen_widgets.controls.buttons import Button, ButtonRow, key_button, key_hint, one_row

from .text import TextQuestion

MOST_OFFERED = 12


def odds_of(campaign: Campaign, text: str) -> Line:
    """The chance of the line as it stands, if it is a whole test."""
    try:
        is_a_test = command_for(campaign.game(), find_verb(campaign.rulebook, text)[0]).odds
    except Refusal:
        return ()
    chance = campaign.chance(text) if is_a_test else None
    return line((f"{percent(chance[0])} {chance[1]}", "accent")) if chance else ()


class CommandLine(TextQuestion):
    selects_text = False

    def __init__(self, campaign: Campaign, submit: Callable[[str], None], history: Sequence[str], text: str) -> None:
        super().__init__(":", submit, text)
        self.campaign, self.history = campaign, history
        self.edit(text)

    def edit(self, text: str) -> None:
        self._draft, self._back = text, 0
        self._set(text)

    def _set(self, text: str) -> None:
        super().edit(text)
        self.completion = complete(self.campaign.game(), text)
        self.odds = odds_of(self.campaign, text)
        self._offered = -1
        """The completion that Tab has reached."""

    def key(self, key: str) -> None:
        words = self.completion.words
        if key == "enter":
            self.entered(self.text)
        elif key in ("up", "down"):
            self._recall(1 if key == "up" else -1)
        elif key in ("tab", "shift+tab") and words:
            step = 1 if key == "tab" else -1
            self._complete((self._offered + step) % len(words), final=len(words) == 1)

    def _recall(self, step: int) -> None:
        """Go through the earlier lines that begin as the typed one does."""
        earlier = [text for text in dict.fromkeys(reversed(self.history)) if text.startswith(self._draft)]
        self._back = max(0, min(len(earlier), self._back + step))
        self._set(earlier[self._back - 1] if self._back else self._draft)

    def _complete(self, index: int, *, final: bool) -> None:
        word = self.completion.words[index]
        text = self.text[: self.completion.start] + word
        if not final:
            self.text, self._offered = text, index
            self.odds = odds_of(self.campaign, text)
        elif word.endswith(("=", ".")):
            self._set(text)
        else:
            self._set(f"{text} ")

    def _offers(self) -> list[Button]:
        first = max(0, self._offered - 2)
        shown = list(enumerate(self.completion.words))[first : first + MOST_OFFERED]
        return [
            Button(line((word, "selected" if at == self._offered else "")), partial(self._complete, at, final=True))
            for at, word in shown
        ]

    def key_bar(self, width: int) -> ButtonRow:
        if not self.text:
            keys = [key_button("tab", "complete"), key_hint("↑↓", "history"), key_button("enter", "rule")]
            return one_row(keys, width, [key_button("escape", "cancel")])
        start, words, hint = self.completion
        begun = self.text[start:]
        odds = [Button(self.odds)] if self.odds else []
        room = width - width_of(self.odds) - 2
        if begun and words and words != [begun]:
            buttons = self._offers()
            if len(words) == 1:
                buttons.append(_hint(hint, room - len(words[0]) - 2))
        else:
            buttons = [_hint(hint, room)] if hint else []
            if not begun:
                buttons += self._offers()
        return one_row(buttons, width, odds)


def _hint(text: str, room: int) -> Button:
    spans = line((text, "dim"))
    return Button(fitted(spans, max(1, min(room, width_of(spans)))))
