"""The Stock pane: the base's supplies and stock, then what is elsewhere, then the selected item."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .merging import at_most
from .usual import lists_and_details

VERY_WIDE = 160
ROWS_A_CARD = 5


def columns(context: ViewContext) -> list[Column]:
    """On a very wide terminal, the selected item has a column of its own."""
    lists, details, *extras = lists_and_details(context, slots.STOCK)
    lists = Column(at_most(context, context.height // ROWS_A_CARD, lists.cards))
    item = [card for card in details.cards if card.name == "item"]
    if context.width < VERY_WIDE or extras:
        return [lists, details, *extras]
    return [lists, Column([card for card in details.cards if card not in item]), Column(item)]
