"""Reading one typed word as the type that its parameter wants."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from gmscreen.rules.kernel import Assignment, Between, Game, Named, OneOf, Person, ReadBy, Refusal, fold, match
from gmscreen.rules.kernel.matching import starting_with

from .names import of_kind, targets
from .signature import Parameter
from .tokens import ASSIGNMENT, free_text, split_list, unquoted

LARGEST = 1_000_000_000
SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=256)
def read_number(word: str, what: str) -> Fraction:
    typed = word.replace("−", "-")
    if not re.fullmatch(r"[+-]?([0-9]{1,20}(\.[0-9]{1,9}|/[1-9][0-9]{0,8})?|\.[0-9]{1,9})", typed):
        raise Refusal(f"{what} must be a number, not '{word[:80]}'.")
    value = Fraction(typed)
    if abs(value) > LARGEST:
        raise Refusal(f"{what} can be at most {LARGEST:,}.")
    return value


def read_values(game: Game, parameter: Parameter, word: str) -> list[Any]:
    """All that a word stands for, where commas or a crowd may make it several."""
    items = split_list(word)
    if parameter.names_things:
        return list(dict.fromkeys(thing for item in items for thing in targets(game, unquoted(item), parameter.type)))
    return [read_value(game, parameter, item) for item in items]


def read_value(game: Game, parameter: Parameter, typed: str) -> Any:
    what = parameter.title
    if parameter.type is Assignment:
        return _assignment(typed)
    if parameter.names_things:
        things = read_values(game, parameter, typed)
        if len(things) != 1:
            raise Refusal(f"{what} is one name, not {len(things)}.")
        return things[0]
    word = free_text(typed) if parameter.extent else unquoted(typed)
    if reader := parameter.note(ReadBy):
        return reader.read(word)
    if parameter.type in (int, Fraction):
        return _number(parameter, word, what)
    if parameter.type is bool:
        return SWITCH[match(word, SWITCH, f"value for {parameter.name}:")]
    if choices := parameter.note(OneOf):
        known = list(choices.choices(game))
        for key in (fold, choices.key):
            if same := [choice for choice in known if key(choice) == key(word)]:
                return same[0]
        return word if choices.others else match(word, known, parameter.name)
    if parameter.literals:
        sign = word.replace("−", "-")
        return sign if sign in parameter.literals else match(word, parameter.literals, parameter.name)
    return word


def _number(parameter: Parameter, word: str, what: str) -> int | Fraction:
    value = read_number(word, what)
    if parameter.type is int and value.denominator != 1:
        raise Refusal(f"{what} must be a whole number, not {word}.")
    if (bounds := parameter.note(Between)) and not bounds.least <= value <= bounds.most:
        raise Refusal(f"{what} must be from {bounds.least:,} to {bounds.most:,}, not {word}.")
    return int(value) if parameter.type is int else value


def _assignment(typed: str) -> Assignment:
    found = ASSIGNMENT.fullmatch(typed) or ASSIGNMENT.fullmatch(unquoted(typed))
    if not found:
        raise Refusal(f"'{typed[:80]}' has no value: type it like name=3, with no space around the =.")
    return Assignment(unquoted(found[1]), found[2], found[3])


def choices_for(game: Game, parameter: Parameter, begun: str = "") -> dict[str, str]:
    """What to offer for a parameter, each with its label. Empty where it takes anything."""
    options: Any = parameter.literals
    if choices := parameter.note(OneOf):
        options = choices.choices(game)
    elif parameter.names_things:
        things = sorted(of_kind(game, parameter.type), key=_is_an_npc)
        options = [thing.name for thing in things if not thing.paused]
    elif parameter.type is bool:
        options = ("yes", "no")
    labels = options if isinstance(options, Mapping) else {}
    offered = starting_with(begun, options) if begun else options
    return {word: label if isinstance(label := labels.get(word), str) else "" for word in offered}


def _is_an_npc(thing: Named) -> bool:
    """A prepared campaign has many, and they are offered after the survivors and the foes."""
    return isinstance(thing, Person) and thing.npc
