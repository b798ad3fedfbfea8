"""The state in memory and the file, kept in step, and the way back and forth through the journal."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel import Id, Refusal
from gmscreen.rules.kernel.records.differences import differences
from gmscreen.rules.kernel.records.state import Change, State
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.store import tags
from gmscreen.store.backups import back_up
from gmscreen.store.database import Damaged, Database, Replaced
from gmscreen.store.formats import newest_format
from gmscreen.store.journal import Images, Journal, Written


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database, self.path = database, database.path
        self.journal = Journal(database.connection)
        self.changed_by_others: dict[Id, dict[str, int]] = {}
        """For each thing and field, the newest revision at which another program's change to it was taken in."""
        with database.transaction(writes=False):
            database.check_format()
            self.position = self.journal.position()._replace(revision=0)
        if self.position.core not in CORES:
            raise Refusal(f"{self.path} uses rules that this gmscreen does not have. Upgrade gmscreen.")
        self.rulebook = rulebook_for(self.position.core)  # Slow, so no lock is held for it.
        self.state = State(self.rulebook.classes)
        self.refresh()
        if database.format < newest_format() and not database.read_only:
            self._migrate()

    def close(self) -> None:
        self.database.close()

    def refresh(self) -> bool:
        """Take in what other programs have written. True if there was anything."""
        before = self.position.revision
        with self.database.transaction(writes=False):
            self._catch_up()
        return self.position.revision != before

    @contextmanager
    def changing(self, *, saves: bool) -> Iterator[None]:
        """The state keeps what is done inside only if the file does."""
        position = None
        try:
            with self.database.transaction(writes=saves):
                self._catch_up()
                position = self.position
                self.state.begin()
                yield
            if saves:
                self.state.keep()
                position = None
        finally:
            if position:
                self.state.roll_back()
                self.position = position

    def _catch_up(self) -> None:
        position = self.journal.position()
        if position.revision < self.position.revision or position.core != self.position.core:
            raise Replaced(self.path)
        if position.revision != self.position.revision:
            self.database.check_format()
            self.state.begin()
            try:
                self.restore(self.journal.records_since(self.position.revision, self.database.format))
                for id, field, _, _ in differences(self.state.changes() if self.position.revision else ()):
                    self.changed_by_others.setdefault(id, {})[field] = position.revision
            except BaseException:
                self.state.roll_back()
                raise
            self.state.keep()
        self.position = position

    def _migrate(self) -> None:
        with self.changing(saves=True):
            if (format := self.database.format) < newest_format():
                back_up(self.path, time.time(), f"before-format-{newest_format()}")
                self.position = self.journal.save(self.position, self.journal.records_since(0, format))
                self.database.pragma(f"user_version = {newest_format()}")
        self.database.format = newest_format()

    def restore(self, images: Images) -> None:
        try:
            for id, image in images.items():
                self.state.restore(id, image)
                if image is not None and not self.state.find(id):
                    raise KeyError(id)
        except (ValueError, LookupError, AttributeError) as error:
            raise Damaged(self.path) from error

    # Reading the journal

    def rulings(
        self,
        limit: int,
        *,
        about: Id | None = None,
        field: str = "",
        day: int | None = None,
        kind: str = "",
        upto: int | None = None,
    ) -> list[Ruling]:
        head, filters = self.position.head, tags.wanted(about, field, day, kind)
        with self.database.transaction(writes=False):
            return self.journal.rulings(head, limit, head if upto is None else min(head, upto), filters)

    def written(self, number: int) -> Written:
        return self.journal.stretch(number, number)[0]

    def changes_to(self, records: Collection[str], limit: int) -> list[tuple[int, Change]]:
        with self.database.transaction(writes=False):
            return self.journal.changes_to(records, limit, self.position.head)

    # Undo and redo

    def undo(self) -> Ruling:
        if not (number := self.position.head):
            raise Refusal("There is nothing to undo.")
        self.position = self.position._replace(head=number - 1)
        return self._cross(number, self.journal.before(number, number))

    def redo(self) -> Ruling:
        if (number := self.position.head + 1) > self.position.top:
            raise Refusal("There is nothing to redo.")
        self.position = self.position._replace(head=number)
        return self._cross(number, self.journal.after(number, number))

    def _cross(self, number: int, images: Images) -> Ruling:
        """Pass an entry in either direction. Passing a mend is going back along one version and on along the other."""
        written = self.written(number)
        if written.kind == "mend":
            first = self.journal.first_mended(number)
            images = self.journal.before(first, number)
            self.journal.switch(number)
            images |= self.journal.after(first, number)
        self.restore(images)
        return written.ruling

    def first_replaced(self, number: int) -> int:
        """The ruling that this one, and any rerolls between, took the place of."""
        while self.written(number).replaces:
            number -= 1
        return number
