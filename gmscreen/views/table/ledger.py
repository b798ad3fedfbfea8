"""On a tall terminal, how the selected item's count has moved."""

from collections.abc import Iterator
from fractions import Fraction

from gmscreen.rules.kernel import number
from gmscreen.rules.table.stock import Item

from ..lines import cell
from ..rows import BLANK, Row, heading, row
from ..slots import Look, fills

MOST = 8


def _count(image: str | None) -> Fraction:
    return Item.model_validate_json(image).count if image else Fraction()


@fills("stock.side", 95, tall=True)
def comings_and_goings(look: Look) -> Iterator[Row]:
    if not (item := look.thing(Item)):
        return
    referee = look.game.referee
    yield from (BLANK, heading("Lately", item.name))
    for entry, change in referee.changes_to([item.id], MOST):
        if moved := _count(change.after) - _count(change.before):
            [ruling] = referee.rulings(1, upto=entry)
            yield row(
                cell(f"Day {ruling.day} {ruling.time}", 14, "dim"),
                cell("+" * (moved > 0) + number(moved), 7, "good" if moved > 0 else "warn", right=True),
                f"  {ruling.line}",
            )
