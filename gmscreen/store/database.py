"""Opening a campaign file, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, create_engine

from gmscreen.rules.kernel import Refusal

from .tables import APPLICATION_ID, FORMAT


class Busy(Refusal):
    """Another program holds the file. The same command may work in a moment."""


_FAULTS = {
    sqlite3.SQLITE_NOTADB: "is not a gmscreen campaign. Make one with `gmscreen new`",
    sqlite3.SQLITE_CORRUPT: "is damaged. Open a copy of it from before",
    sqlite3.SQLITE_READONLY: "cannot be written. Check its permissions and its folder's",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and its folder's",
    sqlite3.SQLITE_FULL: "cannot grow: the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "could not be read or written. Check the disk, and that it is not full",
}


class Database:
    """One connection. The driver's own transactions lose updates, so they are off and we begin each ourselves."""

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        if not path.exists():
            raise Refusal(f"{path} does not exist. Check the path, or make it with `gmscreen new`.")
        if not path.is_file():
            raise Refusal(f"{path} is not a file: name the campaign file itself.")
        self.path = path
        address = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rw'}"
        engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(address, uri=True, isolation_level=None, timeout=60),
            poolclass=NullPool,
            hide_parameters=True,
        )
        with self._faults_named():
            self.connection: Connection = engine.connect()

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
        self.pragma(f"user_version = {FORMAT}")

    def check_format(self) -> None:
        if self.pragma("application_id") != APPLICATION_ID:
            raise Refusal(f"{self.path} {_FAULTS[sqlite3.SQLITE_NOTADB]}.")
        if (found := self.pragma("user_version")) > FORMAT:
            raise Refusal(f"{self.path} has format {found}, and this gmscreen reads {FORMAT}. Upgrade gmscreen.")

    def pragma(self, text: str) -> int:
        with self._faults_named():
            result = self.connection.exec_driver_sql(f"PRAGMA {text}")
            return int(result.scalar_one()) if result.returns_rows else 0

    def be_patient(self, seconds: float) -> None:
        """How long to wait for another program before `Busy`."""
        self.pragma(f"busy_timeout = {round(seconds * 1000)}")

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[None]:
        with self._faults_named():
            try:
                self.connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                yield
                self.connection.exec_driver_sql("COMMIT")
            finally:
                self.connection.rollback()

    def close(self) -> None:
        self.connection.close()

    @contextmanager
    def _faults_named(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
            if code == sqlite3.SQLITE_BUSY:
                raise Busy(f"{self.path} is held by another program. Try again in a moment.") from None
            if code in _FAULTS:
                raise Refusal(f"{self.path} {_FAULTS[code]}.") from None
            raise
