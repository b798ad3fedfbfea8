"""The rolls in a table's first column, such as `5-7`, `96-00` and `10+`, and the dice that they are for."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.dice.expression import read_expression
from gmscreen.rules.kernel.dice.odds import possible_totals
from gmscreen.rules.notebook.reading.markup import LineFault

from .table import Result

USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
_NUMBER = r"(-?\d{1,7})(?:\.0+)?"


class Range(NamedTuple):
    """An end that is open is None."""

    low: int | None
    high: int | None


class RangeRow(NamedTuple):
    line: int
    ranges: list[Range]
    text: str


def read_ranges(cell: str) -> list[Range]:
    """Empty if the cell is anything else."""
    cell = re.sub("[‐‑‒–—−]", "-", cell.lower()).strip("'=\" ").rstrip(".):%")
    ranges = []
    for part in re.split(r",|/|\bor\b(?= *\d)", cell):
        if not (found := _read_range(part.strip())):
            return []
        ranges.append(found)
    return ranges


def _read_range(text: str) -> Range | None:
    if found := re.fullmatch(_NUMBER, text):
        return Range(int(found[1]), int(found[1]))
    if found := re.fullmatch(rf"{_NUMBER} *(?:--?|to|\.\.\.?|…|~) *{_NUMBER}", text):
        return Range(int(found[1]), int(found[2]))
    if found := re.fullmatch(rf"{_NUMBER} *(?:\+|(?:or|and) (?:more|higher|above|up))|(?:≥|>=) *{_NUMBER}", text):
        return Range(int(found[1] or found[2]), None)
    if found := re.fullmatch(rf"{_NUMBER} *(?:-|(?:or|and) (?:less|lower|below|under))|(?:≤|<=) *{_NUMBER}", text):
        return Range(None, int(found[1] or found[2]))
    if found := re.fullmatch(rf"([<>]) *{_NUMBER}", text):
        return Range(None, int(found[2]) - 1) if found[1] == "<" else Range(int(found[2]) + 1, None)
    return None


def dice_for(rows: Sequence[RangeRow]) -> str:
    """The dice of a table that names none, if its rolls leave no doubt."""
    ranges = [each for row in rows for each in row.ranges]
    ends = {end for each in ranges for end in each if end is not None}
    lowest, highest = min(ends), max(ends)
    unclear = LineFault(rows[0].line, "its dice are not clear: name them above the first column, as in 2d6.")
    if any(None in each for each in ranges) or lowest < 0:
        raise unclear
    if lowest == 0:
        return f"d{next((sides for sides in (10, 100) if highest < sides), 1000)}"
    if lowest == 1:
        is_a_list = all(each.low == each.high for each in ranges)
        if (not is_a_list and highest > 20 and highest not in USUAL_SIDES) or highest == 66:
            raise unclear
        return f"d{highest}"
    if (lowest, highest) == (11, 66):
        return "d66"
    if highest % lowest == 0 and highest // lowest in USUAL_SIDES[2:] and lowest <= 4:
        return f"{lowest}d{highest // lowest}"
    raise unclear


def results_for(rows: Sequence[RangeRow], dice: str) -> tuple[Result, ...]:
    """In order. Each roll of the dice must have exactly one."""
    try:
        totals = possible_totals(read_expression(dice))
    except Refusal as refusal:
        raise LineFault(rows[0].line, str(refusal)) from None
    placed = [
        (Result(low, high, row.text), row.line)
        for row in rows
        for each in row.ranges
        for low, high in _on_the_dice(each, totals[0], totals[-1], dice, row.line)
    ]
    placed.sort(key=lambda pair: (pair[0].low, pair[1]))
    covered = totals[0] - 1
    for result, line in placed:
        if result.low <= covered:
            raise LineFault(line, f"a roll of {result.low} has two results.")
        _refuse_gap(totals, covered, result.low, dice, line)
        covered = result.high
    _refuse_gap(totals, covered, totals[-1] + 1, dice, rows[-1].line)
    return tuple(result for result, _ in placed)


def _refuse_gap(totals: Sequence[int], after: int, before: int, dice: str, line: int) -> None:
    for total in range(after + 1, before):
        if total in totals:
            raise LineFault(line, f"a roll of {total} on {dice} has no result.")


def _on_the_dice(rolls: Range, least: int, most: int, dice: str, line: int) -> list[tuple[int, int]]:
    """A 0 is the highest face of a d10 or a d100. An open range may reach beyond the dice."""
    low, high = rolls
    if least == 1 and most in (10, 100, 1000):
        if low == 0 and high:
            return [(most, most), *_on_the_dice(Range(1, high), least, most, dice, line)]
        if low == 0 and high == 0:
            low = most
        if low and high == 0:
            high = most
    if low is None or high is None:
        low = least if low is None else max(low, least)
        high = most if high is None else min(high, most)
        return [(low, high)] if low <= high else []
    if low > high:
        raise LineFault(line, f"the range {low}-{high} runs backwards.")
    if low < least or high > most:
        raise LineFault(line, f"{dice} cannot roll {low if low < least else high}.")
    return [(low, high)]
