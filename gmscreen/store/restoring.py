"""Bringing a backup back. The present is always kept."""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy import update
from sqlmodel import col

from gmscreen.rules.kernel import Refusal

from .backups import back_up, checked_copy, free_name
from .database import Database
from .disk import rename_and_sync
from .errors import Busy, FileFault
from .formats import FORMAT
from .journal import Journal
from .tables import ChangeRow, MendRow, RevisionRow, RulingRow, TagRow


def restore(campaign: Path, backup: Path, now: float) -> Path | None:
    """Returns where the present has gone, if there was one."""
    if campaign.is_dir():
        raise FileFault(campaign, "is not a file", "Name the campaign file itself.")
    if campaign.exists() and not _may_change(campaign):
        advice = "Ask its owner to restore it, or to run `gmscreen share --co-gm`."
        raise FileFault(campaign, "is not yours to read and write, and is left as it is", advice)
    core = _core_of(backup)
    if core and _can_take(campaign, core):
        return _in_place(campaign, backup, now)
    try:
        return _as_a_new_file(campaign.resolve(), backup, now)
    except OSError as error:
        advice = "Quit every screen, and check the disk and its folder."
        raise FileFault(campaign, f"cannot be replaced: {error.strerror}", advice) from None


def _may_change(path: Path) -> bool:
    return os.access(path, os.R_OK | os.W_OK, effective_ids=os.access in os.supports_effective_ids)


def _core_of(path: Path) -> str | None:
    """None for a file of an older format. One that is not whole is refused."""
    with closing(Database(path, read_only=True)) as database, database.transaction(writes=False):
        database.check_format()
        database.check_whole(database.driver)
        return Journal(database.connection).position().core if database.format == FORMAT else None


def _can_take(campaign: Path, core: str) -> bool:
    try:
        return _core_of(campaign) == core
    except Busy:
        raise
    except Refusal:
        return False


def _in_place(campaign: Path, backup: Path, now: float) -> Path:
    """As one more revision of the same file, so that every open screen follows."""
    with closing(Database(backup, read_only=True)) as source, source.transaction(writes=False):
        restored, records = Journal(source.connection).position(), Journal(source.connection).records()
    with closing(Database(campaign)) as database:
        journal = Journal(database.connection)
        database.attach(backup, "backup")
        with database.transaction(writes=True):
            kept = back_up(campaign, now, "before-restore")
            for table in RulingRow, ChangeRow, TagRow, MendRow:
                name = table.__tablename__
                database.driver.execute(f"DELETE FROM main.{name}")
                database.driver.execute(f"INSERT INTO main.{name} SELECT * FROM backup.{name}")
            removed = {id: None for (id,) in database.driver.execute("SELECT id FROM main.records")}
            position = journal.save(restored._replace(revision=journal.position().revision), removed | records)
            this_revision = update(RevisionRow).where(col(RevisionRow.revision) == position.revision)
            journal.run(this_revision.values(first_ruling=1))
    return kept


def _as_a_new_file(campaign: Path, backup: Path, now: float) -> Path | None:
    """What is there is damaged, missing or of another format, so it is moved aside as it is."""
    kept, aside = None, free_name(campaign, now, None, "before-restore")
    with checked_copy(backup, like=campaign if campaign.exists() else backup, folder=aside.parent) as copy:
        if campaign.exists():
            kept = rename_and_sync(campaign, aside)
        if (journal := Path(f"{campaign}-journal")).exists():  # SQLite would play it into the restored file.
            journal.rename(f"{aside}-journal")
        rename_and_sync(copy, campaign)
    return kept
