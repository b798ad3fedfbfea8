"""Several cards as one that scrolls, where each would be left with too few rows or none."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import BLANK, Row, heading

LEAST_ROWS = 8


def at_most(context: ViewContext, most: int, cards: Iterable[Card], title: str = "") -> list[Card]:
    """The last card takes in those that are too many, each under its title. Without a `title` it keeps its own."""
    cards = list(cards)
    most = max(1, most)
    while len(cards) > most and _is_empty(context, cards[most - 1]):
        del cards[most - 1]
    if len(cards) <= most:
        return cards
    first = cards[most - 1]
    merged = [card for card in cards[most - 1 :] if not card.optional]
    title = title or first.title
    rows = partial(_under_titles, cards=merged, title=title)
    name = " and ".join(card.name for card in merged)
    return [*cards[: most - 1], Card(name, title, rows, detail=first.detail, grows=True, least_rows=LEAST_ROWS)]


def _is_empty(context: ViewContext, card: Card) -> bool:
    return not card.grows and next(iter(card.rows(context)), None) is None


def _under_titles(context: ViewContext, cards: Sequence[Card], title: str) -> Iterator[Row]:
    sections = [(card, rows) for card in cards if (rows := list(card.rows(context)))]
    roomy = sum(len(rows) + 2 for _, rows in sections) <= context.height + 1
    for index, (card, rows) in enumerate(sections):
        if index and roomy:
            yield BLANK
        if card.title != title:
            yield heading(card.title)
        yield from rows
