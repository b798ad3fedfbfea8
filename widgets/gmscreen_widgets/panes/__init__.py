"""A file for each pane: which cards it has, and where they go at each size."""

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.skirmish.showing import shows_board
from gmscreen_widgets.cards.arrangement import Column
from gmscreen_widgets.panes import (
    board,
    clock,
    fight,
    house,
    log,
    meters,
    overview,
    party,
    projects,
    siege,
    stock,
    trust,
    world,
)

_COLUMNS = {
    slots.OVERVIEW: overview.columns,
    slots.PARTY: party.columns,
    slots.CLOCK: clock.columns,
    slots.METERS: meters.columns,
    slots.TRUST: trust.columns,
    slots.PROJECTS: projects.columns,
    slots.SIEGE: siege.columns,
    slots.FIGHT: fight.columns,
    slots.STOCK: stock.columns,
    slots.WORLD: world.columns,
    slots.LOG: log.columns,
    slots.HOUSE: house.columns,
}


def columns_of(pane: slots.Pane, context: ViewContext) -> list[Column]:
    """`context` has the size of the whole pane."""
    if pane is slots.FIGHT and shows_board(context):
        return board.columns(context)
    return _COLUMNS[pane](context)
