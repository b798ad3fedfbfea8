"""The party side by side, for a tall terminal."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Person
from gmscreen.views.context import TALL, ViewContext
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.rows import BLANK, Row

MOST = 9


def roll_call(
    context: ViewContext, title: str, columns: Sequence[str], figures: Callable[[Any], Sequence[object]]
) -> Iterator[Row]:
    """A row of figures for each survivor, where there are few enough to compare."""
    people, widths = party(context.game), [max(4, len(column) + 1 + (" " in column)) for column in columns]
    room = min(20, context.width - sum(widths))
    if context.height < TALL or not 0 < len(people) <= MOST or room < len(title):
        return

    def own(who: Person) -> Line:
        cells = (cell(each, width, right=True) for each, width in zip(figures(who), widths, strict=True))
        return line(cell(who.name, room), *cells)

    heads = (cell(column, width, "dim", right=True) for column, width in zip(columns, widths, strict=True))
    yield from (BLANK, Row(line(cell(title, room, "title"), *heads)))
    yield from (Row(partial(own, who)) for who in people)
