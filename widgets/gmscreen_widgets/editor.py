"""One line of text being edited."""

import re

from rich.cells import cell_len

from gmscreen.commands.parsing.parser import LONGEST_COMMAND
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import Line, line


class Editor:
    def __init__(self, text: str = "", *, replacing: bool = False) -> None:
        self.text, self.at = text, len(text)
        self.replacing = replacing and bool(text)
        """Whether the text is selected, so that typing replaces it."""

    @property
    def width(self) -> int:
        return cell_len(self.text[:1000])

    def set(self, text: str) -> None:
        self.text, self.at, self.replacing = text, len(text), False

    def insert(self, text: str) -> None:
        if self.replacing:
            self.set("")
        text = clean(text)[: LONGEST_COMMAND + 1 - len(self.text)]
        self.text, self.at = self.text[: self.at] + text + self.text[self.at :], self.at + len(text)

    def key(self, key: str) -> None:
        if len(key) == 1 or key == "space":
            self.insert(" " if key == "space" else key)
            return
        word = len(re.sub(r"\S*\s*$", "", self.text[: self.at]))
        start, end = max(0, self.at - 1), min(len(self.text), self.at + 1)
        moves = {
            "left": start,
            "right": end,
            "home": 0,
            "end": len(self.text),
            "ctrl+e": len(self.text),
            "ctrl+left": word,
        }
        cuts = {"backspace": start, "delete": end, "ctrl+w": word, "ctrl+u": 0, "ctrl+k": len(self.text)}
        if key in moves:
            self.at, self.replacing = moves[key], False
        elif key in cuts:
            first, last = (0, len(self.text)) if self.replacing else sorted((self.at, cuts[key]))
            self.text, self.at, self.replacing = self.text[:first] + self.text[last:], first, False

    def shown(self, width: int, ghost: str = "") -> Line:
        """With its cursor in sight, and after it the rest of what Tab would type."""
        before, after = self.text[max(0, self.at - width) : self.at], self.text[self.at :][:width]
        while before and cell_len(before) > width - 2:
            before = before[1:]
        before = before if len(before) == self.at else f"…{before[1:]}"
        following = after or ghost
        return line(
            (before, "selected" if self.replacing else "strong"),
            (following[:1] or " ", "cursor"),
            (following[1:], "strong" if after else "dim"),
        )
