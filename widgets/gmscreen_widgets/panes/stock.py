"""The Stock pane: the base's supplies and stock, then what is elsewhere, then the selected item."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import lists_and_details

VERY_WIDE = 160


def columns(context: ViewContext) -> list[Column]:
    """The selected item alone has a third column only on a very wide terminal."""
    lists, *others = lists_and_details(context, slots.STOCK)
    cards = [card for column in others for card in column.cards]
    if context.width < VERY_WIDE and all(card.name == "item" for card in others[-1].cards):
        return [lists, Column(cards)]
    return [lists, *others]
