"""The World pane: a list that stays in one place, and the rest of the width for what is selected."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .merging import at_most
from .usual import lists_and_details

NARROWEST_LIST, WIDEST_LIST = 32, 52
SHORT = 22
"""Below this height, each column is one card."""
ROWS_A_CARD = 6


def columns(context: ViewContext) -> list[Column]:
    lists, *others = lists_and_details(context, slots.WORLD)
    list_width = min(WIDEST_LIST, max(NARROWEST_LIST, context.width // 3))
    most = 1 if context.height < SHORT else context.height // ROWS_A_CARD
    first = Column(at_most(most, lists.cards, "World" if most == 1 else "More"), width=list_width)
    return [first, *(Column(at_most(most, column.cards)) for column in others)]
