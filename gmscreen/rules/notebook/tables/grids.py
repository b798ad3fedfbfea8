"""Finding random tables in rows and columns, whether from Markdown, a spreadsheet or plain text."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from gmscreen.rules.kernel import fold
from gmscreen.rules.kernel.dice.expression import MOST_SIDES
from gmscreen.rules.notebook.reading.markup import LineFault

from .ranges import RangeRow, dice_for, read_ranges, results_for
from .table import RandomTable, weighted

Grid = list[tuple[int, list[str]]]
"""Each row's line, and its cells as plain text."""
WEIGHT_HEADERS = ("weight", "weights", "weighting", "wt", "chance", "frequency", "odds", "probability", "%")
ROLL_HEADERS = ("roll", "rolls", "die", "dice", "range", "d")
_DICE = r"(?<!\w)\d*[dD](?:\d+|%|F\b)(?:[kd][hl]\d*)?!?(?: ?[+-] ?(?:\d*[dD])?\d+)*(?!\w)"


def dice_named(text: str) -> str:
    found = re.search(_DICE, text)
    return found[0].lower().replace(" ", "") if found else ""


def without_dice(name: str) -> str:
    """`Whispers (d10)` is called `Whispers`."""
    return re.sub(rf"[(\[](?:[Rr]oll )?{_DICE}[)\]]|^{_DICE}|{_DICE}$", "", name).strip(" :,-–—")


def heads_rolls(cell: str) -> bool:
    return bool(dice_named(cell)) or fold(cell) in ROLL_HEADERS


def tidied(grid: Grid) -> Grid:
    """With no empty row or column, and all rows as wide."""
    rows = [(line, cells) for line, cells in grid if any(cells)]
    used = sorted({at for _, cells in rows for at, cell in enumerate(cells) if cell})
    return [(line, [cells[at] if at < len(cells) else "" for at in used]) for line, cells in rows]


def tables_in_grid(grid: Grid, name: str, *, expected: bool = False) -> list[RandomTable]:
    """None if it is some other kind of table. One that is `expected`, or looks meant to be rolled, may have a fault."""
    grid = tidied(grid)
    if not grid or len(grid[0][1]) < 2:
        return []
    try:
        return _by_weights(grid, name) or _by_ranges(grid, name, expected)
    except LineFault as fault:
        return [RandomTable(name, (), line=fault.line, fault=fault.cause)]


def _by_weights(grid: Grid, name: str) -> list[RandomTable]:
    """One column is headed by a word such as `Weight`, and no column before it holds rolls."""
    for at, (line, header) in enumerate(grid):
        if read_ranges(header[0]) or (heads_rolls(header[0]) and header[1]):
            break
        column = next((column for column, cell in enumerate(header) if fold(cell) in WEIGHT_HEADERS), None)
        rows = [row for row in grid[at + 1 :] if row[1] != header and fold(row[1][0]) != "total"]
        if column is None or not rows or any(len(re.findall(r"\d+[-–]\d", cells[column])) for _, cells in rows):
            continue
        weights = [_weight(cells[column]) for _, cells in rows]
        if not any(weights) or (column and any(read_ranges(cells[0]) for _, cells in rows)):
            continue
        for (row_line, cells), weight in zip(rows, weights, strict=True):
            if weight is None:
                raise LineFault(row_line, f"'{cells[column][:40]}' is not a weight: write a number.")
        known = [weight or Fraction() for weight in weights]
        scale = lcm(*(weight.denominator for weight in known))
        if sum(known) * scale > MOST_SIDES:
            raise LineFault(line, f"the weights come to more than {MOST_SIDES:,}: use smaller whole numbers.")
        others = [other for other in range(len(header)) if other != column]
        texts = [_result(header, cells, others, row_line) for row_line, cells in rows]
        return [weighted(name, [(int(each * scale), text) for each, text in zip(known, texts, strict=True)], line)]
    return []


def _weight(cell: str) -> Fraction | None:
    found = re.fullmatch(r"(\d{1,7}(?:[.,]\d{1,2})?) ?%?", cell)
    return Fraction(found[1].replace(",", ".")) if found else None


def _by_ranges(grid: Grid, name: str, expected: bool) -> list[RandomTable]:
    grid = _with_rolls_first(_with_ends_joined(grid))
    first = next((at for at, (_, cells) in enumerate(grid) if read_ranges(cells[0])), None)
    if first is None:
        return []
    headed = next((at for at in reversed(range(first)) if heads_rolls(grid[at][1][0]) and grid[at][1][1]), first - 1)
    header = grid[headed][1] if headed >= 0 else [""] * len(grid[0][1])
    body = [row for row in grid[headed + 1 :] if row[1] != header]
    above = [cell for _, cells in grid[: max(headed, 0)] for cell in cells]
    dice = next(filter(None, map(dice_named, [header[0], *above, name])), "")
    has_ranges = any(each.low != each.high for _, cells in body for each in read_ranges(cells[0]))
    meant = expected or bool(dice) or heads_rolls(header[0]) or (has_ranges and not header[0])
    if len(body) < 2 and not meant:
        return []
    try:
        parts = _side_by_side(header, body)
        if not _are_separate(parts):
            return [_table(name, [row for _, rows in parts for row in rows], dice, grid[0][0])]
        return [
            _table(f"{without_dice(name)} {header[at + 1]}".strip(), rows, dice_named(header[at]) or dice, grid[0][0])
            for at, rows in parts
        ]
    except LineFault:
        if meant or (has_ranges and read_ranges(body[0][1][0])[:1] and read_ranges(body[0][1][0])[0].low == 1):
            raise
        return []


def _with_rolls_first(grid: Grid) -> Grid:
    """A later column holds the rolls if it is headed by dice or, with no header, holds nothing but rolls and ranges."""
    if any(read_ranges(cells[0]) for _, cells in grid):
        return grid
    for column in range(1, len(grid[0][1])):
        top, *rest = (read_ranges(cells[column]) for _, cells in grid)
        has_a_range = any(each.low != each.high for ranges in (top, *rest) for each in ranges)
        header = grid[0][1][column]
        is_headed = bool(dice_named(header)) or fold(header) == "roll"
        if rest and all(rest) and (is_headed or (top and has_a_range)):
            return [(line, [cells[column], *cells[:column], *cells[column + 1 :]]) for line, cells in grid]
    return grid


def _with_ends_joined(grid: Grid) -> Grid:
    """Columns for the lowest and the highest roll become one."""
    for at, (line, cells) in enumerate(grid):
        if (fold(cells[0]), fold(cells[1])) in (("min", "max"), ("from", "to"), ("low", "high")):
            rows = [(each, [f"{row[0]}-{row[1] or row[0]}", *row[2:]]) for each, row in grid[at + 1 :]]
            return [(line, ["Roll", *cells[2:]]), *rows]
    return grid


def _table(name: str, rows: list[RangeRow], dice: str, line: int) -> RandomTable:
    if not dice and [row.ranges for row in rows] == [[(face, face)] for face in range(1, len(rows) + 1)]:
        return weighted(name, [(1, row.text) for row in rows], line)
    dice = dice or dice_for(rows)
    return RandomTable(name, results_for(rows, dice), dice, line)


def _side_by_side(header: list[str], body: Grid) -> list[tuple[int, list[RangeRow]]]:
    """Each column of rolls, with its rows."""
    starts = [0]
    for column in range(2, len(header) - 1):
        cells = [row[column] for _, row in body if row[column]]
        is_headed = header[column] == header[0] or heads_rolls(header[column])
        if column - starts[-1] > 1 and is_headed and cells and all(map(read_ranges, cells)):
            starts.append(column)
    parts = []
    for start, end in zip(starts, [*starts[1:], len(header)], strict=True):
        rows = []
        for line, cells in body:
            if not any(cells[start:end]):
                continue
            if not (ranges := read_ranges(cells[start])):
                raise LineFault(line, _not_a_roll(cells[start]))
            rows.append(RangeRow(line, ranges, _result(header, cells, range(start + 1, end), line)))
        parts.append((start, rows))
    return parts


def _not_a_roll(cell: str) -> str:
    if re.fullmatch(r"\d+[-/ ][A-Za-z]{3}|[A-Za-z]{3}[-/ ]\d+|\d+[-/.]\d+[-/.]\d+.*", cell):
        return f"'{cell[:40]}' is a date, which a spreadsheet may have made of a range: type the range as text."
    return f"'{cell[:40]}' is not a roll: write one such as 3, 4-6 or 10+."


def _are_separate(parts: Sequence[tuple[int, list[RangeRow]]]) -> bool:
    """Two tables each begin again from the lowest roll, where one table in two halves goes on."""
    firsts = [rows[0].ranges[0].low or 0 for _, rows in parts]
    lasts = [rows[-1].ranges[-1].low or 0 for _, rows in parts]
    return (
        len(parts) > 1 and all(0 < first <= 3 and first <= lasts[0] for first in firsts[1:]) and firsts[0] != lasts[0]
    )


def _result(header: list[str], cells: list[str], columns: Sequence[int], line: int) -> str:
    """Further columns follow the first in brackets, each with its header."""
    filled = [column for column in columns if cells[column]]
    if not filled:
        raise LineFault(line, "this row has no result.")
    more = [f"{header[column]}: {cells[column]}".removeprefix(": ") for column in filled[1:]]
    return f"{cells[filled[0]]} ({'; '.join(more)})" if more else cells[filled[0]]
