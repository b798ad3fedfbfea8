"""Reading and writing records and journal entries. The caller holds the transaction."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists
from sqlmodel import SQLModel, delete, insert, select, update

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.ruling import Part, Ruling, Step
from gmscreen.rules.kernel.state import Change
from gmscreen.rules.kernel.text import mentioned

from .tables import FORMAT

cover, record, entry, touch = (SQLModel.metadata.tables[name] for name in ("cover", "record", "entry", "touch"))

# Built once: making a statement costs more than running it.
_later = entry.alias()
_COVER = cover.select()
_SET_COVER = update(cover)
_NEWER = record.select().where(record.c.revision > bindparam("since"))
_SAVE = insert(record).prefix_with("OR REPLACE")
_ADD_ENTRY, _ADD_TOUCH = insert(entry), insert(touch)
_IMAGES = touch.select().where(touch.c.entry == bindparam("number"))
_RULINGS = entry.select().add_columns(
    exists().where(_later.c.replaces == entry.c.number, _later.c.number <= bindparam("head")).label("replaced")
)
_NEWEST = _RULINGS.where(entry.c.number <= bindparam("upto")).order_by(entry.c.number.desc()).limit(bindparam("limit"))
_ABOUT = (
    _RULINGS.join(touch, touch.c.entry == entry.c.number)
    .where(touch.c.record == bindparam("about"), touch.c.entry <= bindparam("upto"))
    .order_by(touch.c.entry.desc())
    .limit(bindparam("limit"))
)


class Position(NamedTuple):
    """The cover's row."""

    core: str
    revision: int
    head: int
    top: int


class Journal:
    def __init__(self, connection: Connection) -> None:
        self.run = connection.execute

    def start(self, core: str) -> None:
        self.run(insert(cover), Position(core, 0, 0, 0)._asdict())

    def position(self) -> Position:
        return Position(*self.run(_COVER).one())

    def records_since(self, revision: int) -> list[tuple[Id, str | None]]:
        return [(row.id, row.image) for row in self.run(_NEWER, {"since": revision})]

    def save(self, position: Position, changes: Sequence[Change]) -> Position:
        """Write changed records as a new revision."""
        position = position._replace(revision=position.revision + 1)
        if changes:
            self.run(_SAVE, [{"id": c.id, "revision": position.revision, "image": c.after} for c in changes])
        self.run(_SET_COVER, position._asdict())
        return position

    def append(self, position: Position, ruling: Ruling, changes: Iterable[Change], replaces: int | None) -> Position:
        """Journal a ruling after the head. What was undone can no longer be redone."""
        if position.top > position.head:
            self.run(delete(entry).where(entry.c.number > position.head))
            self.run(delete(touch).where(touch.c.entry > position.head))
        row = ruling._asdict() | {"parts": json.dumps(ruling.parts), "steps": json.dumps(ruling.steps)}
        del row["replaced"]
        self.run(_ADD_ENTRY, row | {"replaces": replaces, "format": FORMAT})
        touched = {id: Change(Id(id), None, None, ()) for part in ruling.parts for id in mentioned(part.text)}
        touched |= {change.id: change for change in changes}
        rows = [
            {"entry": ruling.number, "record": id, "before": before, "after": after, "fields": " ".join(fields)}
            for id, before, after, fields in touched.values()
        ]
        if rows:
            self.run(_ADD_TOUCH, rows)
        return position._replace(head=ruling.number, top=ruling.number)

    def changes(self, number: int) -> list[Change]:
        rows = self.run(_IMAGES, {"number": number})
        return [Change(r.record, r.before, r.after, tuple(r.fields.split())) for r in rows if r.before != r.after]

    def replaces(self, number: int) -> int | None:
        replaced: int | None = self.run(select(entry.c.replaces).where(entry.c.number == number)).scalar_one()
        return replaced

    def rulings(self, head: int, limit: int, about: Id | None = None, upto: int | None = None) -> list[Ruling]:
        """Newest first, from `upto` or else the head."""
        values = {"head": head, "upto": head if upto is None else upto, "limit": limit, "about": about}
        return [_ruling(row) for row in self.run(_ABOUT if about else _NEWEST, values)]


def _ruling(row: Row[*tuple[Any, ...]]) -> Ruling:
    parts = tuple(Part(*part) for part in json.loads(row.parts))
    steps = tuple(Step(*step) for step in json.loads(row.steps))
    return Ruling(row.number, row.line, row.who, row.real_time, row.day, row.time, parts, steps, bool(row.replaced))
