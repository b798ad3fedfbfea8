"""How long the food and water will last, as gauges above the stock."""

from collections.abc import Iterator
from fractions import Fraction

from gmscreen.rules.common.stock.supply_forecast import (
    STAPLES,
    Staple,
    SupplyForecast,
    first_in_words,
    in_days,
    supply_forecasts,
)
from gmscreen.rules.kernel import number
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Style, bar, cell, line
from gmscreen.views.rows import BLANK, Row, heading, paragraph

from .pane import counts_supplies

WEEK = 7
ROWS_FOR_A_PLACE = 6


def days_style(days: Fraction) -> Style:
    if days < 1:
        return "bad"
    if days < 3:
        return "warn"
    return "good"


@fills(slots.STOCK.lists, 5)
def supplies_card(context: ViewContext) -> Iterator[Card]:
    yield Card("supplies", "How long we last", _forecasts)


def _forecasts(context: ViewContext) -> Iterator[Row]:
    """Where food and water are not counted, there is nothing to show until someone suffers for it."""
    places = list(supply_forecasts(context.game))
    if not counts_supplies(context.game) and not any(place.limits for place in places):
        return
    roomy = 2 * ROWS_FOR_A_PLACE * len(places) <= context.height
    for index, place in enumerate(places):
        if index and roomy:
            yield BLANK
        if place.team:
            yield heading(place.team.name)
        elif len(places) > 1:
            yield heading("At the base")
        for staple in STAPLES:
            yield from _gauge(context, place, staple, roomy=roomy)
        if first := place.first():
            yield from paragraph(spell(first_in_words(context.game, first)), context.width, "warn", indent=2)


def _gauge(context: ViewContext, place: SupplyForecast, staple: Staple, *, roomy: bool) -> Iterator[Row]:
    """A full bar is a week, with a gap after each day."""
    days = place.days(staple)
    if days is None:
        return
    style = days_style(days)
    label = line(cell(staple.capitalize(), 6, "strong"), cell(in_days(days), 11, style))
    working = f"{number(place.there[staple])} at {number(round(place.daily[staple], 1))} a day"
    yield Row(line(label, (working, "dim")))
    if roomy:
        yield Row(bar(int(days * 10), WEEK * 10, context.width, style, marks=range(10, WEEK * 10, 10)))
