"""Pieces that the cores' sheets share: a gauge as a row, scores as a table, and the party's side by side."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from rich.cells import cell_len

from gmscreen.rules.common.people.party import party
from gmscreen.views.cards import Card, Gauge
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import LABEL, editing, revealing
from gmscreen.views.lines import Line, Span, bar, cell, flowed, line
from gmscreen.views.rows import Action, Row

from .short_names import short_name

ROWS_OF_A_WHOLE_SHEET = 34
FIGURE = 6
LONGEST_BAR = 40
WIDEST_COLUMN = 7
SHORTEST_NAME = 6
MOST_TO_COMPARE = 12


def in_brief(context: ViewContext) -> bool:
    """Whether a sheet is only being read, and in too little room for a row to each value."""
    return context.skimmed and context.height < ROWS_OF_A_WHOLE_SHEET


def gauge_row(context: ViewContext, gauge: Gauge, key: str, actions: Sequence[Action], note: Line = ()) -> Row:
    """Its bar takes the width, so that those of a sheet line up. The note is for where room is left after that."""
    figure = cell(gauge.text, max(FIGURE, len(gauge.text) + 1), "strong", right=True)
    room = context.width - LABEL - len(figure[0])
    drawn = bar(gauge.value, gauge.most, max(1, min(room, LONGEST_BAR)), gauge.style)
    if room <= LONGEST_BAR + FIGURE:
        note = ()
    return Row(line(cell(gauge.label, LABEL, "dim"), drawn, figure, note), key, actions)


def value_keys(context: ViewContext, path: str, value: object, *more: Action) -> list[Action]:
    """The keys that edit and reveal a value, with further ones straight after Enter."""
    enter, *nudges = editing(path, value)
    return [enter, *more, *nudges, revealing(context, path)]


def score_table(context: ViewContext, scores: Mapping[str, Span]) -> Iterator[Row]:
    """Two rows: the names, and each one's figure beneath it."""
    width = min(WIDEST_COLUMN, (context.width + 1) // len(scores))
    if width <= len("Str"):
        yield from labelled_figures(context, scores)
        return
    yield Row(line(("".join(name.ljust(width) for name in scores).rstrip(), "dim")))
    *others, (last, last_style) = scores.values()
    yield Row(line(*((f"{text:>3}".ljust(width), style) for text, style in others), (f"{last:>3}", last_style)))


def labelled_figures(context: ViewContext, figures: Mapping[str, Span]) -> Iterator[Row]:
    """`Dodge 6  Move 20 ft`, as many to a row as fit."""
    pairs = (line((f"{label} ", "dim"), figure) for label, figure in figures.items())
    return map(Row, flowed(pairs, context.width))


def side_by_side(title: str, columns: Sequence[str], figures: Callable[[ViewContext, Any], Sequence[Span]]) -> Card:
    """A row of figures for each survivor. It is left out unless there are a few to compare, and room for them."""
    return Card(title.lower(), title, partial(_compared, columns=columns, figures=figures), optional=True)


def _compared(
    context: ViewContext, columns: Sequence[str], figures: Callable[[ViewContext, Any], Sequence[Span]]
) -> Iterator[Row]:
    people = party(context.game)
    widths = [len(column) + 1 for column in columns]
    spare = context.width - sum(widths)
    if not 1 < len(people) <= MOST_TO_COMPARE or spare < SHORTEST_NAME:
        return
    names = min(spare, max(cell_len(who.name) for who in people))
    padding = min(WIDEST_COLUMN, (spare - names) // len(columns))

    def aligned(spans: Sequence[Span]) -> Line:
        pairs = zip(spans, widths, strict=True)
        return line(*(cell(text, width + padding, style, right=True) for (text, style), width in pairs))

    yield Row(line(" " * names, aligned([(column, "dim") for column in columns])))
    for who in people:
        yield Row(line(cell(short_name(who.name, names), names), aligned(figures(context, who))))
