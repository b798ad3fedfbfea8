"""Looking things up across the whole log and all pages."""

from collections.abc import Callable, Sequence

from sqlalchemy import Boolean, text

from gmscreen.rules.kernel import Id
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.kernel.search_index import PageMatch, SearchWord

from .database import Database
from .rows import ruling_from
from .search_schema import HAS_THREADS, MENTION, PAGE

_SHORTEST_START = 2
"""A shorter word is matched only whole: too many begin with one letter."""

_PUBLIC_TIMES = """SELECT number, real_time FROM tags JOIN rulings ON number = ruling
WHERE name = 'rule public' AND ruling <= ? ORDER BY ruling DESC LIMIT ?"""
_RULINGS = text(
    """SELECT *, EXISTS (SELECT 1 FROM rulings AS later WHERE later.number = rulings.number + 1
                         AND later.replaces AND later.number <= :head) AS replaced
    FROM rulings
    WHERE number IN (SELECT rowid FROM log_search WHERE log_search MATCH :query AND rowid <= :head
                     ORDER BY rowid DESC LIMIT :limit)
    ORDER BY number DESC"""
).columns(replaces=Boolean)
_WITH_THREADS = f"SELECT id FROM records WHERE {HAS_THREADS} ORDER BY revision DESC LIMIT ?"
_PAGES = """SELECT rowid, title, snippet(page_search, 1, '', '', '…', 32) FROM page_search
WHERE page_search MATCH ? ORDER BY rowid DESC LIMIT ?"""


def _phrase(typed: str) -> str:
    """In quotes, nothing that was typed is an operator."""
    return '"' + typed.replace('"', '""') + '"'


def _query(words: Sequence[SearchWord]) -> str:
    """Every word: as the start of a word, or as a mention of one of the things that it names."""
    clauses = []
    for word in words:
        typed = _phrase(word.text)
        if len(word.text) >= _SHORTEST_START:
            typed += "*"
        mentions = [_phrase(MENTION + id) for id in word.names]
        clauses.append(f"({' OR '.join([typed, *mentions])})")
    return " AND ".join(clauses)


class StoredIndex:
    """See `SearchIndex`."""

    def __init__(self, database: Database, head: Callable[[], int]) -> None:
        self.database = database
        self.head = head

    def public_times(self, limit: int) -> list[tuple[int, int]]:
        with self.database.transaction(writes=False):
            return self.database.driver.execute(_PUBLIC_TIMES, (self.head(), limit)).fetchall()

    def rulings_with(self, words: Sequence[SearchWord], limit: int) -> list[Ruling]:
        values = {"query": _query(words), "head": self.head(), "limit": limit}
        with self.database.transaction(writes=False):
            return [ruling_from(row) for row in self.database.connection.execute(_RULINGS, values)]

    def pages_with_threads(self, limit: int) -> list[Id]:
        with self.database.transaction(writes=False):
            return [Id(id) for (id,) in self.database.driver.execute(_WITH_THREADS, (limit,))]

    def pages_with(self, words: Sequence[SearchWord], limit: int) -> list[PageMatch]:
        found: dict[int, PageMatch] = {}
        with self.database.transaction(writes=False):
            for query in f"title: ({_query(words)})", _query(words):
                if len(found) < limit:
                    for serial, title, excerpt in self.database.driver.execute(_PAGES, (query, limit)):
                        found.setdefault(serial, PageMatch(Id(f"{PAGE}{serial}"), title, excerpt))
        return list(found.values())[:limit]
