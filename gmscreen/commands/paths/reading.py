"""Paths such as `noise`, `Mara.hp` and `stock.food`: finding what they name, and reading it."""

import inspect
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel

from gmscreen.commands.parsing.names import called, of_kind, the_one
from gmscreen.commands.registry import roots
from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.world.fields import fields_of
from gmscreen.rules.kernel import Game, Id, Named, Person, Refusal, Singleton, Sum, Thing, fold, listed, number
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.registry.decorators import Function, PathFunction

_PLUMBING = {"id", "paused"}
_PLUMBING_OF_PEOPLE = {"place", "fields"}
_LEFT_TO_NAMESAKES = {"side", "need"}
"""Where a person shares a name with a figure or a project, these mean the figure's side and the project's need."""


class ValuePath(NamedTuple):
    """A thing, or None for a root, and the steps from there."""

    owner: Thing | None
    steps: list[str]

    def reading(self, game: Game, *, writes: bool = False) -> PathFunction | None:
        readings = game.rulebook.path_functions[self.owner.noun if self.owner else "", writes]
        return readings.get(fold(self.steps[0])) if self.steps else None

    def call(self, game: Game, function: Function, **more: Any) -> Any:
        key = {"key": ".".join(self.steps[1:])} if takes_key(function) else {}
        return function(game, *filter(None, [self.owner]), **key, **more)

    def __str__(self) -> str:
        steps = [fold(step) for step in self.steps if step]
        if isinstance(self.owner, Named):
            return ".".join([f"{self.owner}", *steps])
        if self.owner:
            return ".".join([self.owner.noun, *steps])
        return ".".join(steps)


@cache
def takes_key(function: Function) -> bool:
    return "key" in inspect.signature(function).parameters


@cache
def _attributes(kind: type[BaseModel]) -> dict[str, str]:
    own = (base for base in kind.__mro__ if base.__module__.startswith("gmscreen."))
    properties = [name for base in own for name, member in vars(base).items() if isinstance(member, property)]
    left_out = _PLUMBING | _PLUMBING_OF_PEOPLE if issubclass(kind, Person | Team) else _PLUMBING
    return {fold(name.strip("_")): name for name in [*kind.model_fields, *properties] if name not in left_out}


def attributes(model: BaseModel) -> dict[str, str]:
    """Its fields and properties, by the names that paths use."""
    return _attributes(type(model))


def names_within(game: Game, thing: Thing) -> list[str]:
    own = fields_of(game, thing) if isinstance(thing, Person) else {}
    return list(dict.fromkeys([*attributes(thing), *game.rulebook.path_functions[thing.noun, False], *own]))


def locate(game: Game, path: str) -> ValuePath:
    steps = path.split(".")
    head = fold(steps[0])
    named = _named_place(game, steps)
    if head in roots(game.rulebook):
        kind = game.rulebook.classes.get(head)
        single = game.one(kind) if kind and issubclass(kind, Singleton) and kind.rooted else None
        root = ValuePath(single, steps[1:]) if single else ValuePath(None, steps)
        if not (named and named[0][1] and fold(named[0][0].name) == head and not _reaches(game, root)):
            return root
    if not named:
        raise unknown(steps[0], [*roots(game.rulebook), *(t.name for t in of_kind(game, Named))], "path or name")
    return ValuePath(the_one(game, steps[0], [thing for thing, _ in named]), named[0][1])


def _reaches(game: Game, place: ValuePath) -> bool:
    try:
        value_at(game, place)
    except Refusal:
        return False
    return True


def _named_place(game: Game, steps: list[str]) -> list[tuple[Named, list[str]]]:
    """The longest name that the steps begin with. Things that share a name are told apart by the next step."""
    for cut in range(min(len(steps), 8), 0, -1):
        if found := called(game, ".".join(steps[:cut])):
            rest = steps[cut:]
            step = fold(rest[0]) if rest else ""
            having = [thing for thing in found if step in names_within(game, thing)]
            if step in _LEFT_TO_NAMESAKES:
                having = [thing for thing in having if not isinstance(thing, Person)] or having
            return [(thing, rest) for thing in having or found]
    return []


def value_at(game: Game, place: ValuePath) -> Any:
    value: Any = place.owner
    steps = place.steps
    if reading := place.reading(game):
        value = place.call(game, reading.function)
        steps = [] if takes_key(reading.function) else steps[1:]
    for step in steps:
        value = _within(game, value, step, place)
    return value


def _within(game: Game, value: Any, step: str, place: ValuePath) -> Any:
    if isinstance(value, BaseModel):
        if isinstance(value, Thing) and (inner := ValuePath(value, [step])).reading(game):
            return value_at(game, inner)
        if fold(step) in attributes(value):
            return _field(game, value, attributes(value)[fold(step)])
        if isinstance(value, Person) and fold(step) in (own := fields_of(game, value)):
            return own[fold(step)]
        known = names_within(game, value) if isinstance(value, Thing) else list(attributes(value))
        raise unknown(step, known, f"value in {place}:")
    if isinstance(value, Mapping | tuple | list):
        return value[key_within(value, step, str(place))]
    raise Refusal(f"{place} goes too far: drop .{step}.")


def key_within(container: Any, step: str, path: str) -> Any:
    """A mapping's key, or a list's index from a name or a number counted from 1."""
    if isinstance(container, Mapping):
        keys = {fold(str(key)): key for key in container}
    else:
        keys = {str(index + 1): index for index in range(len(container))}
        keys |= {fold(name): index for index, item in enumerate(container) if (name := _name_in(item))}
    if fold(step) not in keys:
        raise unknown(step, keys, f"value in {path}:")
    return keys[fold(step)]


def _name_in(item: Any) -> str:
    if isinstance(item, str):
        return item
    return str(item.get("name", "") if isinstance(item, dict) else getattr(item, "name", ""))


def holds_ids(annotation: Any) -> bool:
    return annotation is Id or any(map(holds_ids, get_args(annotation)))


def _field(game: Game, model: BaseModel, name: str) -> Any:
    value, field = getattr(model, name), type(model).model_fields.get(name)
    if field and holds_ids(field.annotation):
        if isinstance(value, tuple):
            return [game.state.find(id) for id in value]
        return game.state.find(Id(value)) if isinstance(value, str) else value
    return value


def plain(game: Game, value: Any, *, whole: bool = False) -> Any:
    """A value as JSON. A named thing is its name, unless it is wanted whole."""
    if isinstance(value, Named) and not whole:
        return value.name
    if isinstance(value, Thing) and whole:
        return {name: plain(game, value_at(game, ValuePath(value, [name]))) for name in names_within(game, value)}
    if isinstance(value, BaseModel):
        return {name: plain(game, _field(game, value, field)) for name, field in attributes(value).items()}
    if isinstance(value, Mapping):
        return {game.name_of(str(key)) or str(key): plain(game, item) for key, item in value.items()}
    if hasattr(value, "_asdict"):
        return {fold(key): plain(game, item) for key, item in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [plain(game, item) for item in value]
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else float(value)
    return value.value if isinstance(value, Sum) else value


def worded(value: Any) -> str:
    """A plain value for a sentence."""
    if isinstance(value, dict):
        return "; ".join(f"{key} {worded(item)}" for key, item in value.items()) or "none"
    if isinstance(value, list):
        return listed((f"({worded(i)})" if isinstance(i, dict) else worded(i) for i in value), most=200) or "none"
    if isinstance(value, float):
        return number(Fraction(value))
    if isinstance(value, bool):
        return str(value).lower()
    return "none" if value in (None, "") else str(value)
