"""What a house key may hold, read from its table's types, and values from outside made to fit."""

import re
from collections.abc import Mapping, Sequence, Set
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import tomli
from pydantic import BaseModel, JsonValue
from pydantic.fields import FieldInfo

from gmscreen.commands.parsing.tokens import split_list, unquoted
from gmscreen.commands.parsing.values import SWITCH, read_number
from gmscreen.rules.kernel import Refusal, fold, listed
from gmscreen.rules.kernel.dice.notation import read_notation
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.text import clean

LARGEST = 10_000
"""Far above any number of the rules, and low enough that counting up to it keeps nobody waiting."""
LONGEST_TEXT = 1000
LONGEST_LIST = 1000
Form = Literal["fields", "names", "list", "switch", "whole", "number", "choice", "text"]
"""`fields` are an entry's fixed names. To `names` the GM can add."""


class ValueShape(NamedTuple):
    form: Form
    type: Any
    optional: bool = False

    @property
    def fields(self) -> dict[str, FieldInfo]:
        return {field.alias or name: field for name, field in self.type.model_fields.items()}

    @property
    def choices(self) -> list[str]:
        return [str(choice) or "none" for choice in get_args(self.type)] if self.form == "choice" else []

    @property
    def names(self) -> list[str]:
        """The only names that it can hold, or none if any will do."""
        if self.form == "fields":
            return list(self.fields)
        return shape_of(get_args(self.type)[0]).choices if self.form == "names" else []

    @property
    def nested(self) -> bool:
        """Whether it is more than a value or a plain list."""
        if self.form == "list":
            return self.within("1").form in ("fields", "names", "list")
        return self.form in ("fields", "names")

    def takes_more(self, held: Any) -> bool:
        """Whether the GM can add an entry to what it holds."""
        if self.form == "names":
            return not self.names or not set(self.names) <= set(held or ())
        return self.form == "list" and self.nested

    def within(self, step: str, key: str = "") -> "ValueShape":
        """The shape one step further in from `key`."""
        if self.names and step not in self.names:
            raise unknown(f"{key}.{step}", (f"{key}.{name}" for name in self.names), "house rule")
        if self.form == "fields":
            annotation: Any = self.fields[step].annotation
            return shape_of(annotation)
        if self.form == "names":
            return shape_of(get_args(self.type)[1])
        if self.form == "list" and re.fullmatch("[1-9][0-9]{0,3}", step):
            items = [item for item in get_args(self.type) if item is not ...]
            return shape_of(items[min(int(step), len(items)) - 1])
        mend = "its items go by number, from 1" if self.form == "list" else f"write {key} = VALUE"
        raise Refusal(f"No house rule '{key}.{step}': {mend}.")


@cache
def shape_of(annotation: Any) -> ValueShape:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(inner[0])
    if origin in (Union, UnionType):
        return shape_of(next(each for each in inner if each is not NoneType))._replace(optional=NoneType in inner)
    if origin is Literal:
        return ValueShape("choice", annotation)
    kinds: dict[Any, Form] = {
        BaseModel: "fields", Mapping: "names", str: "text", Sequence | Set: "list",
        bool: "switch", int: "whole", Fraction: "number",
    }  # fmt: skip
    return ValueShape(next(form for kind, form in kinds.items() if issubclass(origin or annotation, kind)), annotation)


def read_step(name: str, key: str) -> str:
    """One name within a key, as house rules spell it."""
    step = fold(clean(name))
    if not re.fullmatch(rf"[^.=,+]{{1,{LONGEST_NAME}}}", step) or step[-1] == "-":
        place = f"{key}.{name[:LONGEST_NAME]}".strip(".")
        raise Refusal(f"'{place}' cannot be a house key: use up to {LONGEST_NAME} letters, digits and hyphens a name.")
    return step


def read_typed(shape: ValueShape, typed: str, key: str) -> Any:
    """What follows the = of `house`, as it would stand in a file."""
    if shape.form == "list" and not shape.nested:
        return [] if typed.lower() in ("", "none") else [unquoted(item).strip() for item in split_list(typed)]
    word = unquoted(typed)
    if not shape.nested or (shape.optional and word.lower() == "none"):
        return word
    try:
        return tomli.loads(f"value = {word}")["value"]
    except (ValueError, RecursionError):
        any_step = "1" if shape.form == "list" else "NAME"
        first = f"{key}.{shape.names[0] if shape.names else any_step}"
        raise Refusal(
            f'{key} holds several values: set one, as in {first}=…, or all in TOML, as in "{{a=1}}".'
        ) from None


def fitted(shape: ValueShape, value: Any, key: str) -> JsonValue:
    """A value as the kind that its key holds. The table itself checks its range."""
    if shape.optional and isinstance(value, str) and value.lower() == "none":
        return None
    if shape.form in ("fields", "names"):
        return _table(shape, value, key)
    if shape.form == "list":
        if not isinstance(value, list) or len(value) > LONGEST_LIST:
            raise Refusal(f"{key} must be a list in [square brackets], of at most {LONGEST_LIST:,} items.")
        return [fitted(shape.within(str(n)), item, f"{key}.{n}") for n, item in enumerate(value, 1)]
    if isinstance(value, dict | list):
        raise Refusal(f"{key} holds one value, not a {'list' if isinstance(value, list) else 'table'}.")
    return _single(shape, value, key)


def _table(shape: ValueShape, value: Any, key: str) -> JsonValue:
    if not isinstance(value, dict):
        raise Refusal(f"{key} is a table, not one value: give {listed(shape.names, most=6) or 'names'} under it.")
    table: dict[str, JsonValue] = {}
    for name, item in value.items():
        if (step := read_step(name, key)) in table:
            raise Refusal(f"{key}.{step} is given twice: keep one.")
        table[step] = fitted(shape.within(step, key), item, f"{key}.{step}")
    return table


def _highest_roll(text: str) -> int:
    try:
        return sum(abs(term.sign) * term.dice * (term.sides or 1) for term in read_notation(text))
    except Refusal:
        return 0


def _single(shape: ValueShape, value: Any, key: str) -> JsonValue:
    word = clean(str(value).lower() if isinstance(value, bool) else str(value)).strip()
    if shape.form in ("whole", "number"):
        number = read_number(word, key)
        if abs(number) > LARGEST:
            raise Refusal(f"{key} must be within {LARGEST:,} of zero, not {word}.")
        if number.denominator != 1 and shape.form == "whole":
            raise Refusal(f"{key} must be a whole number, not {word}.")
        return int(number) if shape.form == "whole" else str(number)
    if shape.form == "text":
        if isinstance(value, bool) or not isinstance(value, str | int) or len(word) > LONGEST_TEXT:
            raise Refusal(f"{key} must be text in quotes, of at most {LONGEST_TEXT:,} characters.")
        if _highest_roll(word) > LARGEST:
            raise Refusal(f"{key} must roll within {LARGEST:,} of zero: use fewer or smaller dice than {word[:80]}.")
        return word
    meanings: Mapping[str, JsonValue] = SWITCH
    if shape.form == "choice":
        meanings = {fold(str(choice)) or "none": choice for choice in get_args(shape.type)}
        if not word and "" in meanings.values():
            word = "none"
    if fold(word) not in meanings:
        raise Refusal(f"{key} must be {listed(shape.choices or ['true', 'false'], 'or')}, not '{word[:80]}'.")
    return meanings[fold(word)]
