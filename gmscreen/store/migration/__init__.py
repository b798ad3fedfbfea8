"""From format 1 to format 2. It is loaded only when a file is old.

The whole old campaign is read into a `History`, put through `STEPS`, and written to the new tables. A step is one of
three kinds, each a plain function (docs/schema.md has an example):

- `convert_records` turns the records of some nouns into others, in the present and at every point of undo and redo;
- `convert_lines` rewrites each stored command, so that it replays as it first ran;
- `convert_rulings` changes each ruling's sentences, dice or answers.
"""

from zlib import crc32

from sqlalchemy.schema import CreateIndex, CreateTable
from sqlmodel import SQLModel

from gmscreen.store.database import Database
from gmscreen.store.journal import Journal, Position
from gmscreen.store.migration import figures, format1, people, siege_world
from gmscreen.store.rows import change_rows, ruling_row
from gmscreen.store.tables import Columns

from .commands import reworded, reworded_imports, reworded_shortcuts
from .events import with_events
from .history import History, PastRuling, Step, Things, convert_lines, convert_records, convert_rulings


def _dice_state(things: Things) -> Things:
    return {"dice-state": things["cup"] | {"id": "dice-state"}} if things else {}


STEPS: list[Step] = [
    convert_records({"cup"}, _dice_state),
    convert_records({"house"}, reworded_shortcuts),
    convert_lines(reworded),
    convert_rulings(reworded_imports),
    convert_rulings(with_events),
    *people.STEPS,
    *siege_world.STEPS,
    *figures.STEPS,
]


def migrate(database: Database) -> None:
    """Rewrite the file, inside the caller's transaction."""
    history = _converted(database)
    for table in format1.TABLES:
        database.driver.execute(f"DROP TABLE {table}")
    database.lay_out()
    _write(Journal(database.connection), history)


def migrate_for_reading(database: Database) -> None:
    """Leave the file as it is, and give this connection temporary tables of the new format, unless they are fresh."""
    if _has_temporary_tables(database):
        if Journal(database.connection).position().revision == format1.revision(database.driver) + 1:
            return
        drop_temporary_tables(database)
    history = _converted(database)
    database.pragma("query_only = OFF")
    try:
        temporary = {"schema_translate_map": {None: "temp"}}
        for table in SQLModel.metadata.sorted_tables:
            database.connection.execute(CreateTable(table), execution_options=temporary)
            for index in table.indexes:
                database.connection.execute(CreateIndex(index), execution_options=temporary)
        _write(Journal(database.connection), history)
    finally:
        database.pragma(f"query_only = {database.read_only}")


def drop_temporary_tables(database: Database) -> None:
    """They would hide the file's own, once another program has migrated it."""
    database.pragma("query_only = OFF")
    try:
        for name in SQLModel.metadata.tables:
            database.driver.execute(f"DROP TABLE IF EXISTS temp.{name}")
    finally:
        database.pragma(f"query_only = {database.read_only}")


def _has_temporary_tables(database: Database) -> bool:
    return bool(database.driver.execute("SELECT count(*) FROM sqlite_temp_master").fetchone()[0])


def _converted(database: Database) -> History:
    history = format1.read(database.driver)
    for step in STEPS:
        step(history)
    return history


def _write(journal: Journal, history: History) -> None:
    # The id comes from the first ruling's time, so that the campaign's old backups arrive at the same one.
    began = history.rulings[0].written.ruling.real_time if history.rulings else 0
    campaign_id = f"{crc32(f'{history.core} {began}'.encode()):08x}"
    position = Position(history.core, history.revision, history.head, len(history.rulings), campaign_id)
    journal.start_at(position)
    if history.rulings:
        journal.put(*_rows(history.rulings))
    for mend, rulings in history.other_versions.items():
        journal.put_other_version(rulings[0].number, mend, *_rows(rulings))
    journal.save(position, history.records)


def _rows(rulings: list[PastRuling]) -> tuple[list[Columns], list[Columns]]:
    ruling_rows, changes = [], []
    for each in rulings:
        made = each.changes()
        ruling_rows.append(ruling_row(each.written, made))
        changes += change_rows(each.number, made)
    return ruling_rows, changes
