"""The state in memory and the file, kept in step, and the way back and forth through the journal."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager

from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel import Id, Refusal
from gmscreen.rules.kernel.records.differences import differences
from gmscreen.rules.kernel.records.state import Change, State, noun_of
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.store import tags
from gmscreen.store.backups import back_up, back_up_if_changed
from gmscreen.store.database import Database
from gmscreen.store.errors import Busy, Damaged, FileFault, NotACampaign, Replaced
from gmscreen.store.formats import FORMAT
from gmscreen.store.journal import Journal, Position, Records
from gmscreen.store.rescue import Rescue
from gmscreen.store.rows import StoredRuling
from gmscreen.store.search import StoredIndex

from .on_demand import TEXT, StoredTexts, StoredThings


class StoredCampaign:
    def __init__(self, database: Database) -> None:
        self.database, self.path = database, database.path
        self.journal = Journal(database.connection)
        self.changed_by_others: dict[Id, dict[str, int]] = {}
        """For each thing and field, the newest revision at which another program's change to it was taken in."""
        self._rescue: Rescue | None = None
        self._reads_old_format = False
        with database.transaction(writes=False):
            database.check_format()
        if database.format < FORMAT and not database.read_only:
            self._migrate()
        with database.transaction(writes=False):
            self.position = self._file_position()._replace(revision=0)
        if self.position.core not in CORES:
            raise FileFault(self.path, "uses rules that this gmscreen does not have", "Upgrade gmscreen.")
        self.rulebook = rulebook_for(self.position.core)  # Slow, so no lock is held for it.
        self.state = State(self.rulebook.classes, StoredThings(database, self.journal, self.rulebook.classes))
        self.index = StoredIndex(database, lambda: self.position.head)
        self.texts = StoredTexts(database, self.journal)
        with self._caught_up(writes=False):
            if not database.read_only:
                self._rescue = Rescue(database, self.position)

    def close(self) -> None:
        self.database.close()

    def refresh(self) -> bool:
        """Take in what other programs have written. True if there was anything.

        If the file is gone or holds another history, what was open is rescued, and `Replaced` says where it is.
        """
        before = self.position.revision
        with self._caught_up(writes=False):
            return self.position.revision != before

    def back_up_changes(self) -> str:
        """Back up whatever is in no backup yet, or rescue the campaign if its file is gone or holds another history.

        It is for just after opening, for leaving and for a hang-up. Any thread or signal handler may call it, even in
        the middle of a ruling. It refuses nothing: it returns a line for the GM, which is empty if all is well.
        """
        if self._rescue is None:
            return ""
        try:
            if not self._file_holds(self._rescue.position):
                return f"{self.path} has been moved, removed or replaced. {self._rescue.save()}"
            back_up_if_changed(self.path, time.time())
        except Refusal as refusal:
            return str(refusal)
        return ""

    def _file_holds(self, position: Position) -> bool:
        """Asked through a connection of its own."""
        try:
            with closing(Database(self.path, read_only=True, patience=5)) as file, file.transaction(writes=False):
                return Journal(file.connection).passed_through(position)
        except Busy:
            raise
        except FileFault:
            return False

    @contextmanager
    def changing(self, *, saves: bool) -> Iterator[None]:
        """The state keeps what is done inside only if the file does."""
        position = commit = None
        try:
            with self._caught_up(writes=saves):
                position = self.position
                self.state.begin()
                yield
                if saves and self._rescue and self.position.revision != self._rescue.position.revision:
                    commit = self._rescue.read_commit(self.position)
            if saves:
                self.state.keep()
                position = None
            if commit and self._rescue:
                self._rescue.commits.append(commit)
        finally:
            if position:
                self.state.roll_back()
                self.position = position

    @contextmanager
    def _caught_up(self, *, writes: bool) -> Iterator[None]:
        """A transaction, in which the state is that of the file."""
        with ExitStack() as stack:
            try:
                stack.enter_context(self.database.transaction(writes=writes))
                with self.database.faults_named():
                    self._catch_up()
            except (Replaced, Damaged, NotACampaign) as fault:
                if self._rescue is None:
                    raise
                if isinstance(fault, Damaged):
                    raise FileFault(self.path, fault.cause, f"{self._rescue.save()} {fault.advice}") from fault
                raise Replaced(self.path, self._rescue.save()) from None
            yield

    def _catch_up(self) -> None:
        known = self.position
        # The tokens of a file that is migrated only for reading are made up anew each time.
        has_token = known.revision and not self._reads_old_format
        position = self._file_position()
        if position == known:
            return
        if position.core != known.core or position.revision < known.revision:
            raise Replaced(self.path)
        if has_token and not self.journal.passed_through(known):
            raise Replaced(self.path)
        self.state.begin()
        try:
            self.restore(self._records_since(known.revision))
            if known.revision:
                for id, field, _, _ in differences(self.state.changes()):
                    self.changed_by_others.setdefault(id, {})[field] = position.revision
            if self._rescue and position.revision > self._rescue.position.revision:
                self._rescue.commits.append(self._rescue.read_commit(position))
        except BaseException:
            self.state.roll_back()
            raise
        self.state.keep()
        self.position = position

    def _records_since(self, revision: int) -> Records:
        """Those that are always in memory. Of the rest, the state drops what has changed."""
        on_demand = [noun for noun, kind in self.state.classes.items() if kind.on_demand]
        if not revision:
            return self.journal.records(apart_from=[*on_demand, TEXT])
        records = {}
        for id in self.journal.ids_since(revision):
            if noun_of(id) in on_demand:
                self.state.unload(id)
            elif noun_of(id) != TEXT:
                records[id] = self.journal.record(id)
        return records

    def _file_position(self) -> Position:
        self.database.check_format()
        is_old = self.database.format < FORMAT
        if is_old and not self.database.read_only:
            raise Replaced(self.path)  # It was migrated when it was opened.
        if is_old or self._reads_old_format:
            from gmscreen.store import migration

            if is_old:
                migration.migrate_for_reading(self.database)
            else:
                migration.drop_temporary_tables(self.database)
        self._reads_old_format = is_old
        return self.journal.position()

    def _migrate(self) -> None:
        from gmscreen.store import migration

        with self.database.transaction(writes=True):
            self.database.check_format()
            if self.database.format < FORMAT:  # Another program may have been quicker.
                back_up(self.path, time.time(), f"before-format-{FORMAT}")
                migration.migrate(self.database)

    def restore(self, records: Records) -> None:
        """Make these things in memory match their JSON."""
        try:
            for id, data in records.items():
                self.state.restore(id, data)
                if data is not None and not self.state.find(id):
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

    def check_log(self, each_row: Callable[[], None] = lambda: None) -> None:
        """Refuse if a ruling is missing from the log or from its index."""
        with self.database.transaction(writes=False):
            self.journal.check_index(each_row)

    def stored_ruling(self, number: int) -> StoredRuling:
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

    def _cross(self, number: int, records: Records) -> Ruling:
        """Pass a ruling in either direction. Passing a mend is going back along one version and on along the other."""
        written = self.stored_ruling(number)
        if written.kind == "mend":
            first = self.journal.first_mended(number)
            records = self.journal.before(first, number)
            self.journal.switch(number)
            records |= self.journal.after(first, number)
        self.restore(records)
        return written.ruling

    def first_replaced(self, number: int) -> int:
        """The ruling that this one, and any rerolls between, took the place of."""
        while self.stored_ruling(number).replaces:
            number -= 1
        return number
