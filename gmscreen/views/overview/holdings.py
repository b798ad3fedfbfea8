"""Trust, projects and supplies."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.stock.supply_forecast import STAPLES, in_days, supply_forecasts
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Game, fold, number
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.stock.pane import counts_supplies
from gmscreen.views.context import ViewContext
from gmscreen.views.gritty.projects import project_rows
from gmscreen.views.gritty.trust import group_keys, group_line
from gmscreen.views.lines import Style, bar, cell, flowed, line
from gmscreen.views.rows import Row

MOST_ROWS = 5
DAYS_OF_A_FULL_BAR = 7
SHORTEST_ITEM = 6


def _first(rows: list[Row]) -> Iterator[Row]:
    if len(rows) <= MOST_ROWS:
        yield from rows
    else:
        yield from rows[: MOST_ROWS - 1]
        yield Row(line((f"and {len(rows) - MOST_ROWS + 1} more", "dim")))


def trust_card() -> Card:
    return Card("trust", "Trust", _groups, opens=slots.TRUST)


def _groups(context: ViewContext) -> Iterator[Row]:
    groups = context.game.all(Group)
    return _first([Row(partial(group_line, context, it), it.id, partial(group_keys, context, it)) for it in groups])


def projects_card() -> Card:
    return Card("projects", "Projects", _projects, opens=slots.PROJECTS)


def _projects(context: ViewContext) -> Iterator[Row]:
    under_way = [each for each in context.game.all(Project) if not each.done]
    return _first(project_rows(context, under_way))


def supplies_card() -> Card:
    return Card("supplies", "Supplies", supply_gauges, opens=slots.STOCK)


def supply_gauges(context: ViewContext) -> Iterator[Row]:
    if not counts_supplies(context.game) or not (place := next(supply_forecasts(context.game), None)):
        return
    for staple in STAPLES:
        days = place.days(staple)
        if days is None:
            continue
        style: Style = "good"
        if days < 1:
            style = "bad"
        elif days < 3:
            style = "warn"
        gauge = bar(int(days * 10), DAYS_OF_A_FULL_BAR * 10, max(4, context.width - 21), style)
        count = cell(number(place.there[staple]), 4, "strong", right=True)
        yield Row(line(cell(staple.capitalize(), 5), count, " ", gauge, " ", (in_days(days), style)))


def stock_cards(context: ViewContext) -> Iterator[Card]:
    """What else is at the base, in whatever room the column has left."""
    if any(_other_items(context.game)):
        yield Card("stock", "In stock", _stock, grows=True, least_rows=2, opens=slots.STOCK)


def _other_items(game: Game) -> Iterator[Item]:
    return (item for item in game.all(Item) if not item.holder and fold(item.name) not in STAPLES)


def _stock(context: ViewContext) -> Iterator[Row]:
    items = islice(_other_items(context.game), context.height * context.width // SHORTEST_ITEM)
    lines = flowed((line((number(item.count), "strong"), f" {item.name}") for item in items), context.width, " · ")
    return map(Row, lines[: context.height])
