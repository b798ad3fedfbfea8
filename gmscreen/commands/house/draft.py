"""Changing house rules: any number of changes are drafted, then checked and adopted together."""

from collections.abc import Iterator
from typing import Any

from pydantic import JsonValue, ValidationError

from gmscreen.commands.paths.reading import worded
from gmscreen.rules.kernel import Game, Named, Refusal, RulesFile, Singleton, listed
from gmscreen.rules.kernel.game import Last
from gmscreen.rules.kernel.refusal import fault_message
from gmscreen.rules.kernel.registry.rules_files import House, children_of, flattened

from .keys import ABSENT, no_such_key, reached, sections, shapes_along, under, value_of
from .shapes import ValueShape, fitted

MOST_RULES = 5000
MOST_SAID = 40


class Draft:
    """Each rule is one value or one whole list, so that it stays true when a table gains a key."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.rules: dict[str, JsonValue] = dict(game.one(House).rules)

    def set(self, key: str, value: Any) -> None:
        shapes = shapes_along(self.game, key)
        value = fitted(shapes[key], value, key)
        if whole := _list_around(shapes, key):
            self._set_within(whole, key, value)
        else:
            self._put(key, value)

    def reset(self, key: str) -> None:
        """Put back what was shipped at and under a key. What was added there goes."""
        if value_of(self.game, key) is ABSENT and not any(under(each, key) for each in sections(self.game)):
            raise no_such_key(self.game, key)
        if "." in key and (whole := _list_around(shapes_along(self.game, key), key)):
            self._set_within(whole, key, value_of(self.game, key, shipped=True))
        else:
            self._drop(key)

    def _drop(self, key: str) -> None:
        self.rules = {each: value for each, value in self.rules.items() if not under(each, key)}

    def _put(self, key: str, value: Any) -> None:
        if isinstance(value, dict):
            if not value and value_of(self.game, key) in (ABSENT, None) and not any(under(k, key) for k in self.rules):
                self.rules[key] = {}
            for name, item in value.items():
                self._put(f"{key}.{name}", item)
            return
        if value is None:
            self._drop(key)
        self.rules[key] = value
        if len(self.rules) > MOST_RULES:
            raise Refusal(f"A campaign has at most {MOST_RULES:,} house rules, and {key} is one too many.")

    def _set_within(self, whole: str, key: str, value: Any) -> None:
        present = self.rules.get(whole, value_of(self.game, whole))
        self.rules[whole] = _with(present, key.removeprefix(f"{whole}.").split("."), value, key)

    def adopt(self) -> None:
        """Make these the campaign's house rules, if every table is still sound with them."""
        game, house = self.game, self.game.one(House)
        keys = [key for key in {**house.rules, **self.rules} if house.rules.get(key, ...) != self.rules.get(key, ...)]
        kinds = [kind for kind in game.rulebook.rules_files if any(map(kind.owns, keys))]
        before = [game.loader.values(kind, house.rules) for kind in kinds]
        for kind in kinds:
            self._check(kind, [key for key in keys if kind.owns(key)])
        house.rules = self.rules
        after = [game.loader.values(kind, house.rules) for kind in kinds]
        house.rules = {key: value for key, value in self.rules.items() if not self._as_shipped(key, value)}
        changes = [each for k, *both in zip(kinds, before, after, strict=True) for each in altered(k.prefix, *both)]
        for key, _, now in changes:
            if now is ABSENT and (user := _named_by(game, key.rpartition(".")[2])):
                game.require(False, f"{key} is in use, by {user}: take it out of play first.", "table.house")
        for change in changes[:MOST_SAID]:
            game.say(_said(*change), "table.house")
        if not 0 < len(changes) <= MOST_SAID:
            game.say(f"And {len(changes) - MOST_SAID} more." if changes else "The house rules were so already.")

    def _as_shipped(self, key: str, value: Any) -> bool:
        return bool(value == value_of(self.game, key, shipped=True))

    def _check(self, kind: type[RulesFile], keys: list[str]) -> None:
        try:
            kind.model_validate(self.game.loader.raw(kind, self.rules))
        except ValidationError as error:
            raise Refusal(_fault(error, kind.prefix, keys)) from None


def _with(held: Any, steps: list[str], value: Any, key: str) -> Any:
    """A list or a table with one value inside it changed, added, or taken out if it is `ABSENT`."""
    if not steps:
        return value
    step, inner = steps[0], _with(reached(held, steps[:1]), steps[1:], value, key)
    if isinstance(held, dict) or not step.isdecimal():
        table = {**(held if isinstance(held, dict) else {}), step: inner}
        return {name: each for name, each in table.items() if each is not ABSENT}
    items = held if isinstance(held, list) else []
    if int(step) > len(items) + 1:
        raise Refusal(f"{key} skips a number: the next free one is {len(items) + 1}.")
    return [each for each in [*items[: int(step) - 1], inner, *items[int(step) :]] if each is not ABSENT]


def _list_around(shapes: dict[str, ValueShape], key: str) -> str:
    return next((place for place, shape in shapes.items() if shape.form == "list" and place != key), "")


def _fault(error: ValidationError, prefix: str, keys: list[str]) -> str:
    first, *_ = faults = error.errors()
    steps = [prefix, *(str(step + 1 if isinstance(step, int) else step) for step in first["loc"])]
    if first["type"] == "missing":
        lacking = [f["loc"][-1] for f in faults if f["type"] == "missing" and f["loc"][:-1] == first["loc"][:-1]]
        return f"{'.'.join(steps[:-1])} is new, so it needs {listed(lacking)} too."
    message = fault_message(error)
    place = ".".join(steps)
    within = [key for key in keys if under(key, place)]
    return f"{within[0] if len(within) == 1 else place}: {message.removesuffix('.')}."


def altered(key: str, before: Any, after: Any) -> Iterator[tuple[str, Any, Any]]:
    """Each house key with its two values, where they differ. What one side lacks comes whole."""
    if before != after:
        old, new = children_of(before), children_of(after)
        if old is None or new is None:
            yield key, before, after
        else:
            for name in {**old, **new}:
                yield from altered(f"{key}.{name}", old.get(name, ABSENT), new.get(name, ABSENT))


def _said(key: str, before: Any, after: Any) -> str:
    if after is ABSENT:
        return f"House rule {key} is removed."
    if before is ABSENT:
        return f"House rule {key} is added: {_brief(after)}."
    return f"House rule {key}: {_brief(before)} → {_brief(after)}."


def _brief(value: Any) -> str:
    text = worded(value).removesuffix(".")
    return text if len(text) <= 200 else f"{text[:199]}…"


def _named_by(game: Game, entry: str) -> str:
    """What in the campaign still goes by an entry of a table, and would be left pointing at nothing."""
    for kind in game.rulebook.classes.values():
        if kind.noun not in (House.noun, Last.noun) and not kind.on_demand and not entry.isdecimal():
            for thing in [game.one(kind)] if issubclass(kind, Singleton) else game.all(kind):
                held = flattened(thing.model_dump(mode="json", exclude={"name"}), "")
                if any(entry in key.split(".") or entry in (v if isinstance(v, list) else [v]) for key, v in held):
                    return thing.name if isinstance(thing, Named) else f"the {kind.noun}"
    return ""
