"""Copies of a campaign, in a folder beside it and as private as it is."""

import os
import re
import shutil
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp
from typing import NamedTuple

from gmscreen.rules.kernel import Refusal

from .database import Database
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
        if any(abs(now - each.made.timestamp()) < HOUR_SECONDS for each in made):
            return None
        with closing(Database(campaign, read_only=True, patience=5)) as database, database.transaction(writes=False):
            position = Journal(database.connection).position()
        if not position.top or (made and made[0].revision == position.revision):
            return None
        path = back_up(campaign, now)
        _prune(campaign, now)
    except OSError as error:
        raise _failed(campaign, error.strerror) from None
    return path


def back_up(campaign: Path, now: float, occasion: str = "") -> Path:
    """Copy the campaign as last committed. The copy has its name only once it is whole and on the disk."""
    try:
        with checked_copy(campaign, like=campaign, folder=_folder_for(campaign)) as (copy, revision):
            return copy.rename(free_name(campaign, now, revision, occasion))
    except OSError as error:
        raise _failed(campaign, error.strerror) from None


def free_name(campaign: Path, now: float, revision: int, occasion: str) -> Path:
    """Each backup has a second of its own, so that none replaces another and their order is plain."""
    taken = {each.made.timestamp() for each in backups(campaign)}
    stamp = time.strftime(_STAMP, time.gmtime(next(at for at in count(int(now)) if at not in taken)))
    return folder_of(campaign) / f"{stamp}-r{revision}{'-' * bool(occasion)}{occasion}.db"


def _failed(campaign: Path, cause: str | None) -> Refusal:
    return Refusal(f"No backup could be made in {folder_of(campaign)}: {cause}. Check the disk and the permissions.")


@contextmanager
def checked_copy(source: Path, *, like: Path, folder: Path) -> Iterator[tuple[Path, int]]:
    """A copy with another file's permissions, and its revision. It is removed unless it is given a name."""
    handle, name = mkstemp(".partial", dir=folder)
    try:
        with closing(Database(source, read_only=True, patience=5)) as database, closing(sqlite3.connect(name)) as copy:
            database.copy_to(copy)
            database.check_whole(copy)
            with database.faults_named():
                [revision] = copy.execute("SELECT revision FROM cover").fetchone()
        _as_private_as(like, Path(name))
        os.fsync(handle)
        yield Path(name), revision
    finally:
        os.close(handle)
        Path(name).unlink(missing_ok=True)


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
