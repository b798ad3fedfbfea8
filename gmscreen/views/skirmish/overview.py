"""The board on the Overview: the whole map, and the figures on it."""

from collections.abc import Iterator

from gmscreen.rules.skirmish.board.basics import is_open, pieces
from gmscreen.rules.skirmish.board.pieces import Figure
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Row

from .drawing import whole_map
from .sheets import figure_states, summary

LEAST_MAP_ROWS = 10


@fills(slots.OVERVIEW.details)
def the_map(context: ViewContext) -> Iterator[Card]:
    if is_open(context.game) and any(piece.spot for piece in pieces(context.game)):
        yield Card("map", "Map", _map, grows=True, least_rows=LEAST_MAP_ROWS, optional=True, opens=slots.FIGHT)


def _map(context: ViewContext) -> Iterator[Row]:
    ruler, *lines = whole_map(context.game, context.width, context.height, public=False)
    yield Row(ruler, key="map")
    yield from map(Row, lines)


@fills(slots.OVERVIEW.lists)
def the_figures(context: ViewContext) -> Iterator[Card]:
    if is_open(context.game):
        yield Card("figures", "Figures", _figures, optional=True, opens=slots.FIGHT)


def _figures(context: ViewContext) -> Iterator[Row]:
    game = context.game
    for figure in game.all(Figure):
        yield Row(summary(game, figure, figure_states(game, figure)))
