"""Where a chart's marks go: as the shapes of a picture, or as bars of text."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from gmscreen.views.lines import bar, text_of
from gmscreen.views.story import Chart

WIDTH, HEIGHT = 420, 190
LEFT, RIGHT, TOP, BOTTOM = 30, 72, 14, 24
MOST_LABELS, TEXT_BAR = 14, 10


class Mark(NamedTuple):
    x: float
    y: float
    day: int
    value: int
    remark: str


class Plot(NamedTuple):
    chart: Chart
    marks: list[Mark]
    labelled: bool
    """Whether there is room to write each value by its mark."""
    bar_width: float
    days: list[tuple[float, int]]
    levels: list[tuple[float, int, str]]


def _top(chart: Chart) -> int:
    return max(10, *chart.values.values(), *(lowest * 5 // 4 for lowest in chart.tiers.values()))


def reading(chart: Chart, day: int, before: int | None) -> int | None:
    """A day's value, given that of the latest earlier day."""
    return chart.values.get(day, None if chart.nightly else before)


def by_day(charts: Sequence[Chart], days: Sequence[int] = ()) -> dict[int, list[int | None]]:
    """Each chart's value on these days, and on every day on which one of them has news."""
    table: dict[int, list[int | None]] = {}
    row: list[int | None] = [None] * len(charts)
    for day in sorted({*days, *(day for chart in charts for day in chart.values)}):
        row = table[day] = [reading(chart, day, before) for chart, before in zip(charts, row, strict=True)]
    return table


def plots(charts: Sequence[Chart]) -> list[Plot]:
    """All over the same days, so that they can be read against each other."""
    days = [day for chart in charts for day in chart.values]
    return [_plot(chart, range(min(days), max(days) + 1)) for chart in charts]


def _plot(chart: Chart, days: range) -> Plot:
    slot, top, few = (WIDTH - LEFT - RIGHT) / len(days), _top(chart), len(days) <= MOST_LABELS

    def x(day: int) -> float:
        return round(LEFT + (day - days[0] + 0.5) * slot, 1)

    def y(value: int) -> float:
        return round(HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * value / top, 1)

    eves = days if few else [day - 1 for day in chart.values]
    values = {day: value for day, [value] in by_day([chart], eves).items() if value is not None}
    marks = [Mark(x(day), y(value), day, value, chart.remarks.get(day, "")) for day, value in values.items()]
    levels = [(y(lowest), lowest, name) for name, lowest in chart.tiers.items()] or [(y(0), 0, ""), (y(top), top, "")]
    ticks = [(x(day), day) for day in days[:: 1 if few else ceil(len(days) / 7)]]
    return Plot(chart, marks, few, round(max(1, min(26, slot * 0.7)), 1), ticks, levels)


def text_bars(charts: Sequence[Chart]) -> list[tuple[int, list[str]]]:
    """One row for each day with news, and in it one bar for each chart."""
    tops = [_top(chart) for chart in charts]

    def drawn(at: int, day: int, value: int | None) -> str:
        remark = f", {charts[at].remarks[day]}" if day in charts[at].remarks else ""
        return "" if value is None else f"{text_of(bar(value, tops[at], TEXT_BAR))} {value}{remark}"

    return [(day, [drawn(at, day, value) for at, value in enumerate(row)]) for day, row in by_day(charts).items()]
