"""The arrangement that most panes have."""

from gmscreen.views.context import ViewContext
from gmscreen.views.slots import Pane
from gmscreen_widgets.cards.arrangement import Column

WIDE = 112
"""From this width there is room for three columns."""


def lists_and_details(context: ViewContext, pane: Pane, shares: tuple[int, int, int] = (1, 1, 1)) -> list[Column]:
    """Its lists, then its details, then its extras: in a third column if there is room, or else under the details."""
    lists, details, extras = (list(context.fill(slot)) for slot in (pane.lists, pane.details, pane.extras))
    if extras and context.width >= WIDE:
        return [Column(lists, shares[0]), Column(details, shares[1]), Column(extras, shares[2])]
    return [Column(lists, shares[0]), Column([*details, *extras], shares[1])]
