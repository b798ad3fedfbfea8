"""The Trust pane."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .list_first import list_and_selection


def columns(context: ViewContext) -> list[Column]:
    return list_and_selection(context, slots.TRUST, (5, 6, 4))
