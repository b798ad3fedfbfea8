"""A fighter's chances against each of the nearest opponents."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.rules.kernel import Person, percent
from gmscreen.views.common.people.short_names import short_name
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import LABEL
from gmscreen.views.lines import Line, bar, cell, line, width_of
from gmscreen.views.rows import Action, Row

SHORTEST_NAME = 8
SHORTEST_BAR, LONGEST_BAR = 5, 20
PERCENT = len("100% ")


class TargetChance(NamedTuple):
    """An opponent, and the chance of hitting them."""

    who: Person
    chance: Fraction
    keys: Sequence[Action]
    note: Line = ()


def most_targets(context: ViewContext) -> int:
    """They take up to a quarter of the height, and leave the rest to the sheet."""
    return max(3, min(8, context.height // 4))


def target_rows(context: ViewContext, label: str, targets: Sequence[TargetChance]) -> Iterator[Row]:
    """A row for each: the chance, the name, a bar where there is room, and the note."""
    if not targets:
        return
    notes = max(width_of(target.note) for target in targets)
    room = context.width - LABEL - PERCENT - notes - 1
    names = min(max(cell_len(target.who.name) for target in targets), max(room, SHORTEST_NAME))
    bar_width = min(LONGEST_BAR, room - names - 1)
    for place, target in enumerate(targets):
        spans = line(
            cell("" if place else label, LABEL, "dim"),
            cell(f"{percent(target.chance)} ", PERCENT, "strong", right=True),
            cell(short_name(target.who.name, names), names + 1),
        )
        if bar_width >= SHORTEST_BAR:
            spans = line(spans, bar(round(target.chance * 100), 100, bar_width), " ")
        yield Row(line(spans, target.note), f"at {target.who.id}", target.keys)
