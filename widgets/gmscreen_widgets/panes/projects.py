"""The Projects pane."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import lists_and_details


def columns(context: ViewContext) -> list[Column]:
    return lists_and_details(context, slots.PROJECTS, (4, 6, 3))
