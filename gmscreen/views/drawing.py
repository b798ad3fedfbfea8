"""Pictures made of text: large figures, scales and charts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from gmscreen.views.players.numerals import large

from .lines import Line, Style, bar, cell, chart, line, padded, width_of

WIDEST_COLUMN = 18
_HALF_BLOCKS = {"  ": " ", "█ ": "▀", " █": "▄", "██": "█"}


class Bar(NamedTuple):
    """One column of a chart."""

    value: int
    label: str
    style: Style


def numerals(text: str, scale: int) -> list[str]:
    """Large figures. Each of their dots is `scale` cells wide, and half as many rows high."""
    dots = []
    for row in large(text, huge=True):
        dots += ["".join(dot * scale for dot in row[::2])] * scale
    if len(dots) % 2:
        dots.append(" " * len(dots[0]))
    pairs = zip(dots[::2], dots[1::2], strict=True)
    return ["".join(_HALF_BLOCKS[upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs]


def centred(spans: Line, width: int) -> Line:
    return line(" " * ((width - width_of(spans)) // 2), spans)


def along(pieces: Iterable[tuple[int, Line]], width: int, gap: int = 1) -> Line:
    """Each piece at its own cell. One that would run into an earlier piece, or off the end, is left out."""
    kept: list[tuple[int, int, Line]] = []
    for start, spans in pieces:
        end = start + width_of(spans)
        is_clear = all(end + gap <= other_start or other_end + gap <= start for other_start, other_end, _ in kept)
        if is_clear and start >= 0 and end <= width:
            kept.append((start, end, spans))
    result: Line = ()
    used = 0
    for start, end, spans in sorted(kept):
        result = line(result, " " * (start - used), spans)
        used = end
    return result


def tiered_gauge(value: int, most: int, starts: Mapping[str, int], width: int, style: Style) -> list[Line]:
    """A gauge, and under it the name of each tier where that tier starts. The present one stands out."""
    ordered = sorted(starts, key=lambda name: starts[name])
    reached = [name for name in ordered if starts[name] <= value] or ordered[:1]
    ends = [*(tier_cell(starts[name], most, width) - 1 for name in ordered[1:]), width]
    names = []
    for name, end in zip(ordered, ends, strict=True):
        start = tier_cell(starts[name], most, width)
        names.append((start, line(cell(name.capitalize(), end - start, style if name == reached[-1] else "dim"))))
    return [bar(value, most, width, style, list(starts.values())), along(names, width)]


def tier_cell(start: int, most: int, width: int) -> int:
    """Where a tier begins on a gauge: just after its gap."""
    if not start:
        return 0
    return start * width // most + 1


def column_chart(bars: Sequence[Bar], width: int, height: int, most: int, *, with_values: bool = False) -> list[Line]:
    """Columns spread across the width, and under them as many of their labels as fit.

    `with_values` adds a row, so that each column can have its value on top.
    """
    each = min(width, WIDEST_COLUMN * len(bars)) / len(bars)
    has_gaps = each >= 3 and (height > 2 or with_values)
    if has_gaps:
        each = int(each)  # Gaps between the columns look right only if they are all alike.
    starts = [int(place * each) for place in range(len(bars) + 1)]
    rows = chart([column.value for column in bars], height, most)
    if with_values:
        rows.insert(0, " " * len(bars))
    lines = []
    for row, under in zip(rows, [*rows[1:], "█" * len(bars)], strict=True):
        pieces = []
        for place, column in enumerate(bars):
            room = starts[place + 1] - starts[place]
            text = row[place] * (int(each) - 1 if has_gaps else room)
            is_just_above = row[place] == " " and under[place] != " "
            if with_values and is_just_above:
                text = str(column.value)
            pieces.append(cell(text, room, column.style))
        lines.append(line(*pieces))
    labels = [(start, line((column.label, "dim"))) for start, column in zip(starts, bars, strict=False)]
    ends_first = [*labels[:1], *labels[-1:], *labels[1:-1]]
    return [*lines, along(ends_first, width)]


def beside_numerals(text: str, scale: int, style: Style, indent: int, lines: Sequence[Line]) -> list[Line]:
    """Large figures in the first `indent` cells, and the lines to their right."""
    figures = numerals(text, scale)
    rows = zip(figures, padded(lines, len(figures)), strict=True)
    return [line(cell(figure, indent, style), beside) for figure, beside in rows]
