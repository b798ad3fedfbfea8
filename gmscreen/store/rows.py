"""Rulings and their changes as rows, and back."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import starmap
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Row

from gmscreen.rules.kernel.records.state import Change
from gmscreen.rules.kernel.ruling import Die, Event, Part, Ruling, Step

from .errors import CorruptRow
from .formats import FORMAT
from .tables import ChangeRow, Columns, RulingRow, checksum
from .tags import tags_of

RulingKind = Literal["ruling", "struck", "lapsed", "mend"]
MOST_KEPT = 256
_PLACES = {name: place for place, name in enumerate((*RulingRow.model_fields, "replaced"))}
_CHECKED = itemgetter(*(_PLACES[name] for name in RulingRow.checked))
_RULING_FIELDS = itemgetter(*(_PLACES[name] for name in Ruling._fields))


class StoredRuling(NamedTuple):
    """A ruling, with what it takes to make it again."""

    ruling: Ruling
    typed: str
    """The command as it was given, which for a reroll is `reroll`."""
    kind: RulingKind = "ruling"
    replaces: bool = False
    """Whether it took back the ruling before it."""
    format: int = FORMAT


def ruling_row(written: StoredRuling, changes: Sequence[Change]) -> Columns:
    ruling = written.ruling
    row = {
        "number": ruling.number,
        "kind": written.kind,
        "typed": written.typed,
        "line": ruling.line,
        "who": ruling.who,
        "real_time": ruling.real_time,
        "day": ruling.day,
        "time": ruling.time,
        "parts": to_json([_part_as_json(part) for part in ruling.parts]).decode(),
        "steps": to_json(ruling.steps).decode(),
        "replaces": written.replaces,
        "tags": "\n".join(tags_of(ruling, changes)),
    }
    return RulingRow.with_checksum(row)


def change_rows(number: int, changes: Sequence[Change]) -> list[Columns]:
    return [
        ChangeRow.with_checksum({"ruling": number, "record": each.id, "old_data": each.before, "new_data": each.after})
        for each in changes
    ]


def numbered_change(row: Columns) -> tuple[int, Change]:
    return row["ruling"], Change(row["record"], row["old_data"], row["new_data"], ())


def tags_in(column: object) -> list[str]:
    return str(column).split("\n")


def tag_rows(rulings: Sequence[Columns]) -> list[Columns]:
    return [{"name": name, "ruling": row["number"]} for row in rulings for name in tags_in(row["tags"])]


def ruling_from(row: Row[*tuple[Any, ...]]) -> Ruling:
    """From a row of all the ruling's columns, and then whether it was replaced."""
    values = tuple(row)
    if values[_PLACES["checksum"]] != checksum(_CHECKED(values)):
        raise CorruptRow
    return _ruling_in(values)


kept_ruling_from = lru_cache(maxsize=MOST_KEPT)(ruling_from)
"""The same, for the few newest rulings, which the screen reads again after every change."""


def stored_rulings(rows: Sequence[Columns]) -> list[StoredRuling]:
    """From the verified rows of rulings that follow one another."""
    replaced = {row["number"] - 1 for row in rows if row["replaces"]}
    return [
        StoredRuling(_ruling_in((*row.values(), row["number"] in replaced)), row["typed"], row["kind"], row["replaces"])
        for row in rows
    ]


def _ruling_in(values: tuple[Any, ...]) -> Ruling:
    number, line, who, real_time, day, time, parts, steps, replaced = _RULING_FIELDS(values)
    parts = tuple(map(_part_from, from_json(parts)))
    steps = tuple(map(Step._make, from_json(steps)))
    return Ruling(number, line, who, real_time, day, time, parts, steps, bool(replaced))


def _without_defaults(value: Part | Event) -> dict[str, Any]:
    defaults = value._field_defaults
    return {name: each for name, each in zip(value._fields, value, strict=True) if each != defaults.get(name)}


def _part_as_json(part: Part) -> dict[str, Any]:
    fields = _without_defaults(part)
    if part.event:
        fields["event"] = _without_defaults(part.event)
    return fields


def _part_from(fields: dict[str, Any]) -> Part:
    if "event" in fields:
        fields["event"] = Event(**fields["event"])
    if "dice" in fields:
        fields["dice"] = tuple(starmap(Die, fields["dice"]))
    return Part(**fields)
