"""What a save is made of, and how loosely each kind of value may be written."""

import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    PlainSerializer,
    StringConstraints,
    model_validator,
)
from pydantic.alias_generators import to_camel

from gmscreen.rules.kernel import fold, listed
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.text import clean

LONGEST_TEXT = 10_000
MOST = 1_000_000


def bare(word: str) -> str:
    """The form in which keys and set words compare: `Well-Fed`, `well fed` and `WELLFED` are one."""
    return fold(word).replace("-", "")


def _tidied(value: object) -> object:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return clean(value).strip() if isinstance(value, str) else value


def _nameable(name: str) -> str:
    if not bare(name):
        raise ValueError("should be a name")
    return name


def _no_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


def _finite(value: JsonValue) -> JsonValue:
    if isinstance(value, int | float) and not abs(value) <= sys.float_info.max:
        raise ValueError("should be a finite number")
    if isinstance(value, dict):
        _finite(list(value.values()))
    if isinstance(value, list):
        for inner in value:
            _finite(inner)
    return value


def any_case(*words: str) -> BeforeValidator:
    known = {bare(word): word for word in words}

    def read(value: object) -> str:
        if not isinstance(value, str) or bare(value) not in known:
            raise ValueError(f"should be {listed(words, 'or')}")
        return known[bare(value)]

    return BeforeValidator(read)


Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), BeforeValidator(_tidied)]
Label = Annotated[str, StringConstraints(max_length=LONGEST_NAME), BeforeValidator(_tidied)]
Name = Annotated[Label, AfterValidator(_nameable)]
Whole = Annotated[int, Field(ge=0, le=MOST), BeforeValidator(_no_switch)]
Score = Annotated[int, Field(ge=0, le=100), BeforeValidator(_no_switch)]
Day = Annotated[int, Field(ge=1, le=MOST), BeforeValidator(_no_switch)]
Age = Annotated[int, Field(ge=1, le=120), BeforeValidator(_no_switch)]
Disposition = Annotated[int, Field(ge=-100, le=100), BeforeValidator(_no_switch)]
Quantity = Annotated[
    Decimal, Field(ge=0, le=MOST, decimal_places=3), BeforeValidator(_no_switch), PlainSerializer(float)
]
"""The format asks for whole numbers, but a dog's half ration leaves halves in real saves."""


class SaveObject(BaseModel):
    """An object of the save. Its keys match in any case, a null is as good as missing, and other keys are kept."""

    model_config = ConfigDict(defer_build=True, alias_generator=to_camel, validate_by_name=True, extra="allow")
    __pydantic_extra__: dict[str, Annotated[JsonValue, AfterValidator(_finite)]] = Field(init=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = {bare(name): field for name, field in cls.model_fields.items()}
        spelt: dict[str, Any] = {}
        for key, value in given.items():
            if not (field := known.get(bare(key))):
                spelt[clean(key)] = value
            elif field.alias in spelt and spelt[field.alias] != value:
                raise ValueError(f"gives {field.alias} twice, with different values")
            elif value is not None and (value != "" or field.annotation is str):
                spelt[str(field.alias)] = value
        return spelt

    def unknown_keys(self, place: str = "") -> Iterator[str]:
        yield from (f"{place}{key}" for key in self.model_extra or ())
        for name, field in type(self).model_fields.items():
            value = getattr(self, name)
            inner = {f"[{at}]": each for at, each in enumerate(value)} if isinstance(value, list) else {"": value}
            for index, each in inner.items():
                if isinstance(each, SaveObject):
                    yield from each.unknown_keys(f"{place}{field.alias}{index}.")
