"""The text area of a page, in which `[[` completes names."""

import re
from collections.abc import Callable
from functools import cache
from itertools import islice

from gmscreen.rules.kernel import fold
from gmscreen_widgets.dialogs.editor import Editor

MOST_OFFERED = 8
_OPEN_LINK = re.compile(r"\[\[([^\[\]|#]*)$")


class LinkingEditor(Editor):
    def __init__(self, text: str, names: Callable[[], list[str]]) -> None:
        super().__init__(text)
        self._names = cache(lambda: [(fold(name), name) for name in names()])

    def _begun(self) -> str | None:
        """What has been typed of a link that is not closed yet."""
        row, column = self.cursor_location
        found = _OPEN_LINK.search(self.document[row][:column])
        is_inside_one = re.match(r"[^\[\]]+\]\]", self.document[row][column:])
        return found[1] if found and not is_inside_one else None

    def offers(self) -> list[str]:
        """The names that begin so come before those with a later word that does."""
        if (begun := self._begun()) is None:
            return []
        wanted = fold(begun)
        first = [name for folded, name in self._names() if folded.startswith(wanted)]
        later = (name for folded, name in self._names() if f"-{wanted}" in folded and not folded.startswith(wanted))
        return [*first, *islice(later, MOST_OFFERED)][:MOST_OFFERED]

    def complete(self, name: str) -> None:
        row, column = self.cursor_location
        end = column + 2 if self.document[row].startswith("]]", column) else column
        edit = self.replace(f"{name}]]", (row, column - len(self._begun() or "")), (row, end))
        self.move_cursor(edit.end_location)
