"""Writing the rulings that a mend plays again."""

from collections import defaultdict
from collections.abc import Sequence

from gmscreen.rules.kernel.records.state import Change

from .journal import Journal, Rows
from .rows import StoredRuling, change_rows, numbered_change, ruling_row, stored_rulings
from .tables import Columns


class Rewrite:
    """A stretch of rulings that is being replaced one by one, oldest first, to be written together.

    Those that have not been reached stay in the file, above the head, as undone rulings do.
    """

    def __init__(self, journal: Journal, first: int, last: int) -> None:
        self._journal, self._first = journal, first
        self._rows = journal.rows(first, last)
        self.stretch = stored_rulings(self._rows.rulings)
        self.changes = [numbered_change(row) for row in self._rows.changes]
        """Oldest first, each with its ruling's number."""
        self._change_rows: dict[int, list[Columns]] = defaultdict(list)
        for row in self._rows.changes:
            self._change_rows[row["ruling"]].append(row)
        self._old, self._new = Rows([], []), Rows([], [])

    def keep_for_undo(self, mend: int) -> None:
        self._journal.put_other_version(self._first, mend, *self._rows)

    def replace(self, written: StoredRuling, changes: Sequence[Change]) -> None:
        number = written.ruling.number
        place, old_changes = number - self._first, self._change_rows[number]
        was = {row["record"]: (row["old_data"], row["new_data"]) for row in old_changes}
        if written == self.stretch[place] and was == {each.id: (each.before, each.after) for each in changes}:
            return
        self._old.rulings.append(self._rows.rulings[place])
        self._old.changes.extend(old_changes)
        self._new.rulings.append(ruling_row(written, changes))
        self._new.changes.extend(change_rows(number, changes))

    def write(self) -> None:
        self._journal.replace(self._first, self._old, self._new)
        self._old, self._new = Rows([], []), Rows([], [])
