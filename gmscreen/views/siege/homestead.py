"""Land for a homestead, among the locations of the World pane."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted
from gmscreen.rules.siege.story.homestead import Homestead, site_at, works_needed
from gmscreen.rules.siege.world import Place
from gmscreen.views.common.world import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row


def _is_on_offer(context: ViewContext, place: Place) -> bool:
    game = context.game
    return bool(site_at(game, place)) and not game.find(Place, game.one(Homestead).chosen)


@fills(slots.LOCATION_NOTES)
def land_or_homestead(context: ViewContext, place: Place) -> Iterator[Line]:
    if place.id == context.game.one(Homestead).chosen:
        yield line(("homestead", "good"))
    elif _is_on_offer(context, place):
        yield line(("land", "good"))


@fills(slots.LOCATION_DETAILS, 20)
def work_to_do(context: ViewContext, place: Place) -> Iterator[Row]:
    site = site_at(context.game, place)
    if site and _is_on_offer(context, place):
        for work in works_needed(context.game, site):
            yield from fact(context, counted(work.days, "action"), work.name)


@fills(slots.LOCATION_KEYS, 5)
def settling_key(context: ViewContext, place: Place) -> Iterator[Action]:
    if _is_on_offer(context, place):
        yield Action("enter", "settle here", f"settle {named(context, place)}")
