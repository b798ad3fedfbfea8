"""What a ruling can be found by: its day, its rules, the things that it names and the values that it changed."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.dealer import Cup
from gmscreen.rules.kernel.game import Last, Serial
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.kernel.state import Change, noun_of
from gmscreen.rules.kernel.text import mentioned

BOOKKEEPING = (Cup.noun, Serial.noun, Last.noun)


class Difference(NamedTuple):
    """One value that changed. Its field is `hp`, `goods.food` for a key of a mapping, or empty for the whole thing."""

    id: Id
    field: str
    before: Any
    after: Any


def differences(changes: Iterable[Change]) -> Iterator[Difference]:
    for id, was, now, fields in changes:
        if id in BOOKKEEPING:
            continue
        before, after = (json.loads(image) if image else None for image in (was, now))
        if before is None or after is None:
            yield Difference(id, "", before, after)
            continue
        for field in fields:
            old, new = before.get(field), after.get(field)
            if isinstance(old, dict) and isinstance(new, dict):
                keys = (key for key in old | new if old.get(key) != new.get(key))
                yield from (Difference(id, f"{field}.{key}", old.get(key), new.get(key)) for key in keys)
            else:
                yield Difference(id, field, old, new)


def tags_of(ruling: Ruling, changes: Iterable[Change]) -> list[str]:
    tags = [f"day {ruling.day}"] + ["rule public"] * any(part.public for part in ruling.parts)
    for part in ruling.parts:
        tags += mentioned(part.text)
        words = part.rule.split(".")
        tags += (f"rule {'.'.join(words[: end + 1])}" for end in range(len(words)) if part.rule)
    for id, field, _, _ in differences(changes):
        tags += [id, f"{noun_of(id)}:", f"{id} {field}", f"{id} {field.partition('.')[0]}"]
    return list(dict.fromkeys(tags))


def wanted(about: Id | None, field: str, day: int | None, kind: str) -> list[list[str]]:
    """A ruling is found if it has a tag from each list. The list likely to find the fewest comes first."""
    filters: list[list[str]] = [
        [f"day {day}"] * (day is not None),
        [f"{about} {field}", f"{about} "] if about and field else [about] if about else [],
        [f"rule {kind.removesuffix('.')}"] * bool(kind),
    ]
    return [tags for tags in filters if tags]
