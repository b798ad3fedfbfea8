"""A campaign's things in memory, with savepoints whose cost follows the change."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar, cast

from .things import Id, Singleton, Thing

T = TypeVar("T", bound=Thing)
S = TypeVar("S", bound=Singleton)
X = TypeVar("X")


class Snapshot(NamedTuple):
    """A thing as a savepoint found it. It has no fields if it was not there."""

    thing: Thing
    fields: dict[str, Any] | None


class Change(NamedTuple):
    """One record before and after a ruling, as JSON."""

    id: Id
    before: str | None
    after: str | None
    fields: tuple[str, ...]


def noun_of(id: str) -> str:
    return id.partition(":")[0]


def _serial(entry: tuple[Id, Thing]) -> int:
    return int(entry[0].partition(":")[2] or 0)


class State:
    def __init__(self, classes: Mapping[str, type[Thing]]) -> None:
        self.classes = classes
        self.dirty: set[Id] = set()
        """What has changed since this was last cleared."""
        self._shelves: dict[str, dict[Id, Thing]] = defaultdict(dict)
        self._cached: dict[Hashable, object] = {}
        self._unsorted: set[str] = set()
        self._savepoints: list[dict[Id, Snapshot]] = []

    def cached(self, key: Hashable, work: Callable[[], X]) -> X:
        """Something worked out from the state, and kept under a key until the state changes."""
        if key not in self._cached:
            self._cached[key] = work()
        return cast("X", self._cached[key])

    def find(self, id: Id) -> Thing | None:
        return self._shelves[noun_of(id)].get(id)

    def all(self, kind: type[T]) -> list[T]:
        """Oldest first."""
        if kind.noun in self._unsorted:
            self._unsorted.remove(kind.noun)
            self._shelves[kind.noun] = dict(sorted(self._shelves[kind.noun].items(), key=_serial))
        return cast("list[T]", list(self._shelves[kind.noun].values()))

    def one(self, kind: type[S]) -> S:
        thing = self._shelves[kind.noun].get(cast("Id", kind.noun))
        if thing is None:
            self._shelve(thing := self.classes[kind.noun].model_construct(id=Id(kind.noun)))  # Builds no validator.
        return cast("S", thing)

    def put(self, id: Id, thing: Thing | None) -> None:
        """Add, replace or (with None) remove the thing with this id."""
        self._cached.clear()
        present = self.find(id)
        if present is None and issubclass(kind := self.classes[noun_of(id)], Singleton):
            present = self.one(kind)
        if present is not None and thing is not None:
            present.become(thing)
        elif present is not None:
            self._touch(present)
            del self._shelves[present.noun][id]
        elif thing is not None:
            self._savepoints[-1].setdefault(id, Snapshot(thing, None))
            self.dirty.add(id)
            self._shelve(thing)

    def restore(self, id: Id, image: str | None) -> None:
        """Make a thing match its stored image."""
        self.put(id, None if image is None else self.classes[noun_of(id)].model_validate_json(image))

    def begin(self) -> None:
        self._savepoints.append({})

    def keep(self) -> None:
        """End the newest savepoint, and keep what was done since."""
        kept = self._savepoints.pop()
        if self._savepoints:
            for id, was in kept.items():
                self._savepoints[-1].setdefault(id, was)

    def roll_back(self) -> None:
        if self._savepoints[-1]:
            self._cached.clear()
        for id, (thing, fields) in self._savepoints.pop().items():
            if fields is None:
                self._shelves[thing.noun].pop(id, None)
            else:
                thing.__dict__.update(fields)
                self._shelve(thing)

    def changes(self) -> Iterator[Change]:
        """What differs from the newest savepoint. Each new image is proved to load again."""
        for id, (thing, fields) in self._savepoints[-1].items():
            now = self.find(id)
            before = None if fields is None else thing.model_copy(update=fields).model_dump_json()
            after = None if now is None else now.model_validate_json(now.model_dump_json()).model_dump_json()
            if before != after:
                differing = (f for f, value in (fields or {}).items() if now and now.__dict__[f] != value)
                yield Change(id, before, after, tuple(differing))

    def _shelve(self, thing: Thing) -> None:
        shelf = self._shelves[thing.noun]
        if shelf and thing.id not in shelf and _serial(next(reversed(shelf.items()))) > _serial((thing.id, thing)):
            self._unsorted.add(thing.noun)
        shelf[thing.id] = thing
        thing.watch(self._touch)

    def _touch(self, thing: Thing) -> None:
        self._cached.clear()
        self.dirty.add(thing.id)
        if thing.id not in self._savepoints[-1]:
            self._savepoints[-1][thing.id] = Snapshot(thing, dict(thing.__dict__))
