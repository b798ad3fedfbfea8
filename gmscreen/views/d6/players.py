"""What the players see of a d6 sheet."""

from collections.abc import Iterable

from gmscreen.rules.d6.sheet import Sheet
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line

from .sheet import hit_points


@fills(slots.PLAYERS_GLANCE, 10)
def public_hit_points(context: ViewContext, who: Sheet) -> Iterable[Line]:
    return hit_points(context, who)
