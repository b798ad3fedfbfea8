"""This core's rules, where they take the place of the shared ones under a pane."""

from collections.abc import Iterator

from gmscreen.views import slots
from gmscreen.views.common.crib import of_projects, of_the_stock
from gmscreen.views.context import ViewContext, fills


@fills(slots.PROJECTS_RULES, replaces=of_projects)
def siege_projects(context: ViewContext) -> Iterator[str]:
    yield from ("siege.projects", "siege.garden")


@fills(slots.STOCK_RULES, replaces=of_the_stock)
def siege_stock(context: ViewContext) -> Iterator[str]:
    yield from ("siege.rations", "siege.inventory", "siege.crafting")
