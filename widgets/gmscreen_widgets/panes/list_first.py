"""The arrangement of a pane whose list may be empty."""

from gmscreen.views.context import ViewContext
from gmscreen.views.slots import Pane
from gmscreen_widgets.cards.arrangement import Column

from .usual import WIDE, lists_and_details


def list_and_selection(context: ViewContext, pane: Pane, shares: tuple[int, int, int]) -> list[Column]:
    """With nothing to go beside them, the lists have the whole width. A narrow terminal is shared evenly."""
    columns = lists_and_details(context, pane, shares if context.width >= WIDE else (1, 1, 1))
    if context.selected or any(context.fill(pane.details)) or any(context.fill(pane.extras)):
        return columns
    return columns[:1]
