"""Reading a file of format 1, whose text columns each end in a space and a checksum."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

from gmscreen.rules.kernel.ruling import Part, Ruling, Step
from gmscreen.store.errors import CorruptRow
from gmscreen.store.rows import StoredRuling
from gmscreen.store.tables import Columns

from .history import History, PastRuling

TABLES = ("cover", "record", "entry", "touch", "tag", "fork")
_CHECKED = {"image", "typed", "line", "parts", "steps", "tags", "before", "after", "rows"}


def revision(connection: sqlite3.Connection) -> int:
    return int(_cover(connection)["revision"])


def read(connection: sqlite3.Connection) -> History:
    cover = _cover(connection)
    records = {row["id"]: row["image"] for row in _rows(connection, "record")}
    rulings = _rulings(_rows(connection, "entry"), _rows(connection, "touch"))
    others = {row["entry"]: _rulings(*json.loads(row["rows"])) for row in _rows(connection, "fork")}
    if [each.number for each in rulings] != list(range(1, cover["top"] + 1)) or cover["head"] > cover["top"]:
        raise CorruptRow
    if any(each.written.kind == "mend" and each.number not in others for each in rulings):
        raise CorruptRow
    return History(cover["core"], cover["revision"], cover["head"], records, rulings, others)


def _cover(connection: sqlite3.Connection) -> Columns:
    rows = list(_rows(connection, "cover"))
    if len(rows) != 1 or not all(isinstance(rows[0][name], int) for name in ("revision", "head", "top")):
        raise CorruptRow
    return rows[0]


def _rows(connection: sqlite3.Connection, table: str) -> Iterator[Columns]:
    cursor = connection.execute(f"SELECT * FROM main.{table}")
    names = [column[0] for column in cursor.description]
    for values in cursor:
        row = dict(zip(names, values, strict=True))
        yield row | {name: _verified(row[name]) for name in _CHECKED.intersection(row)}


def _verified(value: Any) -> str | None:
    if value is None:
        return None
    if not isinstance(value, str):
        raise CorruptRow
    text, _, checksum = value.rpartition(" ")
    if checksum != f"{crc32(text.encode()):08x}":
        raise CorruptRow
    return text


def _rulings(entries: Iterable[Columns], touches: Iterable[Columns]) -> list[PastRuling]:
    rulings = {}
    for row in entries:
        parts = tuple(Part(*fields) for fields in json.loads(row["parts"]))
        steps = tuple(Step(*fields) for fields in json.loads(row["steps"]))
        ruling = Ruling(row["number"], row["line"], row["who"], row["real_time"], row["day"], row["time"], parts, steps)
        rulings[ruling.number] = PastRuling(StoredRuling(ruling, row["typed"], row["kind"], bool(row["replaces"])))
    for row in touches:
        if row["entry"] not in rulings:
            raise CorruptRow
        rulings[row["entry"]].before[row["record"]] = row["before"]
        rulings[row["entry"]].after[row["record"]] = row["after"]
    return [rulings[number] for number in sorted(rulings)]
