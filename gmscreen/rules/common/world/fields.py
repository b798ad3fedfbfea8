"""The GM's own fields, on every sheet. `get` and `set` reach one as `WHO.NAME`."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from gmscreen.rules.kernel import Game, Label, Name, OneOf, Person, Refusal, Singleton, command, fold

RULE = "table.fields"


class OwnFields(Singleton):
    noun = "own-fields"
    kinds: Mapping[str, Literal["number", "text"]] = {}
    """By folded name, oldest first."""


def fields_of(game: Game, who: Person) -> dict[str, int | str]:
    """Each field with its value. A number starts at 0, and a text empty."""
    values: dict[str, int | str] = {}
    for name, kind in game.one(OwnFields).kinds.items():
        values[name] = who.fields.get(name, 0 if kind == "number" else "")
    return values


def is_built_in(game: Game, name: str) -> bool:
    """Whether a sheet has a value of this name without the GM adding one."""
    sheet, key = game.core.sheet, fold(name)
    attribute = key.replace("-", "_")
    if attribute in sheet.model_fields or f"{attribute}_" in sheet.model_fields:
        return True
    is_derived = isinstance(getattr(sheet, attribute, None), property)
    return is_derived or key in game.rulebook.path_functions[Person.noun, False]


@command("field xp", "field hometown text", rule=RULE)
def field(game: Game, name: Name, *, text: Annotated[bool, Label("Text, not a number")] = False) -> None:
    """Add a number or a text of your own to every sheet."""
    own, key = game.one(OwnFields), fold(name)
    if not re.fullmatch(r"[^\W\d][\w-]*", key):
        raise Refusal(f"A field's name begins with a letter, and has only letters, digits and spaces: not '{name}'.")
    if key in own.kinds or is_built_in(game, key):
        raise Refusal(f"Every sheet has {key} already: choose another name.")
    own.kinds = {**own.kinds, key: "text" if text else "number"}
    game.say(f"Every sheet now has {key}, a {own.kinds[key]}.")


@command("field remove xp", rule=RULE)
def field_remove(game: Game, name: Annotated[str, OneOf(lambda game: list(game.one(OwnFields).kinds))]) -> None:
    """Take one of your fields, and what it holds, off every sheet."""
    own = game.one(OwnFields)
    own.kinds = {key: kind for key, kind in own.kinds.items() if key != name}
    for who in game.all(Person):
        if name in who.fields:
            who.fields = {key: value for key, value in who.fields.items() if key != name}
    game.say(f"No sheet has {name} any more.")
