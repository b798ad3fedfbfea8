"""House rules: one campaign's changes to the numbers in data/."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import JsonValue, ValidationError

from gmscreen.rules.kernel import Assignment, Game, Label, Refusal, command, fold, match, readable
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.refusal import first_fault
from gmscreen.rules.kernel.tables import House, flattened

from ..paths import worded
from ..tokens import split_list, unquoted
from ..values import SWITCH, read_number


def house_rules(game: Game, rules: Mapping[str, JsonValue] | None = None) -> dict[str, Any]:
    """Every number and switch of this campaign's rules, by house key. With `{}`, their defaults."""
    rules = game.one(House).rules if rules is None else rules
    tables = (flattened(game.library.raw(kind, rules), kind.prefix) for kind in game.rulebook.tables)
    return dict(sorted(pair for table in tables for pair in table))


@readable()
def get_house(game: Game, key: str) -> Any:
    if not key:
        return game.one(House).rules
    rules = house_rules(game)
    if fold(key) not in rules:
        raise unknown(key, rules, "house rule")
    return rules[fold(key)]


@command("house siege.round-down=true", "house table.dice=players", "house table.dice=default", rule="table.house")
def house(game: Game, *changes: Assignment) -> None:
    """Change a rule's number or switch for this campaign. `default` puts it back."""
    if not changes:
        raise Refusal("`house` needs a key and a value, as in: house table.dice=players. `get house` lists changes.")
    present, rules = house_rules(game), dict(game.one(House).rules)
    for change in changes:
        key = fold(change.path)
        if change.operator != "=":
            raise Refusal(f"A house rule takes a plain =, as in: house {key}=3")
        if fold(change.value) == "default" and key in present:
            rules.pop(key, None)
        else:
            rules[key] = _typed_like(present.get(key), key, change.value)
    adopt(game, rules)


def adopt(game: Game, rules: Mapping[str, JsonValue]) -> None:
    """Make these the campaign's house rules, if every table is still sound with them."""
    before, tables = house_rules(game), game.rulebook.tables
    changed = [key for key in rules if rules[key] != game.one(House).rules.get(key)]
    for key in changed:
        if not any(kind.owns(key) for kind in tables):
            raise unknown(key, before, "house rule")
    for kind in tables:
        if any(kind.owns(key) for key in {*rules, *game.one(House).rules}):
            try:
                kind.model_validate(game.library.raw(kind, rules))
            except ValidationError as error:
                if error.errors()[0]["type"] == "extra_forbidden":
                    raise unknown(first_fault(error, kind.prefix).partition(":")[0], before, "house rule") from None
                raise Refusal(f"{first_fault(error, kind.prefix)}.") from None
    game.one(House).rules = rules
    after = house_rules(game)
    differing = [key for key in before | after if before.get(key) != after.get(key)]
    for key in differing:
        game.say(f"House rule {key}: {worded(before.get(key))} → {worded(after.get(key))}.")
    if not differing:
        game.say("The house rules were so already.")


def _typed_like(present: Any, key: str, typed: str) -> JsonValue:
    """The typed value as the kind that the key holds. A new key takes what it looks like."""
    items = split_list(typed)
    if isinstance(present, list) or (present is None and len(items) > 1):
        return [_typed_like(present[0] if present else None, key, item) for item in items]
    word = unquoted(typed)
    if isinstance(present, bool) or (present is None and word.lower() in ("true", "false")):
        return SWITCH[match(word, SWITCH, f"value for {key}:")]
    if isinstance(present, int) or (present is None and word.removeprefix("-").isdecimal()):
        value = read_number(word, key)
        return int(value) if value.denominator == 1 else str(value)
    return word


@command("dice players", rule="table.dice")
def dice(game: Game, whose: Annotated[Literal["none", "players", "all"], Label("Dice rolled at the table")]) -> None:
    """Say whose dice are rolled at the table and typed in. The screen rolls the rest."""
    house(game, Assignment("table.dice", "=", whose))
