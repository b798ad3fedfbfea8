"""What a rule may look up across the whole log and all pages."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from gmscreen.rules.kernel.records.things import Id

from .ruling import Ruling


class SearchWord(NamedTuple):
    text: str
    names: tuple[Id, ...] = ()
    """The things that it names."""


class PageMatch(NamedTuple):
    id: Id
    title: str
    excerpt: str


class SearchIndex(Protocol):
    def public_times(self, limit: int) -> list[tuple[int, int]]:
        """The number and the real time of the newest rulings with a public part, newest first."""

    def rulings_with(self, words: Sequence[SearchWord], limit: int) -> list[Ruling]:
        """The newest that have, for each word, one that begins with it or a mention of something that it names."""

    def pages_with_threads(self, limit: int) -> list[Id]:
        """Those with an open thread, the last changed first."""

    def pages_with(self, words: Sequence[SearchWord], limit: int) -> list[PageMatch]:
        """Those with the words in their title, and then the newest of the rest."""
