"""The command line, with history, completion, a hint of what comes next, and the odds."""

from collections.abc import Callable, Sequence

from gmscreen.campaign import Campaign
from gmscreen.commands.parsing.completion import complete
from gmscreen.commands.parsing.parser import command_for, find_verb
from gmscreen.rules.kernel import Refusal, fold, percent
from gmscreen.views.lines import Line, joined, line, spread, width_of

from .editor import Editor
from .mode import Mode, key_line


def odds_of(campaign: Campaign, text: str) -> Line:
    """The chance of the line as it stands, if it is a whole test."""
    try:
        tests = command_for(campaign.game(), find_verb(campaign.rulebook, text)[0]).odds
    except Refusal:
        return ()
    chance = campaign.chance(text) if tests else None
    return line((f"{percent(chance[0])} {chance[1]} ", "accent")) if chance else ()


def _goes_on(word: str, begun: str) -> bool:
    """Not so for a name that needs quotes, or that was found by a later word."""
    return fold(word[: len(begun)]) == fold(begun)


class CommandLine(Mode):
    def __init__(
        self, campaign: Campaign, submit: Callable[[str], None], history: Sequence[str], text: str = "", error: str = ""
    ) -> None:
        self.campaign, self.submit, self.history, self.error = campaign, submit, history, error
        self.editor = Editor(text)
        self._draft, self._back = text, 0
        self._look_ahead()

    def _look_ahead(self) -> None:
        self.completion = complete(self.campaign.game(), self.editor.text)
        self.odds = odds_of(self.campaign, self.editor.text)
        self._tabs = -1

    def key(self, key: str) -> None:
        if key == "enter":
            self.submit(self.editor.text)
        elif key in ("tab", "shift+tab"):
            self._complete(1 if key == "tab" else -1)
        else:
            if key in ("up", "down"):
                self._recall(1 if key == "up" else -1)
            else:
                self.editor.key(key)
                self._draft, self._back = self.editor.text, 0
            self._look_ahead()

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self._look_ahead()

    def _recall(self, step: int) -> None:
        """Go through the earlier lines that begin as the typed one does."""
        earlier = [text for text in dict.fromkeys(reversed(self.history)) if text.startswith(self._draft)]
        self._back = max(0, min(len(earlier), self._back + step))
        self.editor.set(earlier[self._back - 1] if self._back else self._draft)

    def _complete(self, step: int) -> None:
        start, words, _ = self.completion
        if words:
            self._tabs = (self._tabs + step) % len(words)
            word = words[self._tabs]
            self.editor.set(self.editor.text[:start] + word + " " * (len(words) == 1 and word[-1] not in "=."))
            if len(words) == 1:
                self._look_ahead()
            else:
                self.odds = odds_of(self.campaign, self.editor.text)

    def foot(self, width: int) -> list[Line]:
        start, words, hint = self.completion
        begun = self.editor.text[start:]
        ghost = words[0][len(begun) :] if words and begun and self._tabs < 0 and _goes_on(words[0], begun) else ""
        typed = line((":", "key"), self.editor.shown(width - 1 - width_of(self.odds), ghost))
        first = max(0, self._tabs - 2)
        shown = list(enumerate(words))[first : first + 12]
        offers = joined(line((word, "selected" if at == self._tabs else "")) for at, word in shown)
        if not self.editor.text:
            below = key_line([("tab", "complete"), ("↑↓", "history"), ("enter", "rule"), ("escape", "cancel")], width)
        elif begun and words != [begun] and words:
            below = joined([offers, line((hint * (len(words) == 1), "dim"))], "  │  ")
        else:
            below = joined([line((hint, "dim")), offers if not begun else ()], "  │  ")
        return [spread(typed, self.odds, width), below]
