"""What the players see of a d6 sheet."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import Sheet

from ..lines import Line
from ..slots import Look, fills
from .sheet import hit_points


@fills("players.glance", 10)
def public_hit_points(look: Look, who: Sheet) -> Iterator[Line]:
    return hit_points(look, who)
