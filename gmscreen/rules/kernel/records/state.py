"""A campaign's things in memory, with savepoints whose cost follows the change."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from operator import is_
from typing import Any, NamedTuple, Protocol, TypeVar, cast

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


def _serial(id: str) -> int:
    """The number in an id. It rises with each thing that is added."""
    return int(id.partition(":")[2] or 0)


def _from_cache(cache: dict[Hashable, object], key: Hashable, work: Callable[[], X]) -> X:
    if key not in cache:
        cache[key] = work()
    return cast("X", cache[key])


class RecordReader(Protocol):
    """Where the things that are loaded on demand come from."""

    def record(self, id: Id) -> Thing | None: ...

    def records_of(self, noun: str) -> list[Thing]: ...


class State:
    def __init__(self, classes: Mapping[str, type[Thing]], reader: RecordReader | None = None) -> None:
        self.classes = classes
        self._reader = reader
        self._partly_loaded = {noun for noun, kind in classes.items() if kind.on_demand}
        self._loaded: set[Id] = set()
        """The ids of things on demand that have been read, whether or not they were there."""
        self.dirty: set[Id] = set()
        """What has changed since this was last cleared."""
        self._by_noun: dict[str, dict[str, Any]] = defaultdict(dict)
        self._cached: dict[Hashable, object] = {}
        self._cached_names: dict[Hashable, object] = {}
        self._written: dict[Id, tuple[dict[str, Any], str]] = {}
        """The fields that each thing had when `changes` last wrote it as JSON, and that JSON."""
        self._unsorted: set[str] = set()
        self._savepoints: list[dict[Id, Snapshot]] = []

    def cached(self, key: Hashable, work: Callable[[], X]) -> X:
        """Something worked out from the state, and kept under a key until the state changes."""
        return _from_cache(self._cached, key, work)

    def cached_names(self, key: Hashable, work: Callable[[], X]) -> X:
        """The same for what follows from names alone. It is kept until a thing is added, removed or renamed."""
        return _from_cache(self._cached_names, key, work)

    def _clear_caches(self) -> None:
        self._cached.clear()
        self._cached_names.clear()

    def find(self, id: Id) -> Thing | None:
        noun = noun_of(id)
        if noun in self._partly_loaded and id not in self._loaded and self._reader:
            if thing := self._reader.record(id):
                self._insert(thing)
            self._loaded.add(id)
        return self._by_noun[noun].get(id)

    def unload(self, id: Id) -> None:
        """Another program has changed a thing that is loaded on demand: read it again when it is wanted."""
        self._clear_caches()
        self._loaded.discard(id)
        self._by_noun[noun_of(id)].pop(id, None)
        self._partly_loaded.add(noun_of(id))

    def _load_all(self, noun: str, reader: RecordReader) -> None:
        for thing in reader.records_of(noun):
            if thing.id not in self._loaded:
                self._insert(thing)
                self._loaded.add(thing.id)
        self._partly_loaded.remove(noun)

    def all(self, kind: type[T]) -> list[T]:
        """Oldest first."""
        noun = kind.noun
        if noun in self._partly_loaded and self._reader:
            self._load_all(noun, self._reader)
        if noun in self._unsorted:
            self._unsorted.remove(noun)
            self._by_noun[noun] = dict(sorted(self._by_noun[noun].items(), key=lambda entry: _serial(entry[0])))
        return list(self._by_noun[noun].values())

    def one(self, kind: type[S]) -> S:
        noun = kind.noun
        things: dict[str, S] = self._by_noun[noun]
        if noun not in things:
            self._insert(self.classes[noun].model_construct(id=Id(noun)))  # Builds no validator.
        return things[noun]

    def put(self, id: Id, thing: Thing | None) -> None:
        """Add, replace or (with None) remove the thing with this id."""
        self._clear_caches()
        present = self.find(id)
        if present is None and issubclass(kind := self.classes[noun_of(id)], Singleton):
            present = self.one(kind)
        if present is not None and thing is not None:
            present.become(thing)
        elif present is not None:
            self._before_change(present, "")
            del self._by_noun[present.noun][id]
        elif thing is not None:
            self._savepoints[-1].setdefault(id, Snapshot(thing, None))
            self.dirty.add(id)
            self._insert(thing)
            if thing.on_demand:
                self._loaded.add(id)

    def restore(self, id: Id, stored: str | None) -> None:
        """Make a thing match its stored JSON, or with None remove it."""
        if stored is None:
            self.put(id, None)
        else:
            self.put(id, self.classes[noun_of(id)].model_validate_json(stored))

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
            is_still_there = self._by_noun[thing.noun].get(id) is thing
            if fields is None or not is_still_there or fields.get("name") != thing.__dict__.get("name"):
                self._cached_names.clear()
            if fields is None:
                self._by_noun[thing.noun].pop(id, None)
            else:
                thing.__dict__.update(fields)
                self._insert(thing)

    def changes(self) -> Iterator[Change]:
        """What differs from the newest savepoint. Each new record is proved to load again."""
        for id, (thing, fields) in self._savepoints[-1].items():
            now = self.find(id)
            before = after = None
            if fields is not None:
                before = self._json_as_it_was(thing, fields)
            if now is not None:
                after = now.model_validate_json(now.model_dump_json()).model_dump_json()
                self._written[id] = dict(now.__dict__), after
            if before == after:
                continue
            differing = []
            if fields and now:
                present = now.__dict__
                differing = [field for field, value in fields.items() if present[field] != value]
            yield Change(id, before, after, tuple(differing))

    def _json_as_it_was(self, thing: Thing, fields: dict[str, Any]) -> str:
        """One ruling mostly finds a thing as the one before left it."""
        written_fields, written = self._written.pop(thing.id, ({}, ""))
        if written and all(map(is_, fields.values(), written_fields.values())):
            return written
        return thing.model_copy(update=fields).model_dump_json()

    def earlier(self, kind: type[T]) -> Iterator[tuple[T, T]]:
        """Each thing of a kind that has been touched since the newest savepoint: a copy as it was, and itself."""
        for id, (thing, fields) in list(self._savepoints[-1].items()):
            if fields is not None and isinstance(thing, kind) and self.find(id) is thing:
                yield thing.model_copy(update=fields), thing

    def _insert(self, thing: Thing) -> None:
        things = self._by_noun[thing.noun]
        if things and thing.id not in things and _serial(next(reversed(things))) > _serial(thing.id):
            self._unsorted.add(thing.noun)
        things[thing.id] = thing
        thing.watch(self._before_change)

    def _before_change(self, thing: Thing, field: str) -> None:
        self._cached.clear()
        if field == "name":
            self._cached_names.clear()
        self.dirty.add(thing.id)
        if thing.id not in self._savepoints[-1]:
            self._savepoints[-1][thing.id] = Snapshot(thing, dict(thing.__dict__))
