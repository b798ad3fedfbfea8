"""The numbers of the rules, as a campaign's house rules leave them."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any, ClassVar, TypeVar, cast

from pydantic import ConfigDict, JsonValue

from .things import Single, Value


class Entry(Value):
    """A part of a table. In TOML its field names have hyphens."""

    model_config = ConfigDict(alias_generator=lambda field: field.rstrip("_").replace("_", "-"))


class Table(Entry):
    """One TOML file. Its house keys are `prefix.field...`, and files may share a prefix."""

    file: ClassVar[str]
    prefix: ClassVar[str]

    @classmethod
    def owns(cls, key: str) -> bool:
        prefix, _, rest = key.partition(".")
        return prefix == cls.prefix and any(rest.partition(".")[0] == f.alias for f in cls.model_fields.values())


class House(Single):
    noun = "house"
    rules: Mapping[str, JsonValue] = {}


T = TypeVar("T", bound=Table)


class Library:
    """Validates each table when it is first wanted, and again only when a house rule changes."""

    def __init__(self, read: Callable[[str], dict[str, Any]]) -> None:
        self.read = read
        self._rules: Mapping[str, JsonValue] = {}
        self._tables: dict[type[Table], Table] = {}

    def table(self, kind: type[T], rules: Mapping[str, JsonValue]) -> T:
        if rules is not self._rules:
            if rules != self._rules:
                self._tables = {}
            self._rules = rules
        if kind not in self._tables:
            self._tables[kind] = kind.model_validate(self.raw(kind, rules))
        return cast("T", self._tables[kind])

    def raw(self, kind: type[Table], rules: Mapping[str, JsonValue]) -> dict[str, Any]:
        own = {key: value for key, value in rules.items() if kind.owns(key)}
        data = deepcopy(self.read(kind.file)) if own else self.read(kind.file)
        for key, value in own.items():
            *parents, leaf = key.split(".")[1:]
            place = data
            for parent in parents:
                if not isinstance(place.get(parent), dict):
                    place[parent] = {}
                place = place[parent]
            place[leaf] = deepcopy(value)
        return data


def flattened(data: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    """Each house key under the prefix, with its value."""
    for key, value in data.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}.{key}")
        else:
            yield f"{prefix}.{key}", value
