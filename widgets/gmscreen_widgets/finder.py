"""A list that narrows as one types, with the selected entry's details beside it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.views.lines import Line, fitted, line, padded, text_of, wrapped

from .editor import Editor
from .mode import Mode, key_line

WIDEST = 72


class Found(NamedTuple):
    title: Line
    details: Callable[[], Sequence[Line]]
    """Its paragraphs."""
    choose: Callable[[], None] | None = None
    does: str = ""
    """What choosing it does."""


class Finder(Mode):
    def __init__(self, prompt: str, search: Callable[[str], Sequence[Found]], query: str = "") -> None:
        self.prompt, self.search = prompt, search
        self.editor = Editor(query, replacing=True)
        self._look()

    def _look(self) -> None:
        self.found, self.at, self.scroll = self.search(self.editor.text), 0, 0

    def key(self, key: str) -> None:
        if key in ("up", "down"):
            self.at, self.scroll = max(0, min(len(self.found) - 1, self.at + (1 if key == "down" else -1))), 0
        elif key in ("pageup", "pagedown"):
            self.scroll = max(0, self.scroll + (8 if key == "pagedown" else -8))
        elif key == "enter":
            if self.found and (choose := self.found[self.at].choose):
                choose()
        else:
            self.editor.key(key)
            self._look()

    def paste(self, text: str) -> None:
        self.editor.insert(text)
        self._look()

    def body(self, width: int, height: int) -> list[Line]:
        if not self.found:
            return [line((" Nothing matches. Try fewer letters.", "dim"))]
        room, top = min(WIDEST, width * 2 // 5), max(0, self.at - height + 2)
        titles = [
            line(("›", "key"), (text_of(fitted(each.title, room - 1)), "selected"))
            if at == self.at
            else line(" ", each.title)
            for at, each in enumerate(self.found[top : top + height], top)
        ]
        details = [row for paragraph in self.found[self.at].details() for row in wrapped(paragraph, width - room - 4)]
        self.scroll = min(self.scroll, max(0, len(details) - height))
        details = details[self.scroll :]
        if len(details) > height:
            details[height - 1 :] = [line(("↓ PgDn for more", "dim"))]
        return [
            line(fitted(left, room), (" │ ", "dim"), right)
            for left, right in zip(padded(titles, height), padded(details, height), strict=True)
        ]

    def foot(self, width: int) -> list[Line]:
        does = [("enter", each.does) for each in self.found[self.at : self.at + 1] if each.choose]
        keys = [("↑↓", f"{min(self.at + 1, len(self.found))} of {len(self.found)}"), *does, ("escape", "close")]
        return [
            line((f"{self.prompt} ", "title"), self.editor.shown(width - len(self.prompt) - 1)),
            key_line(keys, width),
        ]
