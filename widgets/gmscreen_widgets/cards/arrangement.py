"""Sharing a pane's room among its cards."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from gmscreen.views.cards import Card

from .listing import Listing

BORDER = 2
MARGINS = 4
"""A card's border and the cell inside it, on both sides."""
FEWEST_ROWS = 3


class Column(NamedTuple):
    cards: Iterable[Card]
    share: int = 1
    """Of the width that the columns with a `width` leave."""
    width: int = 0


class Placed(NamedTuple):
    card: Card
    region: Region
    listing: Listing


ListRows = Callable[[Card, int, int], Listing]
"""Gives a card's rows for an inner width and height."""


def widths_of(columns: Sequence[Column], total: int) -> list[int]:
    spare = max(0, total - sum(column.width for column in columns))
    shares = sum(column.share for column in columns if not column.width)
    widths = []
    for column in columns:
        if column.width:
            widths.append(column.width)
            continue
        widths.append(spare * column.share // shares)
        spare -= widths[-1]
        shares -= column.share
    return widths


def stacked(cards: Iterable[Card], area: Region, list_rows: ListRows) -> list[Placed]:
    """One under another, filling the area. A card with no rows is left out, and so is an optional one with no room."""
    inner_width = max(1, area.width - MARGINS)
    wanted: dict[Card, int] = {}
    for card in cards:
        if card.grows:
            wanted[card] = card.least_rows + BORDER
        elif rows := list_rows(card, inner_width, area.height - BORDER).rows:
            wanted[card] = len(rows) + BORDER
    heights = _heights(_those_that_fit(wanted, area.height), area.height)
    placed = []
    y = area.y
    for card, height in heights.items():
        room = height if card.grows else area.height
        listing = list_rows(card, inner_width, max(1, room - BORDER))
        placed.append(Placed(card, Region(area.x, y, area.width, height), listing))
        y += height
    return placed


def _those_that_fit(wanted: dict[Card, int], room: int) -> dict[Card, int]:
    """An optional card is shown whole, and only in room that the others do not want."""
    needed = {card: height for card, height in wanted.items() if not card.optional}
    while len(needed) > 1 and sum(min(height, FEWEST_ROWS + BORDER) for height in needed.values()) > room:
        needed.popitem()
    spare = room - sum(needed.values())
    for card, height in wanted.items():
        if card.optional and height <= spare:
            needed[card] = height
            spare -= height
    return {card: height for card, height in wanted.items() if card in needed}


def _heights(wanted: dict[Card, int], room: int) -> dict[Card, int]:
    """Where they do not fit, the longest give way and scroll. Spare room goes to those that grow, or to the last."""
    heights = dict(wanted)
    takers = [card for card in wanted if card.grows] or list(wanted)[-1:]
    if sum(wanted.values()) > room:
        most = max(
            (each for each in range(room + 1) if sum(min(height, each) for height in wanted.values()) <= room),
            default=room,
        )
        heights = {card: min(height, most) for card, height in wanted.items()}
        takers = [card for card in wanted if wanted[card] > most]
    for turn in range(room - sum(heights.values()) if takers else 0):
        heights[takers[turn % len(takers)]] += 1
    return heights
