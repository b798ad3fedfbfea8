"""While a fight is on, every pane lists the key that passes the turn."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Action


@fills(slots.NEXT_KEYS, 80)
def the_next_turn(context: ViewContext) -> Iterator[Action]:
    if fighting(context.game):
        yield Action("space", "next turn")
