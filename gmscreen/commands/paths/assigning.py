"""Writing to a path."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, get_type_hints

from pydantic import ValidationError

from gmscreen.commands.parsing.rolling import with_dice_rolled
from gmscreen.commands.parsing.signature import describe
from gmscreen.commands.parsing.tokens import split_list, unquoted
from gmscreen.commands.parsing.values import read_number, read_value, read_values
from gmscreen.rules.common.world.fields import OwnFields
from gmscreen.rules.kernel import Assignment, Game, Named, Person, Refusal, Sum, Thing, fold, number
from gmscreen.rules.kernel.dice.amounts import roll_amount
from gmscreen.rules.kernel.dice.expression import has_dice
from gmscreen.rules.kernel.refusal import first_fault
from gmscreen.rules.kernel.registry.arguments import read_name

from .reading import ValuePath, attributes, holds_ids, key_within, takes_key, value_at


def assign(game: Game, place: ValuePath, assignment: Assignment) -> None:
    writer = place.reading(game, writes=True)
    if writer and (len(place.steps) == 1 or takes_key(writer.function)):
        wanted = get_type_hints(writer.function, include_extras=True)["value"]
        parameter = describe(place.steps[-1] or "value", "word", wanted)
        typed = with_dice_rolled(game, parameter, _summed(game, place, assignment))
        value = tuple(read_values(game, parameter, typed)) if parameter.listed else read_value(game, parameter, typed)
        place.call(game, writer.function, value=value)
    elif isinstance(place.owner, Person) and fold(".".join(place.steps)) in game.one(OwnFields).kinds:
        _assign_own_field(game, place.owner, place, assignment)
    elif place.owner and place.steps:
        _assign_field(game, place.owner, place, assignment)
    else:
        value_at(game, place)
        raise Refusal(f"{place} cannot be set as it stands: set what it is made of.")


def _rolled(game: Game, word: str) -> str:
    return str(roll_amount(game, word, "amount")) if has_dice(word) else word


def _summed(game: Game, place: ValuePath, assignment: Assignment) -> str:
    """The new value as it would be typed after a plain `=`."""
    if assignment.operator == "=":
        return assignment.value
    present = value_at(game, place)
    present = present.value if isinstance(present, Sum) else present
    if isinstance(present, bool) or not isinstance(present, int | Fraction):
        raise Refusal(f"{place} is not a number: use = in place of {assignment.operator}.")
    amount = read_number(_rolled(game, unquoted(assignment.value)), "The amount")
    total = present + amount if assignment.operator == "+=" else present - amount
    return number(total) if Fraction(number(total)) == total else str(total)


def _assign_own_field(game: Game, who: Person, place: ValuePath, assignment: Assignment) -> None:
    name, word = fold(place.steps[0]), unquoted(_summed(game, place, assignment))
    if game.one(OwnFields).kinds[name] == "text":
        who.fields = {**who.fields, name: word}
        return
    value = read_number(_rolled(game, word), str(place))
    if value.denominator != 1:
        raise Refusal(f"{place} must be a whole number, not {word}.")
    who.fields = {**who.fields, name: int(value)}


def _assign_field(game: Game, thing: Thing, place: ValuePath, assignment: Assignment) -> None:
    name = attributes(thing).get(fold(place.steps[0]), "")
    field = type(thing).model_fields.get(name)
    if not field:
        value_at(game, place)
        raise Refusal(f"{place} is worked out from other values: set those.")
    if holds_ids(field.annotation):
        raise Refusal(f"{place} names other things: change it with its own command.")
    data = thing.model_dump(mode="json")
    parent: Any = data
    key: Any = name
    for step in place.steps[1:]:
        parent = parent.get(key) if isinstance(parent, dict) else parent[key]
        if not isinstance(parent, dict | list):
            raise Refusal(f"{place} goes too far: drop .{step}.")
        fresh = isinstance(parent, dict) and fold(step) not in map(fold, parent)
        key = fold(step) if fresh else key_within(parent, step, str(place))
    present = parent.get(key) if isinstance(parent, dict) else parent[key]
    faults = []
    for value in _meanings(game, place, present, assignment):
        parent[key] = value
        try:
            changed = thing.model_validate(data)
        except ValidationError as error:
            faults.append(first_fault(error).rpartition(": ")[2])
        else:
            if isinstance(thing, Named) and isinstance(changed, Named) and name == "name":
                changed.name = read_name(value)
                game.claim_name(thing, changed.name)
            return thing.become(changed)
    wanted = value if isinstance(value, str) and assignment.operator != "=" else assignment.value
    raise Refusal(f"{place} cannot be {wanted[:80] or 'empty'}: {faults[-1]}.")


def _meanings(game: Game, place: ValuePath, present: Any, assignment: Assignment) -> Iterator[Any]:
    """What the typed value may stand for. The field's own type chooses among them."""
    if isinstance(present, list):
        items = [unquoted(item).strip() for item in split_list(assignment.value) if fold(item) != "none"]
        if assignment.operator == "-=":
            dropped = {key_within(present, item, str(place)) for item in items}
            yield [item for index, item in enumerate(present) if index not in dropped]
            return
        kept = present if assignment.operator == "+=" else []
        yield kept + [{"name": item} for item in items]
        yield kept + items
        yield kept + [fold(item) for item in items]
        return
    word = unquoted(_summed(game, place, assignment))
    if isinstance(present, int) and not isinstance(present, bool) and fold(word) != "none":
        word = _rolled(game, word)
        read_number(word, str(place))
    if fold(word) in ("", "none"):
        yield None
    yield word
    yield fold(word)
