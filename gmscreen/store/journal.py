"""Reading and writing records and journal entries. The caller holds the transaction."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Integer, Row, Select, bindparam, exists
from sqlmodel import SQLModel, delete, insert, select, update

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.ruling import Die, Event, Part, Ruling, Step

from .formats import newest_format, upgraded
from .tables import Garbled
from .tags import tags_of

Kind = Literal["ruling", "struck", "lapsed", "mend"]
Images = dict[Id, str | None]

cover, record, entry, touch, tag, fork = (
    SQLModel.metadata.tables[name] for name in ("cover", "record", "entry", "touch", "tag", "fork")
)

# Built once: making a statement costs more than running it.
_first, _last, _next = bindparam("first", type_=Integer), bindparam("last", type_=Integer), entry.alias()
_COVER, _SET_COVER = cover.select(), update(cover)
_NEWER = record.select().where(record.c.revision > bindparam("since"))
_PRESENT = record.select().where(record.c.image.is_not(None))
_SAVE = insert(record).prefix_with("OR REPLACE")
_ADD_ENTRY, _ADD_TOUCH, _ADD_TAG = insert(entry), insert(touch), insert(tag)
_TOUCHES = (
    touch.select().add_columns(entry.c.format).join(entry, entry.c.number == touch.c.entry).order_by(touch.c.entry)
)
_IMAGES = _TOUCHES.where(touch.c.entry.between(_first, _last))
_CHANGING = {
    of_noun: select(number).where(name == bindparam("name"), number <= _last).order_by(number.desc())
    for of_noun, name, number in [(False, touch.c.record, touch.c.entry), (True, tag.c.name, tag.c.entry)]
}
_IMAGES_OF = _TOUCHES.where(touch.c.entry.in_(bindparam("numbers", expanding=True)))
_is_replaced = exists().where(
    _next.c.number == entry.c.number + 1, _next.c.replaces, _next.c.number <= bindparam("head")
)
_RULINGS = entry.select().add_columns(_is_replaced.label("replaced"))
_STRETCH = _RULINGS.where(entry.c.number.between(_first, _last)).order_by(entry.c.number)


@cache
def _newest(filters: int) -> Select[*tuple[Any, ...]]:
    """The newest entries that have the tag `tag`, and one from each further list `tags1`, `tags2`..."""
    number, found = entry.c.number, _RULINGS
    if filters:
        number, found = tag.c.entry, found.join(tag, tag.c.entry == number).where(tag.c.name == bindparam("tag"))
    for at in range(1, filters):
        other = tag.alias()
        named = other.c.name.in_(bindparam(f"tags{at}", expanding=True))
        found = found.where(exists().where(named, other.c.entry == number))
    return found.where(number <= _last).order_by(number.desc()).limit(bindparam("limit"))


class Position(NamedTuple):
    """The cover's row."""

    core: str
    revision: int
    head: int
    top: int


class Written(NamedTuple):
    """A ruling, with what it takes to make it again."""

    ruling: Ruling
    typed: str
    """The command as it was given, which for a reroll is `reroll`."""
    kind: Kind = "ruling"
    replaces: bool = False
    """Whether it took back the ruling before it."""
    format: int = 0


class Journal:
    def __init__(self, connection: Connection) -> None:
        self.run = connection.execute

    def start(self, core: str) -> None:
        self.run(insert(cover), Position(core, 0, 0, 0)._asdict())

    def position(self) -> Position:
        position = Position(*self.run(_COVER).one())
        if not all(isinstance(each, int) for each in position[1:]) or not 0 <= position.head <= position.top:
            raise Garbled
        return position

    def records_since(self, revision: int, format: int) -> Images:
        """With no revision to begin from, what has been removed is of no account."""
        rows = self.run(_NEWER, {"since": revision}) if revision else self.run(_PRESENT)
        return {id: upgraded(id, image, format) for id, _, image in rows}

    def save(self, position: Position, images: Mapping[Id, str | None]) -> Position:
        """Write changed records as a new revision."""
        position = position._replace(revision=position.revision + 1)
        if images:
            self.run(_SAVE, [{"id": id, "revision": position.revision, "image": image} for id, image in images.items()])
        self.run(_SET_COVER, position._asdict())
        return position

    def append(self, position: Position, written: Written, changes: Sequence[Change]) -> Position:
        """Journal a ruling after the head."""
        position, ruling = self.end_redo(position), written.ruling
        row = ruling._asdict() | written._asdict() | {"format": written.format or newest_format()}
        row |= {"parts": json.dumps(ruling.parts), "steps": json.dumps(ruling.steps)}
        row["tags"] = "\n".join(tags_of(ruling, changes))
        del row["ruling"], row["replaced"]
        touches = [{"entry": ruling.number, "record": c.id, "before": c.before, "after": c.after} for c in changes]
        self._put([row], touches)
        return position._replace(head=ruling.number, top=ruling.number)

    def end_redo(self, position: Position) -> Position:
        """Forget what was undone."""
        if position.top > position.head:
            self._take(position.head + 1, position.top)
            self.run(delete(fork).where(fork.c.entry > position.head))
        return position._replace(top=position.head)

    def set_aside(self, first: int, mend: int) -> None:
        """Take out the entries from the first up to a mend, and keep them for its undo."""
        rows = json.dumps(self._take(first, mend - 1))
        self.run(insert(fork).prefix_with("OR REPLACE"), {"entry": mend, "first": first, "rows": rows})

    def first_mended(self, mend: int) -> int:
        first: int = self.run(select(fork.c.first).where(fork.c.entry == mend)).scalar_one()
        return first

    def switch(self, mend: int) -> None:
        """Exchange a mended stretch for its other version."""
        other = self.run(fork.select().where(fork.c.entry == mend)).one()
        self.set_aside(other.first, mend)
        self._put(*json.loads(other.rows))

    def _put(self, entries: list[dict[str, Any]], touches: list[dict[str, Any]]) -> None:
        self.run(_ADD_ENTRY, entries)
        self.run(_ADD_TAG, _tags(entries))
        if touches:
            self.run(_ADD_TOUCH, touches)

    def _take(self, first: int, last: int) -> list[list[dict[str, Any]]]:
        taken = []
        for table, number in (entry, entry.c.number), (touch, touch.c.entry):
            taken.append([row._asdict() for row in self.run(table.select().where(number.between(first, last)))])
            self.run(delete(table).where(number.between(first, last)))
        if not taken[0] or any(isinstance(value, bytes) for rows in taken for row in rows for value in row.values()):
            raise Garbled
        self.run(delete(tag).where(tag.c.name == bindparam("name"), tag.c.entry == bindparam("entry")), _tags(taken[0]))
        return taken

    def before(self, first: int, last: int) -> Images:
        """Each record that these entries changed, as they found it."""
        rows = {row.record: row for row in reversed(self.run(_IMAGES, {"first": first, "last": last}).all())}
        return {id: upgraded(id, row.before, row.format) for id, row in rows.items()}

    def after(self, first: int, last: int) -> Images:
        """Each record that these entries changed, as they left it."""
        rows = {row.record: row for row in self.run(_IMAGES, {"first": first, "last": last})}
        return {id: upgraded(id, row.after, row.format) for id, row in rows.items()}

    def changes_to(self, records: Collection[str], limit: int, upto: int) -> list[tuple[int, Change]]:
        numbers: set[int] = set()
        for name in records:
            numbers.update(self.run(_CHANGING[name.endswith(":")].limit(limit), {"name": name, "last": upto}).scalars())
        return [
            (row.entry, Change(id, upgraded(id, row.before, row.format), upgraded(id, row.after, row.format), ()))
            for row in reversed(self.run(_IMAGES_OF, {"numbers": sorted(numbers)[-limit:]}).all())
            if (id := row.record) in records or f"{noun_of(id)}:" in records
        ]

    def stretch(self, first: int, last: int) -> list[Written]:
        rows = self.run(_STRETCH, {"first": first, "last": last, "head": last}).all()
        if len(rows) != last - first + 1:
            raise Garbled
        return [Written(_ruling(row), row.typed, row.kind, row.replaces, row.format) for row in rows]

    def rulings(self, head: int, limit: int, upto: int, filters: Sequence[Sequence[str]]) -> list[Ruling]:
        """Newest first, each with a tag from every filter."""
        values = {"head": head, "last": upto, "limit": limit} | {f"tags{at}": tags for at, tags in enumerate(filters)}
        leading = filters[0] if filters else [""]
        rows = [row for name in leading for row in self.run(_newest(len(filters)), values | {"tag": name})]
        return [_ruling(row) for row in sorted(rows, key=lambda row: -row.number)[:limit]]


def _tags(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [{"name": name, "entry": row["number"]} for row in entries for name in row["tags"].split("\n")]


def _part(fields: list[Any]) -> Part:
    part = Part(*fields)
    event = Event(*part.event) if part.event else None
    return part._replace(dice=tuple(Die(*die) for die in part.dice), event=event)


@lru_cache(maxsize=256)
def _ruling(row: Row[*tuple[Any, ...]]) -> Ruling:
    parts = tuple(_part(fields) for fields in json.loads(row.parts))
    steps = tuple(Step(*step) for step in json.loads(row.steps))
    return Ruling(row.number, row.line, row.who, row.real_time, row.day, row.time, parts, steps, bool(row.replaced))
