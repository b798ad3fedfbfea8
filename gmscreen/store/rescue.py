"""Keeping an open campaign's history when its file is removed, or written over.

`cp` leaves nothing of the old file to read. So an open campaign holds the rows of every commit since it was opened,
and a rescue writes those onto the campaign as it was then.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen.home import campaigns_folder
from gmscreen.rules.kernel import Refusal

from .backups import PATIENCE_SECONDS, backups, folder_of, free_name, partial_file, position_of
from .database import Database
from .disk import rename_and_sync, sync_file
from .journal import Position

LARGEST_HELD = 4_000_000
"""A file up to this size is held in memory as it was opened. A larger one is rebuilt from a backup."""
_BY_RULING = {"rulings": "number", "changes": "ruling", "mends": "ruling"}


class Commit(NamedTuple):
    """The rows that one commit, or several in a row, wrote."""

    position: Position
    first_ruling: int
    rows: dict[str, list[tuple[Any, ...]]]
    """By table."""


class Rescue:
    def __init__(self, database: Database, position: Position) -> None:
        """Made inside a transaction that found the file at this position."""
        self.database, self.opened_at = database, position
        self.commits: list[Commit] = []
        self._held = b""
        self._saved: dict[Position, Path] = {}
        if database.pragma("page_count") * database.pragma("page_size") <= LARGEST_HELD:
            self._held = database.driver.serialize()

    @property
    def position(self) -> Position:
        """The last that is known to have been committed."""
        return self.commits[-1].position if self.commits else self.opened_at

    def read_commit(self, position: Position) -> Commit:
        """What has been written between the last of `commits` and this position, at which the file now is."""
        run, since = self.database.driver.execute, (self.position.revision,)
        rows = {
            "campaign": run("SELECT * FROM campaign").fetchall(),
            "revisions": run("SELECT * FROM revisions WHERE revision > ?", since).fetchall(),
            "records": run("SELECT * FROM records WHERE revision > ?", since).fetchall(),
        }
        [first] = run("SELECT min(first_ruling) FROM revisions WHERE revision > ?", since).fetchone()
        for table, number in _BY_RULING.items():
            rows[table] = run(f"SELECT * FROM {table} WHERE {number} >= ?", (first,)).fetchall()
        return Commit(position, first, rows)

    def save(self) -> str:
        """Write the history to a file of its own, once. Returns a sentence that says where, or why not."""
        commits, position = list(self.commits), self.position
        if position not in self._saved:
            try:
                self._saved[position] = self._write(commits, position)
            except (OSError, sqlite3.Error, Refusal) as error:
                return f"What was open here could not be kept: {str(error).removesuffix('.')}."
        return f"What was open here is kept as {self._saved[position]}."

    def _write(self, commits: list[Commit], position: Position) -> Path:
        target = free_name(self.database.path, time.time(), position, "rescued")
        try:
            return self._write_to(target, commits)
        except OSError:  # The whole folder may be gone.
            return self._write_to(campaigns_folder() / target.name, commits)

    def _write_to(self, target: Path, commits: list[Commit]) -> Path:
        target.parent.mkdir(mode=0o700, exist_ok=True)
        with partial_file(target.parent) as path:
            if self._held:
                path.write_bytes(self._held)
            with closing(sqlite3.connect(path)) as copy:
                if not self._held:
                    self._copy_a_start(copy, commits)
                with copy:
                    _apply(copy, commits)
            sync_file(path)
            return rename_and_sync(path, target)

    def _copy_a_start(self, copy: sqlite3.Connection, commits: list[Commit]) -> None:
        """The campaign as it was at any time since it was opened."""
        known = {self.opened_at, *(each.position for each in commits)}
        for backup in backups(self.database.path):
            with suppress(Refusal):
                if position_of(backup.path) in known:
                    with closing(Database(backup.path, read_only=True, patience=PATIENCE_SECONDS)) as source:
                        source.copy_to(copy)
                    return
        if self.database.still_there():
            raise Refusal(f"only the older backups in {folder_of(self.database.path)} are left of it")
        self.database.copy_to(copy)  # A removed file can be read for as long as it is open.


def _apply(copy: sqlite3.Connection, commits: list[Commit]) -> None:
    if not commits:
        return
    for commit in commits:
        copy.execute("DELETE FROM campaign")
        for table, number in _BY_RULING.items():
            copy.execute(f"DELETE FROM {table} WHERE {number} >= ?", (commit.first_ruling,))
        for table, rows in commit.rows.items():
            for row in rows:
                copy.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' for _ in row)})", row)
    first = (min(each.first_ruling for each in commits),)
    copy.execute("DELETE FROM revisions WHERE revision > ?", (commits[-1].position.revision,))
    copy.execute("DELETE FROM tags WHERE ruling >= ?", first)
    for number, tags in copy.execute("SELECT number, tags FROM rulings WHERE number >= ?", first).fetchall():
        copy.executemany("INSERT INTO tags (name, ruling) VALUES (?, ?)", [(tag, number) for tag in tags.split("\n")])
