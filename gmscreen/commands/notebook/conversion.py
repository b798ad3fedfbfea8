"""A file that is not Markdown, as the text of a page."""

import json
import re
from html import unescape
from typing import Any

from gmscreen.rules.kernel import Refusal, fold
from gmscreen.rules.kernel.text import clean
from gmscreen.rules.notebook.reading.markup import LineFault
from gmscreen.rules.notebook.tables.grids import dice_named, without_dice
from gmscreen.rules.notebook.tables.pasted import list_as_table, spreadsheet_rows, tables_in_text
from gmscreen.rules.notebook.tables.ranges import Range, RangeRow, dice_for, results_for
from gmscreen.rules.notebook.tables.table import RandomTable, weighted

LONGEST_LISTED = 200
"""A text file with a longer line is prose, and no list."""


def as_markdown(title: str, ending: str, text: str) -> str:
    tables = _foundry_tables(title, text) if ending == ".json" else tables_in_text(text, title)
    if not tables and ending == ".txt":
        lines = text.strip().split("\n")
        if len(lines) < 2 or "" in lines[2:] or max(map(len, lines)) > LONGEST_LISTED:
            return text
        tables = [list_as_table(text, title)]
    tables = tables or [_one_column(title, text)]
    for table in tables:
        if table.fault:
            raise LineFault(table.line, table.fault)
    return "\n".join(table._replace(name=without_dice(table.name) or title).markdown() for table in tables)


def _one_column(title: str, text: str) -> RandomTable:
    rows = spreadsheet_rows(text)
    if len(rows) < 2 or len(rows[0][1]) > 1:
        cause = "no column is known. A table begins with rolls or Weight, a party has Name, and a stock Item and Count."
        raise LineFault(rows[0][0] if rows else 1, cause)
    results = [cells[0] for _, cells in rows]
    if fold(results[0]).removesuffix("s") in ("result", "name", "item", fold(title).removesuffix("s")):
        del results[0]
    return weighted(title, [(1, result) for result in results])


def _foundry_tables(title: str, text: str) -> list[RandomTable]:
    try:
        read = json.loads(text)
    except json.JSONDecodeError as error:
        raise LineFault(error.lineno, f"this is not valid JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise Refusal("this JSON is nested too deep, or has a number that is too long.") from None
    tables = read if isinstance(read, list) else [read]
    if not tables or not all(isinstance(each, dict) and isinstance(each.get("results"), list) for each in tables):
        raise Refusal("this is not a Foundry RollTable, which has a list of results.")
    lines = [text.count("\n", 0, found.start()) + 1 for found in re.finditer(r'"range"\s*:', text)]
    return [_foundry_table(title, table, lines) for table in tables]


def _foundry_table(title: str, table: dict[str, Any], lines: list[int]) -> RandomTable:
    """Each result takes the next of the lines."""
    rows, weights = [], []
    for number, result in enumerate(table["results"], 1):
        line = lines.pop(0) if lines else 1
        if not isinstance(result, dict) or not (text := _foundry_text(result)):
            raise LineFault(line, f"result {number} has no text.")
        match result.get("range"):
            case None | []:
                weights.append((_whole(result.get("weight", 1), line), text))
            case [low, high]:
                rows.append(RangeRow(line, [Range(_whole(low, line), _whole(high, line))], text))
            case _:
                raise LineFault(line, f"the range of result {number} must be two numbers.")
    name = _without_tags(table.get("name")) or title
    if bool(rows) == any(weight for weight, _ in weights):
        raise Refusal(f"{name} needs a range for each result.")
    if not rows:
        return weighted(name, weights)
    dice = _without_tags(table.get("formula")).lower().replace(" ", "") or dice_for(rows)
    if dice_named(dice) != dice:
        raise Refusal(f"the formula {dice[:40]} is not a sum of dice, such as 2d6+1.")
    return RandomTable(name, results_for(rows, dice), dice)


def _whole(value: Any, line: int) -> int:
    if not re.fullmatch(r"-?\d{1,7}(\.0)?", str(value)):
        raise LineFault(line, f"'{str(value)[:20]}' is not a whole number.")
    return int(float(value))


def _foundry_text(result: dict[str, Any]) -> str:
    texts = (_without_tags(result.get(key)) for key in ("name", "text", "description"))
    return ": ".join(dict.fromkeys(filter(None, texts)))


def _without_tags(value: Any) -> str:
    """Foundry's links leave their labels, and its rolls their dice."""
    if not isinstance(value, str):
        return ""
    text = re.sub(r"(?i)</?(?:br|p|div|li)\b[^<>]*>", " ", value)
    text = re.sub(r"</?[a-zA-Z][^<>]*>", "", text)
    text = re.sub(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{[^{}]*\})?", r"\1", text)
    return " ".join(clean(unescape(text)).split())
