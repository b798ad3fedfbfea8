"""The values that a change altered, one by one."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pydantic_core import from_json

from gmscreen.rules.kernel.dice.inputs import DiceState
from gmscreen.rules.kernel.game import Game, Last, Serial
from gmscreen.rules.kernel.text import words

from .state import Change, noun_of
from .things import Id

BOOKKEEPING = (DiceState.noun, Serial.noun, Last.noun, "drawn")


class Difference(NamedTuple):
    """Its field is `hp`, `goods.food` for a key of a mapping, or empty where the whole thing came or went."""

    id: Id
    field: str
    before: Any
    after: Any

    def subject(self, game: Game) -> str:
        """`Mara's hp`, or `stock goods food`."""
        if not self.field:
            record = self.after or self.before
            return record.get("name") or noun_of(self.id)
        field = words(self.field.replace(".", " "))
        if name := game.name_of(self.id):
            return f"{name}'s {field}"
        return f"{noun_of(self.id)} {field}"


def differences(changes: Iterable[Change]) -> Iterator[Difference]:
    for id, was, now, fields in changes:
        if id in BOOKKEEPING:
            continue
        before = from_json(was) if was else None
        after = from_json(now) if now else None
        if before is None or after is None:
            yield Difference(id, "", before, after)
            continue
        for field in fields:
            old, new = before.get(field), after.get(field)
            if isinstance(old, dict) and isinstance(new, dict):
                for key in old | new:
                    if old.get(key) != new.get(key):
                        yield Difference(id, f"{field}.{key}", old.get(key), new.get(key))
            else:
                yield Difference(id, field, old, new)
