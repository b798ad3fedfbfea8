"""The Projects pane."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .list_first import list_and_selection


def columns(context: ViewContext) -> list[Column]:
    return list_and_selection(context, slots.PROJECTS, (4, 6, 3))
