"""What the players last knew of each value that was changed in secret.

A value is one field of a record, one key of a field that is a mapping, or a whole record that was made or removed.
It is withheld until its ruling is revealed, or an open ruling changes it.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from pydantic import ValidationError

from gmscreen.rules.kernel.records.differences import Difference, differences
from gmscreen.rules.kernel.records.state import Change, noun_of
from gmscreen.rules.kernel.records.things import Id, Singleton, Thing, Value
from gmscreen.rules.kernel.registry.decorators import on

from .game import Game
from .signals import RulingMade
from .text import fold

T = TypeVar("T", bound=Thing)
WHOLE = ""
"""In place of a field, for a record that was made, removed or replaced."""
NEVER_WITHHELD = ("clock", "fight", "other-fight", "secrets", "withheld")
"""The table has one time and one turn order: stale ones would contradict each open ruling. The rest is bookkeeping."""


class WithheldValue(Value):
    known: Any
    """What the players last knew, as JSON. None for a record or a key that was not there."""
    actual: Any
    since: int
    """The first ruling whose change to it the players do not know."""


Fields = Mapping[str, WithheldValue]


class Withheld(Singleton):
    noun = "withheld"
    records: Mapping[Id, Fields] = {}
    """By record, and then by field, oldest first."""


# For the rules


@contextmanager
def secretly(game: Game, when: bool = True) -> Iterator[None]:
    """Keep from the players what is said inside, and what is changed."""
    if not when:
        yield
        return
    outer, game.secret = game.secret, True
    try:
        with withheld_unless_told(game, even_if_told=True):
            yield
    finally:
        game.secret = outer


@contextmanager
def withheld_unless_told(game: Game, *, even_if_told: bool = False) -> Iterator[None]:
    """Withhold what is changed inside, if all that is said of it is for the GM alone."""
    first_part, earlier = len(game.parts), game.one(Withheld).records
    game.state.begin()
    try:
        yield
        said = game.parts[first_part:]
        if even_if_told or (said and not any(part.public for part in said)):
            for change in list(game.state.changes()):
                _withhold(game, change, earlier.get(change.id, {}))
    finally:
        game.state.keep()


def is_secret_entry(game: Game, thing: Thing, field: str, entry: Value) -> bool:
    """Whether one entry of a list, such as a trauma, was put there in secret."""
    value = game.one(Withheld).records.get(thing.id, {}).get(field)
    return value is not None and entry.model_dump(mode="json") not in value.known


def as_known(game: Game, thing: T) -> T:
    """A copy as the players last knew it. It is the thing itself if they know all of it, or nothing."""
    fields = game.one(Withheld).records.get(thing.id)
    known = _known_thing(game, thing.id, fields) if fields else None
    return cast("T", known or thing)


def withheld_of(game: Game, kind: type[T]) -> Iterator[T]:
    """Each thing of a kind that was made, changed or removed in secret."""
    for id, fields in game.one(Withheld).records.items():
        if noun_of(id) == kind.noun:
            yield cast("T", game.state.find(id) or _known_thing(game, id, fields))


def is_withheld(game: Game, thing: Thing, field: str) -> bool:
    return field in game.one(Withheld).records.get(thing.id, {})


# For the players' view


@contextmanager
def last_known(game: Game) -> Iterator[None]:
    """Inside, the campaign is as the players last knew it. Whatever is changed inside is dropped."""
    game.state.begin()
    try:
        for id, fields in game.one(Withheld).records.items():
            game.state.put(id, _known_thing(game, id, fields))
        yield
    finally:
        game.state.roll_back()


# Revealing


def forget(game: Game, id: Id, field: str | None = None) -> None:
    """Stop withholding one value of a record, or all of them."""
    fields = game.one(Withheld).records.get(id, {})
    _store(game, id, {name: value for name, value in fields.items() if field not in (None, name)})
    _forget_if_impossible(game, id)


def disclose(game: Game, number: int) -> None:
    """Let the players know each value as one ruling left it. What later secret rulings did stays withheld."""
    for change in game.campaign.changes_of(number):
        fields = dict(game.one(Withheld).records.get(change.id, {}))
        before, after = _parsed(change.before), _parsed(change.after)
        for field, value in list(fields.items()):
            told = _read(after, field)
            if value.since <= number and told != _read(before, field):
                fields[field] = value.but(known=told, since=number + 1)
        _store(game, change.id, fields)
        _forget_if_impossible(game, change.id)


@on(RulingMade)
def open_changes_become_known(game: Game, event: RulingMade) -> None:
    if not game.one(Withheld).records:
        return
    for change in event.changes:
        before, after = _parsed(change.before), _parsed(change.after)
        if fields := game.one(Withheld).records.get(change.id):
            _store(game, change.id, _still_withheld(fields, after))
            _forget_if_impossible(game, change.id)
        if after and not before and change.id not in game.one(Withheld).records and not after.get("hidden"):
            _forget_removed_namesakes(game, after)
        if before and after and before.get("hidden") and not after["hidden"]:
            _forget_references(game, change.id)


def _forget_removed_namesakes(game: Game, made: dict[str, Any]) -> None:
    """A new stack of food takes the place of one that ran out in secret."""

    def identity(image: dict[str, Any]) -> tuple[str, str, Any]:
        return noun_of(image["id"]), fold(image.get("name", "")), image.get("holder")

    for id, fields in game.one(Withheld).records.items():
        if WHOLE in fields and fields[WHOLE].actual is None and identity(fields[WHOLE].known) == identity(made):
            forget(game, id)


def _forget_references(game: Game, revealed: Id) -> None:
    """With a thing, the players learn what points at it: who is in a team, or what someone carries."""
    for id, fields in game.one(Withheld).records.items():
        for field, value in fields.items():
            if json.dumps(revealed) in json.dumps(value.actual):
                forget(game, id, field)


def _forget_if_impossible(game: Game, id: Id) -> None:
    """Old and new values may not fit together, as when full HP is openly set below the HP that was known."""
    try:
        if fields := game.one(Withheld).records.get(id):
            _known_thing(game, id, fields)
    except ValidationError:
        forget(game, id)


# Keeping the list


def _withhold(game: Game, change: Change, earlier: Fields) -> None:
    """`earlier` is what was withheld before the change. A secret within this one may have undone some of that."""
    if noun_of(change.id) in NEVER_WITHHELD or game.state.classes[noun_of(change.id)].on_demand:
        return
    before, after = _parsed(change.before), _parsed(change.after)
    fields = _still_withheld({**earlier, **game.one(Withheld).records.get(change.id, {})}, before, after)
    if WHOLE in fields:
        fields[WHOLE] = fields[WHOLE].but(actual=after)
    elif _replaced_by_a_hidden_one(change, before, after):
        fields[WHOLE] = WithheldValue(known=before, actual=after, since=game.campaign.next_number())
    else:
        for each in differences([change]):
            if each.field in fields:
                fields[each.field] = fields[each.field].but(actual=each.after)
            elif not _covered_by_hiding(each, after or before):
                number = game.campaign.next_number()
                fields[each.field] = WithheldValue(known=each.before, actual=each.after, since=number)
    if after is None and WHOLE not in fields:
        fields = {}
    _store(game, change.id, fields)


def _replaced_by_a_hidden_one(change: Change, before: Any, after: Any) -> bool:
    """As when a secret run takes the place of an open one. Merely to hide something takes effect at once."""
    return "hidden" in change.fields and len(change.fields) > 1 and after["hidden"] and not before["hidden"]


def _covered_by_hiding(difference: Difference, image: dict[str, Any]) -> bool:
    """What has its own `hidden` flag is shown as it is, when that is lifted."""
    made = difference.field == WHOLE and difference.before is None
    return bool(image.get("hidden")) or difference.field == "hidden" or (made and "hidden" in image)


def _still_withheld(fields: Fields, *images: Any) -> dict[str, WithheldValue]:
    """Those that are still as the secret left them, in one of these images of their record."""
    if WHOLE in fields:
        return dict(fields) if fields[WHOLE].actual in images else {}
    if images[0] is None:
        return {}
    kept = {}
    for field, value in fields.items():
        now = _read(images[0], field)
        if any(_read(image, field) == value.actual for image in images):
            kept[field] = value
        elif (added := _appended(value)) and isinstance(now, list):
            kept[field] = value.but(known=[entry for entry in now if entry not in added], actual=now)
    return kept


def _appended(value: WithheldValue) -> list[Any]:
    """What was added in secret to the end of a list. An open change to the rest of the list does not show it."""
    known, actual = value.known, value.actual
    if isinstance(known, list) and isinstance(actual, list) and actual[: len(known)] == known:
        return actual[len(known) :]
    return []


def _store(game: Game, id: Id, fields: Fields) -> None:
    withheld = game.one(Withheld)
    if WHOLE in fields and fields[WHOLE].known is None and fields[WHOLE].actual is None:
        fields = {}
    differing = {field: value for field, value in fields.items() if value.known != value.actual}
    if differing == withheld.records.get(id, {}):
        return
    records = {**withheld.records, id: differing}
    if not differing:
        del records[id]
    withheld.records = records


# Records as JSON


def _parsed(image: str | None) -> Any:
    return json.loads(image) if image else None


def _read(image: Any, field: str) -> Any:
    for key in _keys(field):
        image = image.get(key) if isinstance(image, dict) else None
    return image


def _keys(field: str) -> Iterable[str]:
    return field.split(".", 1) if field else ()


def _known_thing(game: Game, id: Id, fields: Fields) -> Thing | None:
    thing = game.state.find(id)
    image = thing.model_dump(mode="json") if thing else None
    for field, value in reversed(list(fields.items())):
        name, _, key = field.partition(".")
        if field == WHOLE:
            image = value.known
        elif image is not None and key:
            entries = {**(image[name] or {}), key: value.known}
            if value.known is None:
                del entries[key]
            image = {**image, name: entries}
        elif image is not None:
            image = {**image, name: value.known}
    if image is None:
        return None
    return game.state.classes[noun_of(id)].model_validate_json(json.dumps(image))
