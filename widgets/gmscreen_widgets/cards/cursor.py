"""The selection in one column of cards."""

from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.views.rows import Row

from .arrangement import BORDER, Placed

NO_ROW = -1


class Stop(NamedTuple):
    """A row that can be selected, or with `NO_ROW` a whole card that can be scrolled or opened."""

    card: int
    row: int


def _stops_in(index: int, placed: Placed) -> list[Stop]:
    card, region, listing = placed
    if card.subject:
        return []
    if listing.selectable:
        return [Stop(index, row) for row in listing.selectable]
    if card.opens or len(listing) > region.height - BORDER:
        return [Stop(index, NO_ROW)]
    return []


class Cursor:
    def __init__(self) -> None:
        self.cards: Sequence[Placed] = ()
        self.stops: list[Stop] = []
        self.at = 0
        """An index into the stops."""
        self.chosen = ""
        """The key that the GM selected. Until there is one, the leading row is selected, or else the first."""
        self._leader = ""

    def load(self, cards: Sequence[Placed]) -> None:
        """Keep the selection on the same row or, if that is gone, at the same place."""
        if cards is self.cards:
            return
        self.cards = cards
        self.stops = [stop for index, placed in enumerate(cards) for stop in _stops_in(index, placed)]
        leaders = (each.listing.rows[row].key for each in cards for row in each.listing.leaders)
        leader = next(filter(None, leaders), "")
        if leader and leader != self._leader:
            self.chosen = ""
        self._leader = leader
        self._find()

    def choose(self, key: str) -> None:
        self.chosen = key
        self._find()

    def _find(self) -> None:
        wanted = self.chosen or self._leader
        if not wanted:
            self.at = 0
            return
        same = (index for index, stop in enumerate(self.stops) if self.key_at(stop) == wanted)
        self.at = next(same, max(0, min(self.at, len(self.stops) - 1)))

    def key_at(self, stop: Stop) -> str:
        card, _, listing = self.cards[stop.card]
        if stop.row == NO_ROW:
            return f"card {card.name}"
        return listing.rows[stop.row].key

    @property
    def stop(self) -> Stop | None:
        return self.stops[self.at] if self.stops else None

    @property
    def placed(self) -> Placed | None:
        return self.cards[self.stop.card] if self.stop else None

    @property
    def row(self) -> Row | None:
        if not self.stop or self.stop.row == NO_ROW:
            return None
        return self.cards[self.stop.card].listing.rows[self.stop.row]

    @property
    def key(self) -> str:
        return self.row.key if self.row else ""

    @property
    def has_leader(self) -> bool:
        return bool(self._leader)

    def select(self, stop: Stop) -> None:
        self.at = self.stops.index(stop)
        self.chosen = self.key_at(stop)

    def move(self, steps: int) -> None:
        """At the top, the selection stays there as rows are added above it."""
        if not self.stops:
            return
        self.at = max(0, min(len(self.stops) - 1, self.at + steps))
        if self.at == 0 and not self._leader:
            self.chosen = ""
        else:
            self.chosen = self.key_at(self.stops[self.at])
