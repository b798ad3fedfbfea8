"""Tables from plain text: a list, lines that begin with rolls, or a spreadsheet's rows."""

import re
from collections import Counter

from gmscreen.rules.kernel import Refusal, fold
from gmscreen.rules.kernel.text import clean_lines
from gmscreen.rules.notebook.reading.markup import LineFault, plain_text
from gmscreen.rules.notebook.reading.outline import outline_of

from .grids import WEIGHT_HEADERS, Grid, dice_named, heads_rolls, tables_in_grid, tidied, without_dice
from .ranges import read_ranges
from .table import RandomTable, weighted

_ROLL_FIRST = r"([<>≤≥]?\d+(?: ?(?:[-‐‑‒–—−]|to) ?\d+)?\+?)(?:[.):,;]\s*|\s+)(?:[-–—:|]\s+)?(\S.*)"


def table_from_paste(text: str, name: str = "Table") -> RandomTable:
    """The first table in the text. A fault in it is refused, with its line."""
    text = without_fences(clean_lines(text))
    tables = tables_in_text(text, name) or [list_as_table(text, name)]
    if tables[0].fault:
        raise LineFault(tables[0].line, tables[0].fault)
    return tables[0]._replace(name=name)


def without_fences(text: str) -> str:
    """What is copied from a web page or a chat may come in a code block."""
    return re.sub(r"(?m)^```\w*$", "", text)


def tables_in_text(text: str, name: str) -> list[RandomTable]:
    """Those with rolls or weights."""
    if re.search(r"-:? *\||\| *:?-", text) and (tables := outline_of(name, text).tables):
        return list(tables)
    grid = spreadsheet_rows(text)
    from_columns = tables_in_grid(grid, name)
    if from_columns and ("\t" in text or "|" in text or _has_header(grid, from_columns[0])):
        return from_columns
    return _lines_with_rolls(text, name) or from_columns


def _has_header(grid: Grid, table: RandomTable) -> bool:
    """Without one, a comma is more likely to be part of a result than to divide columns."""
    if read_ranges(grid[0][1][0]):
        return False
    headers = (cells for _, cells in grid if cells[0] and cells[1])
    return not table.fault or any(heads_rolls(cell) or fold(cell) in WEIGHT_HEADERS for cell in next(headers, [])[:2])


def _lines_with_rolls(text: str, name: str) -> list[RandomTable]:
    grid: Grid = []
    lines = [(number, line.strip().lstrip("-*• ")) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    rolls = []
    for number, line in lines:
        if found := re.fullmatch(_ROLL_FIRST, line):
            grid.append((number, [found[1], plain_text(found[2].strip('"'))]))
            rolls.append(found[1])
        elif rolls:  # A long result, wrapped as it was on the printed page.
            grid[-1][1][1] += f" {plain_text(line)}"
        else:
            grid.append((number, [dice_named(line), ""]))
    if len(rolls) < 2 or 2 * len(rolls) < len(lines):
        return []
    # Lines such as `3 bullets` and `1 rope` are a plain list.
    numbers = [int(each) for each in rolls if each.isdecimal()]
    are_amounts = len(numbers) == len(rolls) and (numbers != sorted(numbers) or len(set(numbers)) == 1)
    return tables_in_grid(grid, name, expected=not are_amounts)


def list_as_table(text: str, name: str) -> RandomTable:
    """Each line is a result, as likely as the next."""
    lines = [line.strip() for line in text.split("\n") if not line.startswith("#")]
    results = [result for line in lines if (result := plain_text(re.sub(r"^(?:[-*+•–]|\d+[.)])\s+", "", line)))]
    if len(results) < 2:
        raise Refusal("A table needs at least two results, each on a line of its own.")
    return weighted(without_dice(name), [(1, result) for result in results], line=1)


def spreadsheet_rows(text: str) -> Grid:
    """Divided by whichever of a tab, a semicolon, a comma and a bar gives the most rows of one width."""
    if declared := re.match(r'(\n*)"?sep=(.)"?\n', text):
        return tidied(_rows(f"{declared[1]}\n{text[declared.end() :]}", declared[2]))
    readings = [_rows(text, mark) for mark in "\t;,|" if mark in text] or [_rows(text, ",")]
    return tidied(max(readings, key=_rows_of_one_width))


def _rows_of_one_width(grid: Grid) -> int:
    return max(Counter(len(cells) for _, cells in grid if len(cells) > 1).values(), default=0)


def _rows(text: str, mark: str) -> Grid:
    import csv

    reader = csv.reader(text.splitlines(keepends=True), delimiter=mark, skipinitialspace=True)
    grid, line = [], 1
    try:
        for cells in reader:
            grid.append((line, [_cell_text(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error as error:
        raise LineFault(line, f"this row cannot be read ({error}).") from None
    return grid


def _cell_text(cell: str) -> str:
    if re.search(r"</?[a-zA-Z][^<>]*>|&#?\w+;", cell):
        return plain_text(cell)
    return " ".join(cell.split())
