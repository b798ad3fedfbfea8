"""Reading and writing records and rulings. The caller holds the transaction."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import (
    Connection,
    Executable,
    Integer,
    UpdateBase,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.orm import aliased
from sqlmodel import col

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.ruling import Ruling

from .errors import CorruptRow
from .rows import (
    MOST_KEPT,
    StoredRuling,
    change_rows,
    kept_ruling_from,
    numbered_change,
    ruling_from,
    ruling_row,
    stored_rulings,
    tag_rows,
    tags_in,
)
from .tables import (
    CampaignRow,
    ChangeRow,
    CheckedTable,
    Columns,
    MendRow,
    RecordRow,
    RevisionRow,
    RulingRow,
    Table,
    TagRow,
)

Records = dict[Id, str | None]
"""Each record's JSON, or None for one that is not there."""
ROWS_AT_ONCE = 1000
ROWS_IN_A_STATEMENT = 75
"""The search index is written out after each statement, and older builds of SQLite take 999 values in one."""

# Built once: making a statement costs more than running it.
_first, _last = bindparam("first", type_=Integer), bindparam("last", type_=Integer)
_POSITION, _SET_POSITION = select(CampaignRow), update(CampaignRow)
_TOKEN = select(col(RevisionRow.token)).where(col(RevisionRow.revision) == bindparam("revision"))
_PRESENT_RECORDS = select(RecordRow).where(col(RecordRow.data).is_not(None))
_id = col(RecordRow.id)
_RECORDS_BETWEEN = _PRESENT_RECORDS.where(_id >= bindparam("start"), _id < bindparam("end"))
_NEWER_IDS = select(_id).where(col(RecordRow.revision) > bindparam("since"))
_RECORD = select(RecordRow).where(_id == bindparam("id"))
_SAVE_RECORD = insert(RecordRow).prefix_with("OR REPLACE")
_ADD_REVISION = insert(RevisionRow)
_REMOVE_TAG = delete(TagRow).where(col(TagRow.name) == bindparam("name"), col(TagRow.ruling) == bindparam("ruling"))
_REMOVE_RULINGS = delete(RulingRow).where(col(RulingRow.number).in_(bindparam("numbers", expanding=True)))
_REMOVE_CHANGE = delete(ChangeRow).where(
    col(ChangeRow.ruling) == bindparam("ruling"), col(ChangeRow.record) == bindparam("record")
)
_CHANGES = select(ChangeRow).order_by(col(ChangeRow.ruling))
_CHANGES_BETWEEN = _CHANGES.where(col(ChangeRow.ruling).between(_first, _last))
_CHANGES_OF = _CHANGES.where(col(ChangeRow.ruling).in_(bindparam("numbers", expanding=True)))
_NUMBERS_BY_RECORD = (
    select(col(ChangeRow.ruling))
    .where(col(ChangeRow.record) == bindparam("name"), col(ChangeRow.ruling) <= _last)
    .order_by(col(ChangeRow.ruling).desc())
)
_NUMBERS_BY_TAG = (
    select(col(TagRow.ruling))
    .where(col(TagRow.name) == bindparam("name"), col(TagRow.ruling) <= _last)
    .order_by(col(TagRow.ruling).desc())
)
_TAGS_OF_EACH = select(col(RulingRow.number), col(RulingRow.tags)).order_by(col(RulingRow.number))
_WHOLE_INDEX = select(col(TagRow.name), func.group_concat(col(TagRow.ruling))).group_by(col(TagRow.name))
_later = aliased(RulingRow)
_is_replaced = exists().where(
    col(_later.number) == col(RulingRow.number) + 1, col(_later.replaces), col(_later.number) <= bindparam("head")
)
_RULINGS = select(RulingRow, _is_replaced.label("replaced"))
_RULINGS_BETWEEN = select(RulingRow).where(col(RulingRow.number).between(_first, _last)).order_by(col(RulingRow.number))


@cache
def _newest(filters: int) -> Executable:
    """The newest rulings that have the tag `tag`, and one from each further list `tags1`, `tags2`..."""
    number, found = col(RulingRow.number), _RULINGS
    if filters:
        found = found.join(TagRow, col(TagRow.ruling) == number).where(col(TagRow.name) == bindparam("tag"))
        number = col(TagRow.ruling)
    for at in range(1, filters):
        other = aliased(TagRow)
        named = col(other.name).in_(bindparam(f"tags{at}", expanding=True))
        found = found.where(exists().where(named, col(other.ruling) == number))
    return found.where(number <= _last).order_by(number.desc()).limit(bindparam("limit"))


@cache
def _as_sql(statement: UpdateBase) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


def _past(prefix: str) -> str:
    """What sorts straight after every id with this beginning."""
    return prefix[:-1] + chr(ord(prefix[-1]) + 1)


def _differing(old: list[Columns], new: list[Columns], *key: str) -> tuple[list[Columns], list[Columns]]:
    """The rows that only the old has, and those that only the new has. The key's columns tell rows apart."""
    key_of = itemgetter(*key)
    by_key = {key_of(row): row for row in old}
    same = {key_of(row) for row in new if by_key.get(key_of(row)) == row}
    return [row for row in old if key_of(row) not in same], [row for row in new if key_of(row) not in same]


def _batches(rows: list[Columns]) -> Iterator[list[Columns]]:
    for start in range(0, len(rows), ROWS_IN_A_STATEMENT):
        yield rows[start : start + ROWS_IN_A_STATEMENT]


class Rows(NamedTuple):
    """Those of a run of rulings and of their changes, oldest first."""

    rulings: list[Columns]
    changes: list[Columns]


class Position(NamedTuple):
    """The values of the `CampaignRow`."""

    core: str
    revision: int
    head: int
    top: int
    campaign_id: str
    token: int = 0


class Journal:
    def __init__(self, connection: Connection) -> None:
        self._connection, self.run = connection, connection.execute
        self._rewritten: list[int] = []
        """The lowest number of each run of rulings that was written since the last `save`."""

    def start(self, core: str) -> None:
        self.start_at(Position(core, 0, 0, 0, secrets.token_hex(4)))

    def start_at(self, position: Position) -> None:
        self.run(insert(CampaignRow), position._asdict())
        self.run(_ADD_REVISION, {"revision": position.revision, "token": position.token, "first_ruling": 1})

    def position(self) -> Position:
        position = Position._make(self.run(_POSITION).one())
        numbers = position.revision, position.head, position.top, position.token
        if not all(isinstance(each, int) for each in numbers) or not 0 <= position.head <= position.top:
            raise CorruptRow
        return position

    def passed_through(self, position: Position) -> bool:
        """Whether this file's history is that one, or goes on from it."""
        return self.run(_TOKEN, {"revision": position.revision}).scalar() == position.token

    def records(self, apart_from: Collection[str] = ()) -> Records:
        """All that are present. Those of these nouns are passed over in the index, and so cost nothing."""
        records: Records = {}
        start = ""
        for prefix in sorted(f"{noun}:" for noun in apart_from):
            records |= self._records_between(start, prefix)
            start = _past(prefix)
        return records | self._records_between(start, "\U0010ffff")

    def records_of(self, noun: str) -> Records:
        return self._records_between(f"{noun}:", _past(f"{noun}:"))

    def _records_between(self, start: str, end: str) -> Records:
        return {row["id"]: row["data"] for row in self._verified(RecordRow, _RECORDS_BETWEEN, start=start, end=end)}

    def ids_since(self, revision: int) -> list[Id]:
        return [Id(id) for id in self.run(_NEWER_IDS, {"since": revision}).scalars()]

    def record(self, id: str) -> str | None:
        row = self.run(_RECORD, {"id": id}).first()
        return RecordRow.verified(row._asdict())["data"] if row else None

    def save(self, position: Position, records: Mapping[Id, str | None]) -> Position:
        """Write changed records as a new revision."""
        position = position._replace(revision=position.revision + 1, token=secrets.randbits(62))
        if records:
            rows = ({"id": id, "revision": position.revision, "data": data} for id, data in records.items())
            self.run(_SAVE_RECORD, [RecordRow.with_checksum(row) for row in rows])
        first = min(self._rewritten, default=position.top + 1)
        self._rewritten.clear()
        self.run(_ADD_REVISION, {"revision": position.revision, "token": position.token, "first_ruling": first})
        self.run(_SET_POSITION, position._asdict())
        return position

    def append(self, position: Position, written: StoredRuling, changes: Sequence[Change]) -> Position:
        """Add a ruling after the head."""
        position, number = self.end_redo(position), written.ruling.number
        self.put([ruling_row(written, changes)], change_rows(number, changes))
        return position._replace(head=number, top=number)

    def end_redo(self, position: Position) -> Position:
        """Forget what was undone."""
        if position.top > position.head:
            self.replace(position.head + 1, self.rows(position.head + 1, position.top), Rows([], []))
            self.run(delete(MendRow).where(col(MendRow.ruling) > position.head))
        return position._replace(top=position.head)

    def put_other_version(self, first: int, mend: int, rulings: list[Columns], changes: list[Columns]) -> None:
        version = to_json({"rulings": rulings, "changes": changes}).decode()
        row = MendRow.with_checksum({"ruling": mend, "first_ruling": first, "other_version": version})
        self.run(insert(MendRow).prefix_with("OR REPLACE"), row)

    def first_mended(self, mend: int) -> int:
        return int(self._mend_row(mend)["first_ruling"])

    def switch(self, mend: int) -> None:
        """Exchange a mended stretch for its other version."""
        row = self._mend_row(mend)
        first = row["first_ruling"]
        present = self.rows(first, mend - 1)
        self.put_other_version(first, mend, *present)
        self.replace(first, present, Rows(**from_json(row["other_version"])))

    def _mend_row(self, mend: int) -> Columns:
        return MendRow.verified(self.run(select(MendRow).where(col(MendRow.ruling) == mend)).one()._asdict())

    def put(self, rulings: list[Columns], changes: list[Columns]) -> None:
        """Write a run of rulings, oldest first."""
        self._rewritten.append(rulings[0]["number"])
        self._insert(RulingRow, rulings)
        self._insert(TagRow, tag_rows(rulings))
        self._insert(ChangeRow, changes)

    def replace(self, first: int, old: Rows, new: Rows) -> None:
        """Put one version of the rulings from the first on in place of another. A row that both have is left alone."""
        self._rewritten.append(first)
        gone, come = _differing(old.rulings, new.rulings, "number")
        tags_gone, tags_come = _differing(tag_rows(gone), tag_rows(come), "name", "ruling")
        changes_gone, changes_come = _differing(old.changes, new.changes, "ruling", "record")
        for some in _batches(gone):
            self.run(_REMOVE_RULINGS, {"numbers": [row["number"] for row in some]})
        self._remove(_REMOVE_TAG, tags_gone)
        self._remove(_REMOVE_CHANGE, changes_gone)
        self._insert(RulingRow, come)
        self._insert(TagRow, tags_come)
        self._insert(ChangeRow, changes_come)

    def _remove(self, statement: UpdateBase, rows: list[Columns]) -> None:
        """The rows go straight to the driver: SQLAlchemy takes longer to prepare one than SQLite to write it."""
        if rows:
            self._connection.exec_driver_sql(_as_sql(statement), rows)

    def _insert(self, table: type[Table], rows: list[Columns]) -> None:
        """Straight to the driver, and many rows to a statement."""
        columns = list(table.model_fields)
        start = f"INSERT INTO {table.__tablename__} ({', '.join(columns)}) VALUES "
        marks = f"({', '.join('?' for _ in columns)})"
        for some in _batches(rows):
            values = tuple([row[column] for row in some for column in columns])
            self._connection.exec_driver_sql(start + ", ".join([marks] * len(some)), values)

    def rows(self, first: int, last: int) -> Rows:
        return Rows(self._ruling_rows(first, last), self._changes(_CHANGES_BETWEEN, first=first, last=last))

    def _ruling_rows(self, first: int, last: int) -> list[Columns]:
        rows = list(self._verified(RulingRow, _RULINGS_BETWEEN, first=first, last=last))
        if len(rows) != last - first + 1:
            raise CorruptRow
        return rows

    def _changes(self, query: Executable, **values: Any) -> list[Columns]:
        return list(self._verified(ChangeRow, query, **values))

    def _verified(self, table: type[CheckedTable], query: Executable, **values: Any) -> Iterator[Columns]:
        found = self.run(query, values)
        names = tuple(found.keys())
        for rows in found.partitions(ROWS_AT_ONCE):
            for row in rows:
                yield table.verified(dict(zip(names, row, strict=True)))

    def before(self, first: int, last: int) -> Records:
        """Each record that these rulings changed, as they found it."""
        changes = self._changes(_CHANGES_BETWEEN, first=first, last=last)
        return {row["record"]: row["old_data"] for row in reversed(changes)}

    def after(self, first: int, last: int) -> Records:
        """Each record that these rulings changed, as they left it."""
        return {row["record"]: row["new_data"] for row in self._changes(_CHANGES_BETWEEN, first=first, last=last)}

    def changes_to(self, records: Collection[str], limit: int, upto: int) -> list[tuple[int, Change]]:
        """Newest first. A name such as `group:` stands for every record of that noun."""
        numbers: set[int] = set()
        for name in records:
            query = _NUMBERS_BY_TAG if name.endswith(":") else _NUMBERS_BY_RECORD
            numbers.update(self.run(query.limit(limit), {"name": name, "last": upto}).scalars())
        return [
            numbered_change(row)
            for row in reversed(self._changes(_CHANGES_OF, numbers=sorted(numbers)[-limit:]))
            if row["record"] in records or f"{noun_of(row['record'])}:" in records
        ]

    def stretch(self, first: int, last: int) -> list[StoredRuling]:
        return stored_rulings(self._ruling_rows(first, last))

    def rulings(self, head: int, limit: int, upto: int, filters: Sequence[Sequence[str]]) -> list[Ruling]:
        """Newest first, each with a tag from every filter."""
        values = {"head": head, "last": upto, "limit": limit} | {f"tags{at}": tags for at, tags in enumerate(filters)}
        query = _newest(len(filters))
        read = kept_ruling_from if limit <= MOST_KEPT else ruling_from
        if filters:
            found = [read(row) for name in filters[0] for row in self.run(query, values | {"tag": name})]
            return sorted(found, key=lambda ruling: -ruling.number)[:limit]
        found = [read(row) for row in self.run(query, values).all()]
        # Another program may have dropped undone rulings since `upto` was read, so the file's own top counts.
        newest = min(upto, self.position().top)
        if [ruling.number for ruling in found] != list(range(newest, 0, -1)[:limit]):
            raise CorruptRow
        return found

    def check_index(self, each_row: Callable[[], None]) -> None:
        """Prove that no ruling is missing from the log or from its index."""
        numbers = []
        by_name: dict[str, list[str]] = defaultdict(list)
        for number, tags in self.run(_TAGS_OF_EACH).all():
            each_row()
            numbers.append(number)
            as_text = str(number)
            for name in tags_in(tags):
                by_name[name].append(as_text)
        expected = [(name, ",".join(by_name[name])) for name in sorted(by_name)]
        if numbers != list(range(1, self.position().top + 1)) or self.run(_WHOLE_INDEX).all() != expected:
            raise CorruptRow
