"""House rules: one campaign's changes to the numbers in data/."""

import json
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal

from gmscreen.commands.files import typed_path
from gmscreen.commands.house.draft import Draft
from gmscreen.commands.house.file import rules_in
from gmscreen.commands.house.keys import ABSENT, no_such_key, owner, read_key, shape_at, value_of
from gmscreen.commands.house.shapes import fitted, read_typed
from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel import Assignment, Game, Label, Refusal, Text, command, counted, fold, listed, readable
from gmscreen.rules.kernel.registry.rules_files import House
from gmscreen.rules.kernel.ruling import Step


@readable()
def get_house(game: Game, key: str) -> Any:
    if not key:
        return game.one(House).rules
    if (value := value_of(game, fold(key))) is ABSENT:
        raise no_such_key(game, key)
    return value


@command(
    "house siege.round-down=true",
    "house table.loud.chainsaw=35",
    "house table.loud.gunshot+=10",
    "house table.dice=default",
    rule="table.house",
)
def house(game: Game, *changes: Assignment) -> None:
    """Change a rule's number or switch for this campaign, or add to a table. `default` puts it back."""
    if not changes:
        raise Refusal("`house` needs a key and a value, as in: house table.dice=players. `get house` lists changes.")
    draft = Draft(game)
    for change in changes:
        key = read_key(change.path)
        if change.value.lower() == "default" and change.operator == "=":
            draft.reset(key)
        else:
            value = read_typed(shape_at(game, key), change.value, key)
            draft.set(key, value if change.operator == "=" else _summed(draft, key, change.operator, value))
    draft.adopt()


def _summed(draft: Draft, key: str, operator: str, typed: Any) -> Any:
    """A number moved by an amount, or a list with items added or taken out."""
    shape = shape_at(draft.game, key)
    present: Any = draft.rules.get(key, value_of(draft.game, key))
    if present in (ABSENT, None) or shape.nested or shape.form not in ("whole", "number", "list"):
        raise Refusal(f"{key} holds no number or plain list: use = in place of {operator}.")
    amount: Any = fitted(shape._replace(optional=False), typed, key)
    if shape.form != "list":
        return str(Fraction(present) + Fraction(amount) * (1 if operator == "+=" else -1))
    if operator == "+=":
        return [*present, *amount]
    kept = list(present)
    for item in amount:
        if not (alike := [each for each in kept if fold(str(each)) == fold(str(item))]):
            raise Refusal(f"{key} does not hold {item}: `get house.{key}` lists it.")
        kept.remove(alike[0])
    return kept


@command("house reset", rule="table.house")
def house_reset(game: Game) -> None:
    """Put every rule back as it was shipped."""
    draft = Draft(game)
    draft.rules.clear()
    draft.adopt()


@command("house import house-rules.toml", rule="table.house")
def house_import(game: Game, file: Annotated[Text, Label("TOML file")]) -> None:
    """Adopt the house rules in a TOML file, on top of the present ones."""
    draft, foreign, taken = Draft(game), [], 0
    for key, value in _recorded(game, file):
        if not owner(game.rulebook, key) and any(owner(rulebook_for(core), key) for core in CORES):
            foreign.append(key)
        else:
            draft.set(key, value)
            taken += 1
    game.say(f"Read {counted(taken, 'house rule')} from {Path(file).name}.")
    draft.adopt()
    if foreign:
        game.say(f"Left out, as they belong to another core: {listed(foreign, most=6)}.", tone="warn")


def _recorded(game: Game, file: str) -> Iterator[tuple[str, Any]]:
    """The file's rules go into the ruling as answers, so that a replay needs no file."""
    wanted = Step("answer", "a house rule", file, 0, "", "table")
    steps = list(iter(lambda: game.inputs.replayed(wanted), None))
    if steps:
        rules = {key: json.loads(text) for key, _, text in (str(step.value).partition("=") for step in steps if step)}
    elif not (rules := rules_in(typed_path(file))):
        raise Refusal(f"{file} holds no house rules: write some, such as table.loud.siren = 35.")
    for key, value in rules.items():
        yield key, value
        game.inputs.steps.append(wanted._replace(value=f"{key}={json.dumps(value, default=str)}"))


@command("dice players", rule="table.dice")
def dice(game: Game, whose: Annotated[Literal["none", "players", "all"], Label("Dice rolled at the table")]) -> None:
    """Say whose dice are rolled at the table and typed in. The screen rolls the rest."""
    house(game, Assignment("table.dice", "=", whose))
