"""Copies of a campaign, in a folder beside it and as private as it is."""

import os
import re
import sqlite3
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
from .disk import copy_permissions, rename_and_sync, sync_file, sync_folder
from .formats import FORMAT
from .journal import Journal, Position

HOUR_SECONDS = 3600
MOST_RECENT = MOST_DAYS = 10
PATIENCE_SECONDS = 5
_STAMP = "%Y-%m-%dT%H%M%SZ"
_NAME = re.compile(r"(\d{4}-\d\d-\d\dT\d{6}Z)-r(\d+)(?:-([0-9a-f]{8}))?(?:-([a-z0-9-]+))?\.db")


class Backup(NamedTuple):
    made: datetime
    revision: int
    campaign_id: str
    """Empty for a file of format 1, or one that was damaged."""
    occasion: str
    """Such as `before-restore`. Only the routine ones, which have none, are ever removed."""
    path: Path


def folder_of(campaign: Path) -> Path:
    real = campaign.resolve()
    return real.with_name(f"{real.name}.backups")


def backups(campaign: Path) -> list[Backup]:
    """Newest first, with those of any earlier campaign that had this file name."""
    found = []
    for path in folder_of(campaign).glob("*.db"):
        if named := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC).astimezone()
                found.append(Backup(made, int(named[2]), named[3] or "", named[4] or "", path))
    return sorted(found, reverse=True)


def position_of(path: Path) -> Position | None:
    """None for a file of an older format."""
    with closing(Database(path, read_only=True, patience=PATIENCE_SECONDS)) as file, file.transaction(writes=False):
        file.check_format()
        return Journal(file.connection).position() if file.format == FORMAT else None


def back_up_hourly(campaign: Path, now: float) -> Path | None:
    """Make a backup, unless there is one from the last hour or nothing has changed since the newest."""
    return back_up_if_changed(campaign, now, unless_within=HOUR_SECONDS)


def back_up_if_changed(campaign: Path, now: float, unless_within: float = 0) -> Path | None:
    position = position_of(campaign)
    if position is None or not position.top:
        return None
    with _failure_named(campaign):
        own = _backups_of(campaign, position.campaign_id)
        if any(abs(now - each.made.timestamp()) < unless_within for each in own):
            return None
        with suppress(Refusal):  # A backup that cannot be read is no reason to go without.
            if own and position_of(own[0].path) == position:
                return None
        path = back_up(campaign, now)
        _prune(campaign, position.campaign_id, now)
    return path


def back_up(campaign: Path, now: float, occasion: str = "") -> Path:
    """Copy the campaign as last committed. The copy has its name only once it is whole and on the disk."""
    with _failure_named(campaign), checked_copy(campaign, like=campaign, folder=prepared_folder(campaign)) as copy:
        return rename_and_sync(copy, free_name(campaign, now, position_of(copy), occasion))


def free_name(campaign: Path, now: float, position: Position | None, occasion: str) -> Path:
    """Each backup has a second of its own, so that none replaces another and their order is plain."""
    taken = {each.made.timestamp() for each in backups(campaign)}
    second = next(at for at in count(int(now)) if at not in taken)
    words = [time.strftime(_STAMP, time.gmtime(second))]
    words += [f"r{position.revision}", position.campaign_id] if position else ["r0"]
    if occasion:
        words.append(occasion)
    return folder_of(campaign) / f"{'-'.join(words)}.db"


@contextmanager
def partial_file(folder: Path) -> Iterator[Path]:
    """A new private file. It is removed unless it is given another name."""
    handle, name = mkstemp(".partial", dir=folder)
    os.close(handle)  # Windows cannot rename a file that is open.
    try:
        yield Path(name)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def checked_copy(source: Path, *, like: Path, folder: Path) -> Iterator[Path]:
    """A partial file that holds a sound copy of the source, and has another file's permissions."""
    with partial_file(folder) as path:
        with (
            closing(Database(source, read_only=True, patience=PATIENCE_SECONDS)) as database,
            closing(sqlite3.connect(path)) as copy,
        ):
            database.copy_to(copy)
            database.check_whole(copy)
        copy_permissions(like, path)
        sync_file(path)
        yield path


def prepared_folder(campaign: Path) -> Path:
    """The folder and the backups in it follow the campaign's permissions, as when a co-GM is let in or shut out."""
    folder = folder_of(campaign)
    folder.mkdir(mode=0o700, exist_ok=True)
    sync_folder(folder.parent)
    for path in folder, *(each.path for each in backups(campaign)):
        with suppress(PermissionError, FileNotFoundError):  # It may be a co-GM's, or they may have just pruned it.
            copy_permissions(campaign, path)
    return folder


@contextmanager
def _failure_named(campaign: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = folder_of(campaign)
        advice = "Check the disk and the permissions."
        raise Refusal(f"No backup could be made in {where}: {error.strerror}. {advice}") from None


def _backups_of(campaign: Path, campaign_id: str) -> list[Backup]:
    return [each for each in backups(campaign) if each.campaign_id == campaign_id]


def _prune(campaign: Path, campaign_id: str, now: float) -> None:
    routine = [each for each in _backups_of(campaign, campaign_id) if not each.occasion]
    last_of_day = {each.made.date(): each for each in reversed(routine)}
    for each in set(routine[MOST_RECENT:]) - set(list(last_of_day.values())[-MOST_DAYS:]):
        each.path.unlink(missing_ok=True)
    for left_by_a_kill in folder_of(campaign).glob("*.partial"):
        with suppress(FileNotFoundError):
            if now - left_by_a_kill.stat().st_mtime > HOUR_SECONDS:
                left_by_a_kill.unlink()
