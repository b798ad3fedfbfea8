"""Opening a campaign file, and its transactions."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError, MultipleResultsFound, NoResultFound
from sqlmodel import SQLModel, create_engine

from gmscreen.rules.kernel import Refusal

from .formats import newest_format
from .tables import APPLICATION_ID, Garbled

PATIENCE_SECONDS = 60.0
_NAP_SECONDS = 0.002


class FileFault(Refusal):
    """The trouble is with the file, not with the command."""


class Busy(FileFault):
    """Another program holds the file. The same command may work in a moment."""


class Damaged(FileFault):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged, and is left as it is. `gmscreen restore {path}` lists its backups.")


class Replaced(FileFault):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has been moved, removed or replaced. Quit, and open it again.")


_FAULTS = {
    sqlite3.SQLITE_NOTADB: "is not a gmscreen campaign. Make one with `gmscreen new`, or see `gmscreen restore`",
    sqlite3.SQLITE_READONLY: "is read-only. Check its permissions and its folder's, or look at it with `gmscreen show`",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and its folder's",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk, and that it is not full",
}
_DAMAGE = (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR)
"""Our statements are fixed, so each of these is the file's fault. The driver gives no code for text that is garbled."""


class Database:
    """One connection. The driver's own transactions lose updates, so they are off and we begin each ourselves."""

    def __init__(self, path: Path, *, read_only: bool = False, patience: float = PATIENCE_SECONDS) -> None:
        try:
            self._identity = path.stat()
        except FileNotFoundError:
            raise Refusal(f"{path} does not exist. Check the path, or make it with `gmscreen new`.") from None
        except OSError as error:
            raise Refusal(f"{path} cannot be opened: {error.strerror}. Check the path.") from None
        if not stat.S_ISREG(self._identity.st_mode):
            raise Refusal(f"{path} is not a file: name the campaign file itself.")
        self.path, self.read_only = path, read_only
        self.patience = patience
        """How many seconds to wait for another program before `Busy`."""
        self.format = newest_format()
        self._address = f"{path.resolve().as_uri()}?mode=rw"
        self._depth = 0
        self._engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(self._address, uri=True, isolation_level=None, timeout=0),
            poolclass=NullPool,
            hide_parameters=True,
        )
        with self.faults_named():
            self.connection: Connection = self._engine.connect()
        self.driver: sqlite3.Connection = self.connection.connection.driver_connection  # type: ignore[assignment]
        # Not `mode=ro`: after a kill, the first to read the file must be able to roll back the half-written ruling.
        self.pragma(f"query_only = {read_only}")
        # The system caches the file already. Only a ruling that is being written may hold more pages than this.
        self.pragma("cache_size = 32")
        self.pragma("cache_spill = OFF")

    @classmethod
    def create(cls, path: Path) -> "Database":
        """An empty file that only its owner can read. It never overwrites."""
        try:
            os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        except FileExistsError:
            raise Refusal(f"{path} already exists, and is left as it is. Choose another name.") from None
        except OSError as error:
            raise Refusal(f"{path} cannot be made: {error.strerror}. Check its folder.") from None
        return cls(path)

    def lay_out(self) -> None:
        SQLModel.metadata.create_all(self.connection)
        self.pragma(f"application_id = {APPLICATION_ID}")
        self.pragma(f"user_version = {newest_format()}")

    def check_format(self) -> None:
        self.format = self.pragma("user_version")
        if self.pragma("application_id") != APPLICATION_ID or self.format < 1:
            raise Refusal(f"{self.path} {_FAULTS[sqlite3.SQLITE_NOTADB]}.")
        if self.format > newest_format():
            raise Refusal(
                f"{self.path} has format {self.format}, newer than the {newest_format()} that this gmscreen reads. "
                "Upgrade gmscreen."
            )

    def scratch(self) -> Connection:
        """An empty campaign in memory. Statements that are run on it are then ready for this one."""
        address, self._address = self._address, ":memory:"
        connection, self._address = self._engine.connect(), address
        SQLModel.metadata.create_all(connection, checkfirst=False)
        return connection

    def check_whole(self, copy: sqlite3.Connection) -> None:
        """Read every page of this file, or of a copy of it."""
        with self.faults_named():
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged(self.path)

    def copy_to(self, copy: sqlite3.Connection) -> None:
        """Nobody can rule while this runs, so it is one step, and syncing the copy is left to the caller."""
        deadline = time.monotonic() + self.patience

        def stepped(status: int, *pages: int) -> None:
            if status == sqlite3.SQLITE_BUSY and time.monotonic() >= deadline:
                raise self._busy()

        with self.faults_named():
            copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = 32")
            self.driver.backup(copy, progress=stepped, sleep=_NAP_SECONDS)

    def attach(self, path: Path, name: str) -> None:
        self._patiently(f"ATTACH ? AS {name}", f"{path.resolve().as_uri()}?mode=ro")

    def pragma(self, text: str) -> int:
        row = self._patiently(f"PRAGMA {text}")
        return int(row[0]) if row else 0

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        """All of it or none of it. Inside another, it is a savepoint."""
        if self._depth:
            begin, end, abandon = "SAVEPOINT part", "RELEASE part", ["ROLLBACK TO part", "RELEASE part"]
        else:
            begin, end, abandon = "BEGIN IMMEDIATE" if writes else "BEGIN", "COMMIT", ["ROLLBACK"]
            self._check_still_there()
        self._patiently(begin)
        self._depth += 1
        try:
            with self.faults_named():
                self.pragma("schema_version")  # A read takes its lock only now.
                yield
            self._patiently(end)
        except BaseException:
            for statement in abandon if self.driver.in_transaction else ():
                self._patiently(statement)
            raise
        finally:
            self._depth -= 1

    def close(self) -> None:
        self.connection.close()

    def _check_still_there(self) -> None:
        """SQLite would go on with the old file, and take the new one's journal for its own."""
        with suppress(OSError):
            if os.path.samestat(self._identity, self.path.stat()):
                return
        raise Replaced(self.path)

    def _busy(self) -> Busy:
        return Busy(f"{self.path} is held by another program. Try again in a moment.")

    def _patiently(self, statement: str, *values: str) -> tuple[int] | None:
        """SQLite's own wait would not hear Ctrl+C, and its ever longer naps let one busy writer starve the rest."""
        deadline = time.monotonic() + self.patience
        while True:
            try:
                with self.faults_named():
                    row: tuple[int] | None = self.driver.execute(statement, values).fetchone()
                    return row
            except Busy:
                if time.monotonic() >= deadline:
                    raise
            time.sleep(_NAP_SECONDS)

    @contextmanager
    def faults_named(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.DatabaseError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise self._busy() from None
            if code in _FAULTS:
                raise FileFault(f"{self.path} {_FAULTS[code]}.") from None
            if code in _DAMAGE and not isinstance(cause, sqlite3.ProgrammingError):
                raise Damaged(self.path) from error
            raise
        except (Garbled, UnicodeDecodeError, NoResultFound, MultipleResultsFound) as error:
            raise Damaged(self.path) from error
