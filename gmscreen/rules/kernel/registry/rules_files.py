"""The numbers of the rules, as a campaign's house rules leave them."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from functools import cache
from typing import Any, ClassVar, TypeVar, cast

from pydantic import ConfigDict, JsonValue

from gmscreen.rules.kernel.records.things import Singleton, Value


class RulesSection(Value):
    """A part of a rules file. In TOML its field names have hyphens."""

    model_config = ConfigDict(alias_generator=lambda field: field.rstrip("_").replace("_", "-"))

    def __hash__(self) -> int:
        """By identity, so that a cache can be keyed on it. The loader keeps one until a house rule changes."""
        return id(self)


class RulesFile(RulesSection):
    """One TOML file. Its house keys are `prefix.field...`, and files may share a prefix."""

    file: ClassVar[str]
    prefix: ClassVar[str]

    @classmethod
    def owns(cls, key: str) -> bool:
        return ".".join(key.split(".", 2)[:2]) in _sections(cls)


@cache
def _sections(kind: type[RulesFile]) -> frozenset[str]:
    return frozenset(f"{kind.prefix}.{field.alias}" for field in kind.model_fields.values())


class House(Singleton):
    noun = "house"
    rules: Mapping[str, JsonValue] = {}


T = TypeVar("T", bound=RulesFile)


@cache
def _shipped(kind: type[RulesFile], read: Callable[[str], dict[str, Any]]) -> RulesFile:
    """A file that no house rule changes is the same for every campaign."""
    return kind.model_validate(read(kind.file))


class RulesLoader:
    """Validates each rules file when it is first wanted, and again only when one of its house rules changes."""

    def __init__(self, read: Callable[[str], dict[str, Any]]) -> None:
        self.read = read
        self._rules: Mapping[str, JsonValue] = {}
        self._loaded: dict[type[RulesFile], RulesFile] = {}
        self._values: dict[RulesFile, dict[str, Any]] = {}

    def load(self, kind: type[T], rules: Mapping[str, JsonValue]) -> T:
        if rules is not self._rules:
            self._use_house_rules(rules)
        if kind not in self._loaded:
            is_changed = any(map(kind.owns, rules))
            self._loaded[kind] = kind.model_validate(self.raw(kind, rules)) if is_changed else _shipped(kind, self.read)
        return cast("T", self._loaded[kind])

    def values(self, kind: type[RulesFile], rules: Mapping[str, JsonValue]) -> Mapping[str, Any]:
        """A rules file as plain values, with the defaults that it leaves out. The result is shared."""
        return self._plain(self.load(kind, rules))

    def shipped_values(self, kind: type[RulesFile]) -> Mapping[str, Any]:
        """The same with no house rules."""
        return self._plain(_shipped(kind, self.read))

    def _plain(self, file: RulesFile) -> Mapping[str, Any]:
        if file not in self._values:
            self._values[file] = file.model_dump(mode="json", by_alias=True)
        return self._values[file]

    def _use_house_rules(self, rules: Mapping[str, JsonValue]) -> None:
        for key in {*rules, *self._rules}:
            if rules.get(key, ...) != self._rules.get(key, ...):
                for kind in [kind for kind in self._loaded if kind.owns(key)]:
                    self._values.pop(self._loaded.pop(kind), None)
        self._rules = rules

    def raw(self, kind: type[RulesFile], rules: Mapping[str, JsonValue]) -> dict[str, Any]:
        """A file's values with the house rules put in, not yet validated."""
        own = {key: value for key, value in rules.items() if kind.owns(key)}
        data = self.read(kind.file)
        if own:
            data = deepcopy(data)
        for key, value in own.items():
            set_nested(data, key.split(".")[1:], value)
        return data


def set_nested(data: dict[str, Any], steps: list[str], value: Any) -> None:
    """Put a copy of a value at its place in nested dictionaries."""
    for step in steps[:-1]:
        if not isinstance(data.get(step), dict):
            data[step] = {}
        data = data[step]
    data[steps[-1]] = deepcopy(value)


def children_of(value: Any) -> Mapping[str, Any] | None:
    """What a dictionary holds by name, or a list of dictionaries or lists by number from 1.

    Anything else is one value, and gives None.
    """
    if isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
        return {str(number): item for number, item in enumerate(value, 1)}
    return value if isinstance(value, dict) else None


def flattened(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    """Each house key at or under this one, with its value."""
    if (inner := children_of(value)) is None:
        yield key, value
    else:
        for name, each in inner.items():
            yield from flattened(each, f"{key}.{name}")
