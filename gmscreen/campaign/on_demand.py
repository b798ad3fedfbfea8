"""What stays in the file until it is wanted: long texts, and the things that are loaded on demand."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import blake2b

from gmscreen.rules.kernel import Id, Thing
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.store.database import Database
from gmscreen.store.errors import Damaged
from gmscreen.store.journal import Journal, Records

TEXT = "text"
"""The noun of a text's record."""


class StoredThings:
    def __init__(self, database: Database, journal: Journal, classes: Mapping[str, type[Thing]]) -> None:
        self.database = database
        self.journal = journal
        self.classes = classes

    def record(self, id: Id) -> Thing | None:
        with self.database.transaction(writes=False):
            return self._thing(id, self.journal.record(id))

    def records_of(self, noun: str) -> list[Thing]:
        with self.database.transaction(writes=False):
            records = self.journal.records_of(noun)
        return [thing for id, data in records.items() if (thing := self._thing(id, data))]

    def _thing(self, id: Id, data: str | None) -> Thing | None:
        try:
            return self.classes[noun_of(id)].model_validate_json(data) if data else None
        except ValueError as error:
            raise Damaged(self.database.path) from error


class StoredTexts:
    """See `Texts`. Each is a record that no ruling lists among its changes, so a replay still finds it."""

    def __init__(self, database: Database, journal: Journal) -> None:
        self.database = database
        self.journal = journal
        self._waiting: dict[str, str] = {}
        """By key, those that are not in the file yet."""
        self._used: set[str] = set()
        """Those of them that the present command has kept or read."""

    def keep(self, text: str) -> str:
        if not text:
            return ""
        key = blake2b(text.encode(), digest_size=16).hexdigest()
        self._waiting[key] = text
        self._used.add(key)
        return key

    def has(self, key: str) -> bool:
        return not key or key in self._waiting or self._stored(key) is not None

    def read(self, key: str) -> str:
        if not key:
            return ""
        if key in self._waiting:
            self._used.add(key)
            return self._waiting[key]
        if (data := self._stored(key)) is None:
            raise Damaged(self.database.path)
        return str(json.loads(data))

    def _stored(self, key: str) -> str | None:
        with self.database.transaction(writes=False):
            return self.journal.record(f"{TEXT}:{key}")

    @contextmanager
    def for_one_command(self) -> Iterator[None]:
        """What the command keeps and does not save is dropped. An editor's text waits for another try."""
        earlier = set(self._waiting)
        self._used = set()
        try:
            yield
        finally:
            self._waiting = {key: text for key, text in self._waiting.items() if key in earlier}
            self._used = set()

    def unsaved(self) -> Records:
        return {Id(f"{TEXT}:{key}"): json.dumps(self._waiting[key], ensure_ascii=False) for key in sorted(self._used)}

    def mark_saved(self) -> None:
        for key in self._used:
            del self._waiting[key]
        self._used.clear()
