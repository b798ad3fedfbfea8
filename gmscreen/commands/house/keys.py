"""Finding a house key's table, shape and value."""

from collections.abc import Iterable, Mapping
from typing import Any

from gmscreen.rules.kernel import Game, Refusal, RulesFile
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.registry.rulebook import Rulebook
from gmscreen.rules.kernel.registry.rules_files import House, flattened

from .shapes import ValueShape, read_step, shape_of

ABSENT: Any = object()


def read_key(typed: str) -> str:
    key = ""
    for name in typed.split("."):
        key = f"{key}.{read_step(name, key)}".lstrip(".")
    return key


def under(key: str, beginning: str) -> bool:
    return key == beginning or key.startswith(f"{beginning}.")


def owner(rulebook: Rulebook, key: str) -> type[RulesFile] | None:
    return next((kind for kind in rulebook.rules_files if kind.owns(key)), None)


def _values(game: Game, kind: type[RulesFile], shipped: bool) -> Mapping[str, Any]:
    if shipped:
        return game.loader.shipped_values(kind)
    return game.loader.values(kind, game.one(House).rules)


def sections(game: Game, *, shipped: bool = False) -> dict[str, Any]:
    """What each table holds at its top, by key: `d6.hit-points`, `table.loud`."""
    tables = game.rulebook.rules_files
    return {f"{kind.prefix}.{name}": value for kind in tables for name, value in _values(game, kind, shipped).items()}


def house_rules(game: Game) -> dict[str, Any]:
    """Every number and switch of this campaign's rules, by house key."""
    return dict(pair for key, value in sorted(sections(game).items()) for pair in flattened(value, key))


def value_of(game: Game, key: str, *, shipped: bool = False) -> Any:
    """What is at a key in this campaign, or as shipped. It may be a table, or `ABSENT`."""
    if not (kind := owner(game.rulebook, key)):
        return ABSENT
    return reached(_values(game, kind, shipped), key.split(".")[1:])


def reached(value: Any, steps: Iterable[str]) -> Any:
    for step in steps:
        if isinstance(value, list):
            value = {str(number): item for number, item in enumerate(value, 1)}
        value = value.get(step, ABSENT) if isinstance(value, dict) else ABSENT
    return value


def shapes_along(game: Game, key: str) -> dict[str, ValueShape]:
    """The shape at each of a key's beginnings, the whole key last."""
    if not (kind := owner(game.rulebook, key)):
        raise no_such_key(game, key)
    place, *steps = key.split(".")
    shape, shapes = shape_of(kind), {}
    for step in steps:
        shape = shape.within(step, place)
        shapes[place := f"{place}.{step}"] = shape
    return shapes


def shape_at(game: Game, key: str) -> ValueShape:
    return shapes_along(game, key)[key]


def no_such_key(game: Game, key: str) -> Refusal:
    return unknown(key, house_rules(game), "house rule")
