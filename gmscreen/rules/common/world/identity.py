"""Giving someone another sheet, while they stay the same person."""

from typing import Any, TypeVar

from gmscreen.rules.kernel import Game, Person, fold

P = TypeVar("P", bound=Person)


def person_called(game: Game, name: str) -> Person | None:
    """Whoever has exactly this name, in any case."""
    folded = fold(name)
    return next((who for who in game.all(Person) if fold(who.name) == folded), None)


def core_values(who: Person) -> dict[str, Any]:
    """The part of a sheet that belongs to the core."""
    return {field: value for field, value in who if field not in Person.model_fields}


def take_over(game: Game, old: Person, sheet: P) -> P:
    """Make a new sheet the record of someone known. It keeps its core's values, and takes the rest from them."""
    traits = tuple(dict.fromkeys((*old.traits, *sheet.traits)))
    player = old.player or sheet.player
    for field in Person.model_fields:
        setattr(sheet, field, getattr(old, field))
    sheet.traits = traits
    sheet.player = player
    game.state.put(old.id, None)
    game.state.put(sheet.id, sheet)
    return sheet
