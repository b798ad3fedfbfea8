"""The house rules dialog: a narrow list of tables, and their values beside it."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

WIDEST_LIST = 30


def columns(context: ViewContext) -> list[Column]:
    list_width = min(WIDEST_LIST, context.width // 3)
    return [Column(context.fill(slots.HOUSE.lists), width=list_width), Column(context.fill(slots.HOUSE.details))]
