"""Copies of a campaign, in a folder beside it and as private as it is."""

import os
import re
import shutil
import sqlite3
import stat
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp
from typing import NamedTuple

from gmscreen.rules.kernel import Refusal

from .database import Damaged, Database
from .journal import Journal

HOUR_SECONDS = 3600
MOST_RECENT = MOST_DAYS = 10
_STAMP = "%Y-%m-%dT%H%M%SZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}Z)-r(\d+)(?:-([a-z0-9-]+))?\.db")


class Backup(NamedTuple):
    made: datetime
    revision: int
    occasion: str
    """Such as `before-restore`. Only the hourly ones, which have none, are ever removed."""
    path: Path


def folder_of(campaign: Path) -> Path:
    real = campaign.resolve()
    return real.with_name(f"{real.name}.backups")


def backups(campaign: Path) -> list[Backup]:
    """Newest first."""
    found = []
    for path in folder_of(campaign).glob("*.db"):
        if named := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC).astimezone()
                found.append(Backup(made, int(named[2]), named[3] or "", path))
    return sorted(found, reverse=True)


def back_up_hourly(campaign: Path, now: float) -> Path | None:
    """Make a backup, unless there is one from the last hour or nothing has changed since the newest."""
    try:
        made = backups(campaign)
        if any(0 <= now - each.made.timestamp() < HOUR_SECONDS for each in made):
            return None
        with closing(Database(campaign, read_only=True)) as database, database.transaction(writes=False):
            position = Journal(database.connection).position()
        if not position.top or (made and made[0].revision == position.revision):
            return None
        path = back_up(campaign, now)
        _prune(campaign, now)
    except OSError as error:
        raise _failed(campaign, error.strerror) from None
    return path


def back_up(campaign: Path, now: float, occasion: str = "") -> Path:
    """A checked copy of the campaign as last committed. It has its name only once it is whole and on the disk."""
    try:
        folder = _folder_for(campaign)
        handle, name = mkstemp(".partial", dir=folder)
        try:
            revision = _copy(campaign, Path(name))
            _as_private_as(campaign, Path(name))
            os.fsync(handle)
            stamp = time.strftime(_STAMP, time.gmtime(now))
            return Path(name).replace(folder / f"{'-'.join(filter(None, [stamp, f'r{revision}', occasion]))}.db")
        finally:
            os.close(handle)
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise _failed(campaign, error.strerror) from None
    except sqlite3.OperationalError as error:
        raise _failed(campaign, str(error)) from None


def _failed(campaign: Path, cause: str | None) -> Refusal:
    return Refusal(f"No backup could be made in {folder_of(campaign)}: {cause}. Check the disk and the permissions.")


def _copy(campaign: Path, to: Path) -> int:
    with closing(Database(campaign, read_only=True)) as database, closing(sqlite3.connect(to)) as copy:
        copy.execute("PRAGMA synchronous = OFF")  # Nobody can rule until the copy is made, so it is synced after.
        copy.execute("PRAGMA journal_mode = OFF")
        failure = None
        with database.transaction(writes=False):
            revision = Journal(database.connection).position().revision
            try:
                database.driver.backup(copy)
            except sqlite3.OperationalError as error:
                failure = error
        if failure:
            raise failure
        with database.faults_named():
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged(campaign)
    return revision


def _folder_for(campaign: Path) -> Path:
    folder = folder_of(campaign)
    folder.mkdir(mode=0o700, exist_ok=True)
    with suppress(PermissionError):  # It may be a co-GM's.
        _as_private_as(campaign, folder)
    return folder


def _as_private_as(campaign: Path, path: Path) -> None:
    """Give it the campaign's group and permissions or, where it cannot have that group, nothing but its owner's."""
    model = campaign.stat()
    mode = stat.S_IMODE(model.st_mode) & 0o666 | 0o600
    if path.stat().st_gid != model.st_gid:
        try:
            shutil.chown(path, group=model.st_gid)
        except PermissionError:
            mode = 0o600
    path.chmod(mode | (mode & 0o444) >> 2 if path.is_dir() else mode)


def _prune(campaign: Path, now: float) -> None:
    hourly = [each for each in backups(campaign) if not each.occasion]
    last_of_day = {each.made.date(): each for each in reversed(hourly)}
    for each in set(hourly[MOST_RECENT:]) - set(list(last_of_day.values())[-MOST_DAYS:]):
        each.path.unlink(missing_ok=True)
    for left_by_a_kill in folder_of(campaign).glob("*.partial"):
        if now - left_by_a_kill.stat().st_mtime > HOUR_SECONDS:
            left_by_a_kill.unlink(missing_ok=True)
