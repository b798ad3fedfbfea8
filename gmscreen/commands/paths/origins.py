"""The rulings that made a value: the records that it reads are wound back, and it is worked out at each step."""

from copy import copy
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from gmscreen.rules.kernel import Game, Id, Refusal, Singleton, Thing
from gmscreen.rules.kernel.records.state import State, noun_of

from .reading import ValuePath, plain, value_at

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Singleton)
MOST_FOUND = 100
MOST_WEIGHED = 2000
"""Of the rulings that changed a record which the value reads."""


class Origin(NamedTuple):
    number: int
    before: Any
    after: Any


class Origins(NamedTuple):
    found: list[Origin]
    """Newest first."""
    whole: bool
    """Whether they go back to the beginning."""


class _Watched(State):
    """The same things, with a note of which are read: an id, or `noun:` for all of a kind."""

    def __init__(self, state: State) -> None:
        self.__dict__.update(state.__dict__)
        self.read: set[str] = set()

    def find(self, id: Id) -> Thing | None:
        if f"{noun_of(id)}:" not in self.read:
            self.read.add(id)
        return super().find(id)

    def all(self, kind: type[T]) -> list[T]:
        self.read.add(f"{kind.noun}:")
        return super().all(kind)

    def one(self, kind: type[S]) -> S:
        self.read.add(kind.noun)
        return super().one(kind)


def origins(game: Game, place: ValuePath) -> Origins:
    value_at(game, place)
    watched, watcher = _Watched(game.state), copy(game)
    watcher.state, watcher.all, watcher.one = watched, watched.all, watched.one
    while True:
        game.state.begin()
        try:
            if found := _wind_back(game, watcher, watched.read, place):
                return found
        finally:
            game.state.roll_back()


def _wind_back(game: Game, watcher: Game, read: set[str], place: ValuePath) -> Origins | None:
    """None if the value once read a record that it does not read now: that one must be wound back too."""
    after, found = _value(watcher, place), list[Origin]()
    records = set(read)
    steps = groupby(game.campaign.changes_to(records, MOST_WEIGHED), key=lambda numbered: numbered[0])
    for weighed, (number, changes) in enumerate(steps, 1):
        for _, change in changes:
            game.state.restore(change.id, change.before)
        before = _value(watcher, place)
        if read != records:
            return None
        if before != after:
            found.append(Origin(number, before, after))
        if len(found) == MOST_FOUND or weighed == MOST_WEIGHED:
            return Origins(found, whole=False)
        after = before
    return Origins(found, whole=True)


def _value(game: Game, place: ValuePath) -> Any:
    """None while there was no such thing or value."""
    owner = game.state.find(place.owner.id) if place.owner else None
    try:
        return plain(game, value_at(game, place._replace(owner=owner))) if owner or not place.owner else None
    except Refusal:
        return None
