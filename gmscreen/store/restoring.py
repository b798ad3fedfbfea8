"""Bringing a backup back. The present is always kept."""

from contextlib import closing
from pathlib import Path

from sqlmodel import SQLModel

from gmscreen.rules.kernel import Refusal

from .backups import back_up, checked_copy, free_name
from .database import Busy, Database, FileFault
from .journal import Journal


def restore(campaign: Path, backup: Path, now: float) -> Path | None:
    """Returns where the present has gone, if there was one."""
    with closing(Database(backup, read_only=True)) as source, source.transaction(writes=False):
        source.check_format()
        source.check_whole(source.driver)
        core = Journal(source.connection).position().core
    if _can_take(campaign, core, source.format):
        return _in_place(campaign, backup, now)
    try:
        return _as_a_new_file(campaign.resolve(), backup, now)
    except OSError as error:
        raise Refusal(f"{campaign} cannot be replaced: {error.strerror}. Check the disk and its folder.") from None


def _can_take(campaign: Path, core: str, format: int) -> bool:
    try:
        with closing(Database(campaign, read_only=True)) as database, database.transaction(writes=False):
            database.check_format()
            database.check_whole(database.driver)
            return (database.format, Journal(database.connection).position().core) == (format, core)
    except Busy:
        raise
    except Refusal:
        return False


def _in_place(campaign: Path, backup: Path, now: float) -> Path:
    """As one more revision of the same file, so that every open screen follows."""
    with closing(Database(campaign)) as database:
        run, journal = database.connection.exec_driver_sql, Journal(database.connection)
        database.attach(backup, "backup")
        with database.transaction(writes=True):
            kept, revision = back_up(campaign, now, "before-restore"), journal.position().revision + 1
            run("UPDATE record SET image = NULL, revision = ?", (revision,))
            run("INSERT OR REPLACE INTO record SELECT id, ?, image FROM backup.record", (revision,))
            for table in SQLModel.metadata.tables.keys() - {"record"}:
                run(f"DELETE FROM main.{table}")
                run(f"INSERT INTO main.{table} SELECT * FROM backup.{table}")
            run("UPDATE cover SET revision = ?", (revision,))
    return kept


def _as_a_new_file(campaign: Path, backup: Path, now: float) -> Path | None:
    """What is there is damaged, missing or of another format, so it is moved aside as it is."""
    kept = None
    if campaign.is_dir():
        raise FileFault(f"{campaign} is not a file: name the campaign file itself.")
    aside = free_name(campaign, now, 0, "before-restore")
    with checked_copy(backup, like=campaign if campaign.exists() else backup, folder=aside.parent) as (copy, _):
        if campaign.exists():
            kept = campaign.rename(aside)
        if (journal := Path(f"{campaign}-journal")).exists():  # SQLite would play it into the restored file.
            journal.rename(f"{aside}-journal")
        copy.rename(campaign)
    return kept
