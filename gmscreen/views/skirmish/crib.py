"""The board's rules, in place of a fight's."""

from collections.abc import Iterator

from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills

from .listing import as_list
from .map import as_map


@fills(slots.FIGHT_RULES, alone=lambda context: as_list(context) or as_map(context))
def of_the_board(context: ViewContext) -> Iterator[str]:
    if as_list(context):
        yield from ("skirmish.board", "skirmish.targets", "skirmish.noise")
