"""The Clock pane."""

from gmscreen.views import slots
from gmscreen.views.common.clock.pane import ROOMY
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column


def columns(context: ViewContext) -> list[Column]:
    """The large clock needs its width, so there is no third column. The extras go where there is room for them."""
    pane = slots.CLOCK
    lists, details, extras = (list(context.fill(slot)) for slot in (pane.lists, pane.details, pane.extras))
    if context.height < ROOMY:
        return [Column(lists), Column([*details, *extras])]
    growing_last = sorted([*lists, *extras], key=lambda card: card.grows)
    return [Column(growing_last, 4), Column(details, 5)]
