"""On a tall terminal, how the selected item's count has moved."""

from collections.abc import Iterator
from fractions import Fraction

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel import number
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import cell
from gmscreen.views.rows import BLANK, Row, heading, row

MOST = 8


def _count(image: str | None) -> Fraction:
    return Item.model_validate_json(image).count if image else Fraction()


@fills(slots.STOCK.side, 95, tall=True)
def comings_and_goings(context: ViewContext) -> Iterator[Row]:
    if not (item := context.thing(Item)):
        return
    campaign = context.game.campaign
    yield from (BLANK, heading("Lately", item.name))
    for entry, change in campaign.changes_to([item.id], MOST):
        if moved := _count(change.after) - _count(change.before):
            [ruling] = campaign.rulings(1, upto=entry)
            yield row(
                cell(f"Day {ruling.day} {ruling.time}", 14, "dim"),
                cell("+" * (moved > 0) + number(moved), 7, "good" if moved > 0 else "warn", right=True),
                f"  {ruling.line}",
            )
