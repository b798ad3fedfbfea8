"""The Fight pane while a skirmish board is open: the map or the list of pieces, the turn, and the selected piece."""

from gmscreen.rules.skirmish.board.pieces import Piece
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.skirmish.beside_map import (
    cursor_card,
    figures_and_legend_card,
    figures_card,
    legend_card,
    scenery_card,
    zombies_card,
)
from gmscreen.views.skirmish.map import has_room_for_legend
from gmscreen.views.skirmish.map_view import map_view
from gmscreen.views.skirmish.sheets import board_card, sheet_card
from gmscreen.views.skirmish.showing import as_map
from gmscreen.views.skirmish.turn import SHORT_PANE, turn_card
from gmscreen_widgets.cards.arrangement import Column

TWO_BESIDE_THE_MAP = 62
"""From this width beside the map, the selected piece has a column of its own."""
TALL_PANE = 44
"""From this height, that column has room for the scenery too."""


def columns(context: ViewContext) -> list[Column]:
    if as_map(context):
        return _map_columns(context)
    details = [turn_card(context), sheet_card(context.thing(Piece))]
    if not context.skimmed or not context.thing(Piece):
        details.append(board_card())
    return [Column(context.fill(slots.FIGHT.lists), 3), Column(details, 2)]


def _map_columns(context: ViewContext) -> list[Column]:
    """With one column beside the map, the selected piece's values take it over while they have the keys."""
    view = map_view(context)
    the_map = Column(context.fill(slots.FIGHT.lists), width=view.card_width)
    play = [turn_card(context), cursor_card(view)]
    values = [sheet_card(view.selected), board_card()]
    two_columns = context.width - view.card_width >= TWO_BESIDE_THE_MAP
    if context.height < SHORT_PANE:
        play.append(figures_and_legend_card(view))
    else:
        play += [figures_card(view), zombies_card(view)]
        if two_columns and context.height >= TALL_PANE:
            values.insert(1, scenery_card(view))
        else:
            play.append(scenery_card(view))
        if not has_room_for_legend(view, context):
            play.append(legend_card(view))
    if two_columns:
        return [the_map, Column(play, 4), Column(values, 3)]
    return [the_map, Column(play if context.skimmed else values)]
