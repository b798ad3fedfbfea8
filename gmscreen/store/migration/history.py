"""A whole campaign in memory, and the three ways in which a migration changes it."""

import json
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.store.journal import Records
from gmscreen.store.rows import StoredRuling

Things = dict[str, dict[str, Any]]
"""The fields of each record that is there, by its id."""


@dataclass(eq=False)
class PastRuling:
    written: StoredRuling
    before: Records = field(default_factory=dict)
    after: Records = field(default_factory=dict)
    """The records that it changed. Both have the same ids."""

    @property
    def number(self) -> int:
        return self.written.ruling.number

    def changes(self) -> list[Change]:
        return [Change(id, old, self.after[id], _differing(old, self.after[id])) for id, old in self.before.items()]


@dataclass
class History:
    core: str
    revision: int
    head: int
    records: Records
    rulings: list[PastRuling]
    """From number 1 on, with those that are undone."""
    other_versions: dict[int, list[PastRuling]]
    """By a mend's number, the rulings that undoing it (or redoing it) puts in place."""

    def every_ruling(self) -> Iterator[PastRuling]:
        yield from self.rulings
        for rulings in self.other_versions.values():
            yield from rulings


Step = Callable[[History], None]


def convert_lines(convert: Callable[[str], str]) -> Step:
    def step(history: History) -> None:
        for each in history.every_ruling():
            ruling = each.written.ruling._replace(line=convert(each.written.ruling.line))
            each.written = each.written._replace(ruling=ruling, typed=convert(each.written.typed))

    return step


def convert_rulings(convert: Callable[[Ruling], Ruling]) -> Step:
    def step(history: History) -> None:
        for each in history.every_ruling():
            each.written = each.written._replace(ruling=convert(each.written.ruling))

    return step


def convert_records(nouns: Collection[str], convert: Callable[[Things], Things]) -> Step:
    """`convert` gets every record of these nouns as they stood at one moment, and returns what takes their place.

    It may merge, split, rename, add and drop records. It is called for many moments, so the ids that it gives must
    follow from the old ids alone. Name every noun that it reads, changes or makes.
    """

    def converted(records: Records) -> Records:
        things = convert({id: json.loads(data) for id, data in records.items() if data is not None})
        return {Id(id): json.dumps(fields, ensure_ascii=False, separators=(",", ":")) for id, fields in things.items()}

    def of_nouns(records: Records) -> Records:
        return {id: data for id, data in records.items() if noun_of(id) in nouns}

    def step(history: History) -> None:
        present = of_nouns(history.records)
        state = dict(present)
        results: dict[PastRuling, tuple[Records, Records]] = {}
        for ruling, forwards in _tour(history):
            before, after = of_nouns(ruling.before), of_nouns(ruling.after)
            if before and ruling not in results:
                results[ruling] = _only_changed(converted(state | before), converted(state | after))
            state |= after if forwards else before
        for ruling, (before, after) in results.items():
            ruling.before = {id: data for id, data in ruling.before.items() if noun_of(id) not in nouns} | before
            ruling.after = {id: data for id, data in ruling.after.items() if noun_of(id) not in nouns} | after
        for id in present:
            del history.records[id]
        history.records |= converted(present)

    return step


def _tour(history: History) -> Iterator[tuple[PastRuling, bool]]:
    """Each ruling that is passed, and whether forwards, on redoing everything and then undoing everything."""
    rulings, other_versions = list(history.rulings), dict(history.other_versions)
    redoing = [(number, True) for number in range(history.head + 1, len(rulings) + 1)]
    undoing = [(number, False) for number in range(len(rulings), 0, -1)]
    for number, forwards in redoing + undoing:
        yield rulings[number - 1], forwards
        if rulings[number - 1].written.kind == "mend":
            other = other_versions[number]
            stretch = slice(other[0].number - 1, number - 1)
            yield from ((ruling, False) for ruling in reversed(rulings[stretch]))
            yield from ((ruling, True) for ruling in other)
            other_versions[number] = rulings[stretch]
            rulings[stretch] = other


def _only_changed(before: Records, after: Records) -> tuple[Records, Records]:
    changed = [id for id in before | after if before.get(id) != after.get(id)]
    return {id: before.get(id) for id in changed}, {id: after.get(id) for id in changed}


def _differing(before: str | None, after: str | None) -> tuple[str, ...]:
    if before is None or after is None:
        return ()
    old, new = json.loads(before), json.loads(after)
    return tuple(name for name in old | new if old.get(name) != new.get(name))
