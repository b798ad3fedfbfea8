"""The Projects pane."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import WIDE, lists_and_details


def columns(context: ViewContext) -> list[Column]:
    if context.width < WIDE:
        return lists_and_details(context, slots.PROJECTS)
    return lists_and_details(context, slots.PROJECTS, (4, 6, 3))
