"""A table of items and counts, for a location or for the base."""

import re
from fractions import Fraction

from gmscreen.commands.parsing.values import read_number
from gmscreen.rules.common.stock.commands import set_gear
from gmscreen.rules.common.stock.items import Holder, count_held, item_key, put
from gmscreen.rules.kernel import Game, Refusal, fold
from gmscreen.rules.kernel.dice.expression import has_dice
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.notebook.reading.markup import LineFault
from gmscreen.rules.notebook.tables.grids import Grid, heads_rolls, tidied

from .report import Report

Stock = dict[str, list[tuple[int, str, str]]]
"""By item, the line, the name and the count of each of its rows."""
_ITEM = ("item", "items", "item-name", "name", "thing", "supply", "supplies", "goods", "stock", "loot", "what")
_COUNT = ("count", "counts", "qty", "qty.", "quantity", "amount", "number", "how-many", "units", "no.", "#")


def stock_in(grid: Grid) -> Stock | None:
    """None if it is some other kind of table."""
    grid = tidied(grid)
    for at, (_, header) in enumerate(grid):
        keys = [fold(cell) for cell in header]
        item = next((keys.index(word) for word in _ITEM if word in keys), None)
        count = next((keys.index(word) for word in _COUNT if word in keys), None)
        if item is None or count is None or keys[0] == "weight" or heads_rolls(header[0]):
            continue
        if keys[count] == "#" and count < item:  # It numbers the rows.
            continue
        stock: Stock = {}
        for line, cells in grid[at + 1 :]:
            if cells != header and fold(cells[item]) not in ("", "total"):
                stock.setdefault(item_key(cells[item]), []).append((line, cells[item], cells[count]))
        return stock
    return None


def _count(game: Game, line: int, name: str, cell: str) -> Fraction:
    """A blank count is 1, and dice are rolled."""
    try:
        if has_dice(cell):
            return Fraction(max(game.roll_dice(cell, f"the {name}", secret=True).total, 0))
        if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", cell):
            raise Refusal(
                f"{cell} could mean thousands or a fraction: write it without the point, or with fewer digits."
            )
        if re.fullmatch(r"[1-9]\d{0,2}([, ']\d{3})+", cell):
            cell = re.sub("[, ']", "", cell)
        count = read_number(cell.strip("x× ").replace(",", ".") or "1", f"the count of {name}")
    except Refusal as refusal:
        raise LineFault(line, str(refusal)) from None
    if count < 0:
        raise LineFault(line, f"the count of {name} cannot be below 0.")
    return count


def restock(game: Game, holder: Holder, before: Stock, stock: Stock, report: Report) -> None:
    """Add what is new in the file. A count that it changes is followed only if play has left the old one as it was."""
    counts = []
    for key, rows in stock.items():
        old_rows = before.get(key, [])
        if [row[2] for row in rows] != [row[2] for row in old_rows]:
            counts.append((read_name(rows[0][1]), sum((_count(game, *row) for row in rows), Fraction()), old_rows))
    for name, count, old_rows in counts:
        if not old_rows:
            put(game, name, count, holder)
            report.made["items"].append(name)
        elif count_held(game, name, holder) == _as_written(game, old_rows):
            set_gear(game, holder, name, count)
            report.changed.append(name)


def _as_written(game: Game, rows: list[tuple[int, str, str]]) -> Fraction | None:
    """None if that cannot be known: it was rolled, or could not be read."""
    if any(has_dice(cell) for _, _, cell in rows):
        return None
    try:
        return sum((_count(game, *row) for row in rows), Fraction())
    except LineFault:
        return None
