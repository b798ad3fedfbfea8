"""The values that a change altered, one by one."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gmscreen.rules.kernel.dice.inputs import DiceState
from gmscreen.rules.kernel.game import Game, Last, Serial
from gmscreen.rules.kernel.text import words

from .state import Change, noun_of
from .things import Id

BOOKKEEPING = (DiceState.noun, Serial.noun, Last.noun)


class Difference(NamedTuple):
    """Its field is `hp`, `goods.food` for a key of a mapping, or empty where the whole thing came or went."""

    id: Id
    field: str
    before: Any
    after: Any

    def subject(self, game: Game) -> str:
        """`Mara's hp`, or `stock goods food`."""
        name = game.name_of(self.id) if self.field else (self.after or self.before).get("name")
        field = words(self.field.replace(".", " "))
        return f"{name}'s {field}" if name and field else name or f"{noun_of(self.id)} {field}".strip()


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
