"""Opening a campaign file, and its transactions."""

import os
import sqlite3
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path, PurePath
from urllib.parse import quote

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError, MultipleResultsFound, NoResultFound
from sqlmodel import SQLModel, create_engine

from gmscreen.rules.kernel import Refusal

from .errors import Busy, CorruptRow, Damaged, FileFault, NotACampaign, Replaced
from .formats import FORMAT
from .search_schema import SCHEMA as SEARCH_SCHEMA
from .tables import APPLICATION_ID
from .views import VIEWS

__all__ = ["PATIENCE_SECONDS", "Busy", "Database", "FileFault"]

PATIENCE_SECONDS = 60.0
_NAP_SECONDS = 0.002
_FAULTS = {
    sqlite3.SQLITE_READONLY: (
        "is read-only",
        "Check its permissions and its folder's, or look at it with `gmscreen show`.",
    ),
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened", "Check its permissions and its folder's."),
    sqlite3.SQLITE_FULL: ("cannot grow: the disk is full", "Free some space and try again."),
    sqlite3.SQLITE_IOERR: ("could not be read or written", "Check the disk, and that it is not full."),
}
_DAMAGE = (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_ERROR)
"""Our statements are fixed, so each is the file's fault. The driver gives no code for text that is not UTF-8."""


def file_uri(path: PurePath) -> str:
    """With no host, even for a network path on Windows: SQLite refuses `file://host/share`."""
    text = path.as_posix()
    if not text.startswith("/"):
        text = f"/{text}"
    return f"file://{quote(os.fsencode(text), safe='/:')}"


_address: ContextVar[str] = ContextVar("address")


def _open_address() -> sqlite3.Connection:
    # A rescue may read it from another thread.
    return sqlite3.connect(_address.get(), uri=True, isolation_level=None, timeout=0, check_same_thread=False)


_ENGINE = create_engine("sqlite://", creator=_open_address, poolclass=NullPool, hide_parameters=True)
"""One for every file, since an engine keeps the statements that it has compiled."""


def _connect(address: str) -> Connection:
    """SQLAlchemy calls its `creator` with no argument, so the address goes by a context variable."""
    _address.set(address)
    return _ENGINE.connect()


class Database:
    """One connection. The driver's own transactions lose updates, so they are off and we begin each ourselves."""

    def __init__(self, path: Path, *, read_only: bool = False, patience: float = PATIENCE_SECONDS) -> None:
        try:
            self._identity = path.stat()
        except FileNotFoundError:
            raise FileFault(path, "does not exist", "Check the path, or make it with `gmscreen new`.") from None
        except OSError as error:
            raise FileFault(path, f"cannot be opened: {error.strerror}", "Check the path.") from None
        if not stat.S_ISREG(self._identity.st_mode):
            raise FileFault(path, "is not a file", "Name the campaign file itself.")
        self.path, self.read_only = path, read_only
        self.patience = patience
        """How many seconds to wait for another program before `Busy`."""
        self.format = FORMAT
        self._depth = 0
        self._write_pending: Callable[[], None] | None = None
        with self.faults_named():
            self.connection = _connect(f"{file_uri(path.resolve())}?mode=rw")
        self.driver: sqlite3.Connection = self.connection.connection.driver_connection  # type: ignore[assignment]
        try:
            self._configure()
        except BaseException:
            self.close()
            raise

    def _configure(self) -> None:
        # Not `mode=ro`: after a kill, the first to read the file must be able to roll back the half-written ruling.
        self.pragma(f"query_only = {self.read_only}")
        # The system caches the file already. Only a ruling that is being written may hold more pages than this.
        self.pragma("cache_size = 32")
        self.pragma("cache_spill = OFF")
        # A commit is the removal of the journal, which only EXTRA syncs. On macOS only a full sync reaches the disk.
        self.pragma("synchronous = EXTRA")
        self.pragma("fullfsync = ON")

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
        SQLModel.metadata.create_all(self.connection, checkfirst=False)
        for name, query in VIEWS.items():
            self.driver.execute(f'CREATE VIEW "{name}" AS {query}')
        for statement in SEARCH_SCHEMA:
            self.driver.execute(statement)
        self.pragma(f"application_id = {APPLICATION_ID}")
        self.pragma(f"user_version = {FORMAT}")

    def check_format(self) -> None:
        self.format = self.pragma("user_version")
        if self.pragma("application_id") != APPLICATION_ID or self.format < 1:
            raise NotACampaign(self.path)
        if self.format > FORMAT:
            cause = f"has format {self.format}, newer than the {FORMAT} that this gmscreen reads"
            raise FileFault(self.path, cause, "Upgrade gmscreen.")

    def scratch(self) -> Connection:
        """An empty campaign in memory. Statements that are run on it are then ready for this one."""
        connection = _connect(":memory:")
        SQLModel.metadata.create_all(connection, checkfirst=False)
        return connection

    def check_whole(self, copy: sqlite3.Connection) -> None:
        """Read every page of this file, or of a copy of it."""
        with self.faults_named():
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged(self.path)

    def copy_to(self, copy: sqlite3.Connection) -> None:
        """Nobody can rule while this runs, so it is one step, and syncing the copy is left to the caller."""
        deadline = time.monotonic() + self.patience

        def stepped(status: int, *pages: int) -> None:
            if status == sqlite3.SQLITE_BUSY and time.monotonic() >= deadline:
                raise Busy(self.path)

        with self.faults_named():
            copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF; PRAGMA cache_size = 32")
            self.driver.backup(copy, progress=stepped, sleep=_NAP_SECONDS)

    def attach(self, path: Path, name: str) -> None:
        self._patiently(f"ATTACH ? AS {name}", f"{file_uri(path.resolve())}?mode=ro")

    def pragma(self, text: str) -> int:
        row = self._patiently(f"PRAGMA {text}")
        return int(row[0]) if row else 0

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        """All of it or none of it. Inside another, it is a savepoint."""
        if self._depth:
            if self._write_pending:
                self._write_pending()
            begin, end, abandon = "SAVEPOINT part", "RELEASE part", ["ROLLBACK TO part", "RELEASE part"]
        else:
            begin = "BEGIN IMMEDIATE" if writes else "BEGIN"
            end, abandon = "COMMIT", ["ROLLBACK"]
            # SQLite would go on with a removed file, and take a new one's journal for its own.
            if not self.still_there():
                raise Replaced(self.path)
            # It trusts its cached pages while the file's count of commits is the same, as another copy's may be.
            self.pragma("shrink_memory")
        self._patiently(begin)
        self._depth += 1
        try:
            with self.faults_named():
                self.pragma("schema_version")  # A read takes its lock only now.
                yield
            self._patiently(end)
        except BaseException:
            if self.driver.in_transaction:
                for statement in abandon:
                    self._patiently(statement)
            raise
        finally:
            self._depth -= 1

    @contextmanager
    def deferring(self, write_pending: Callable[[], None]) -> Iterator[None]:
        """For rows that are gathered to be written together: at the end, and before anything inside reads the file."""
        self._write_pending = write_pending
        try:
            yield
            write_pending()
        finally:
            self._write_pending = None

    def close(self) -> None:
        self.connection.close()

    def still_there(self) -> bool:
        """Whether the path still leads to the file that was opened."""
        with suppress(OSError):
            return os.path.samestat(self._identity, self.path.stat())
        return False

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
                raise Busy(self.path) from None
            if code == sqlite3.SQLITE_NOTADB:
                raise NotACampaign(self.path) from None
            if code in _FAULTS:
                raise FileFault(self.path, *_FAULTS[code]) from None
            if code in _DAMAGE and not isinstance(cause, sqlite3.ProgrammingError):
                raise Damaged(self.path) from error
            raise
        except (CorruptRow, UnicodeDecodeError, NoResultFound, MultipleResultsFound) as error:
            raise Damaged(self.path) from error
