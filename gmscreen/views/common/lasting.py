"""How long the stock will last, at the side of the Stock pane."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.supply_forecast import STAPLES, first_in_words, in_days, supply_forecasts
from gmscreen.rules.kernel import number
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Style, cell
from gmscreen.views.rows import BLANK, Row, heading, paragraph, row


@fills(slots.STOCK.side, 10)
def how_long_it_lasts(context: ViewContext) -> Iterator[Row]:
    for place in supply_forecasts(context.game):
        yield heading("How long we last", place.team.name if place.team else "")
        for staple in STAPLES:
            days = place.days(staple)
            style: Style = "dim" if days is None else "bad" if days < 1 else "warn" if days < 3 else "good"
            working = f"  {number(place.there[staple])} at {number(round(place.daily[staple], 1))} a day"
            yield row(cell(staple.capitalize(), 6, "dim"), (f"{in_days(days):9}", style), (working, "dim"))
        if first := place.first():
            yield from paragraph(spell(first_in_words(context.game, first)), context.width, "warn", indent=2)
        yield BLANK
