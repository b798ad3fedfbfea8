"""A party or a stock list from a spreadsheet."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import NamedTuple

from gmscreen.commands.parsing.parser import command_for
from gmscreen.commands.parsing.signature import Parameter, parameters
from gmscreen.commands.parsing.tokens import in_quotes
from gmscreen.commands.paths.assigning import assign
from gmscreen.commands.paths.reading import ValuePath, plain, value_at
from gmscreen.rules.common.world.fields import OwnFields, is_built_in
from gmscreen.rules.common.world.identity import person_called
from gmscreen.rules.kernel import Assignment, Game, Person, Refusal, fold
from gmscreen.rules.kernel.registry.arguments import read_name
from gmscreen.rules.notebook.pages import ImportedSheet, Source
from gmscreen.rules.notebook.reading.markup import LineFault
from gmscreen.rules.notebook.tables.grids import WEIGHT_HEADERS, heads_rolls
from gmscreen.rules.notebook.tables.pasted import spreadsheet_rows

from .report import Report
from .stock import Stock, restock, stock_in

_NAME = ("name", "character", "character-name", "survivor", "pc")
_SPELLINGS = {"hit-points": "hp", "player-name": "player", "played-by": "player", "trait": "traits"}


class SpreadsheetRow(NamedTuple):
    line: int
    name: str
    cells: dict[str, str]
    """By column, those that are filled."""


class Spreadsheet(NamedTuple):
    members: list[SpreadsheetRow]
    stock: Stock


def _options(game: Game) -> dict[str, Parameter]:
    """Those of the core's `add`, by name and by label."""
    options = [each for each in parameters(command_for(game, "add").function) if each.style == "option"]
    return {fold(each.label): each for each in options} | {each.name: each for each in options}


def _column_key(header: str) -> str:
    key = re.sub(r"[^\w]+", "-", fold(header)).strip("-")
    return _SPELLINGS.get(key, key)


def sheet_in(game: Game, title: str, text: str) -> Spreadsheet | None:
    """None if it is neither a party nor a stock list."""
    grid = spreadsheet_rows(text)
    for at, (_, header) in enumerate(grid):
        keys = [_column_key(cell) for cell in header]
        name = next((keys.index(word) for word in _NAME if word in keys), None)
        is_a_table = heads_rolls(header[0]) or keys[0] in WEIGHT_HEADERS
        has_sheets = any(key in ("player", "hp", *_options(game)) for key in keys)
        if name is not None and not is_a_table and (has_sheets or re.search("party|survivor|character", fold(title))):
            if twice := [key for key in keys if key and keys.count(key) > 1]:
                raise LineFault(grid[at][0], f"two columns are called {twice[0]}: rename one.")
            rows = [(line, cells) for line, cells in grid[at + 1 :] if cells != header]
            return Spreadsheet(
                [_member(line, keys, cells, name) for line, cells in rows if fold(cells[0]) != "total"], {}
            )
    stock = stock_in(grid)
    return None if stock is None else Spreadsheet([], stock)


def _member(line: int, keys: list[str], cells: list[str], name: int) -> SpreadsheetRow:
    if not cells[name]:
        raise LineFault(line, "this row has no name.")
    filled = {key: cell for key, cell in zip(keys, cells, strict=True) if key and cell and key != keys[name]}
    return SpreadsheetRow(
        line, cells[name], {key: re.sub(r"^(-?\d+)[.,]0+$", r"\1", cell) for key, cell in filled.items()}
    )


def import_sheet(game: Game, sheet: Spreadsheet, source: Source, report: Report) -> None:
    """All of it, or none of it."""
    file_name = fold(re.sub(r" ?\(\d+\)$", "", PurePosixPath(source.path).stem))  # A second download has a number.
    known = (
        each for each in game.all(ImportedSheet) if file_name == each.file_name or source.text_key == each.text_key
    )
    record = next(known, None)
    before = Spreadsheet([], {})
    if record:
        before = sheet_in(game, record.file_name, game.campaign.texts.read(record.text_key)) or before
    own = Report()
    with _all_or_none(game):
        restock(game, None, before.stock, sheet.stock, own)
        _enlist(game, before.members, sheet.members, own)
        record = record or game.add(ImportedSheet(file_name=file_name))
        record.text_key = source.text_key
    report.changed += own.changed
    for kind, names in own.made.items():
        report.made[kind] += names


@contextmanager
def _all_or_none(game: Game) -> Iterator[None]:
    said = len(game.parts)
    game.state.begin()
    try:
        yield
    except BaseException:
        game.state.roll_back()
        del game.parts[said:]
        raise
    game.state.keep()


def _enlist(game: Game, before: list[SpreadsheetRow], members: list[SpreadsheetRow], report: Report) -> None:
    earlier = {fold(each.name): each for each in before}
    _add_fields(game, members, report)
    seen = set()
    for member in members:
        if fold(member.name) in seen:
            raise LineFault(member.line, f"{member.name} is in the list twice.")
        seen.add(fold(member.name))
        who, old = person_called(game, member.name), earlier.get(fold(member.name))
        try:
            if who and old:
                _follow_changes(game, who, old, member, report)
            elif not old and not (who and (who.in_party or who.gone)):
                _add(game, member)
                report.made["survivors"].append(member.name)
        except Refusal as refusal:
            raise LineFault(member.line, str(refusal)) from None


def _field_name(key: str) -> str:
    return f"column-{key}" if key[0].isdecimal() else key


def _add_fields(game: Game, members: list[SpreadsheetRow], report: Report) -> None:
    """A column that the core does not know becomes a field: a number if each of its cells is one."""
    own = game.one(OwnFields)
    for key in dict.fromkeys(key for member in members for key in member.cells):
        if key not in _options(game) and not is_built_in(game, key) and _field_name(key) not in own.kinds:
            is_number = all(re.fullmatch(r"[-+]?(0|[1-9]\d{0,8})", each.cells.get(key, "0")) for each in members)
            own.kinds = {**own.kinds, _field_name(key): "number" if is_number else "text"}
            report.made["fields"].append(_field_name(key))


def _items(cell: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", cell) if item.strip()]


def _typed(cell: str, *, as_list: bool) -> str:
    return ",".join(map(in_quotes, _items(cell))) if as_list else in_quotes(cell)


def _add(game: Game, member: SpreadsheetRow) -> None:
    options = _options(game)
    words = ["add", in_quotes(read_name(member.name))]
    for key, cell in member.cells.items():
        if option := options.get(key):
            words.append(f"{option.name}={_typed(cell, as_list=option.listed)}")
    game.campaign.perform(game, " ".join(words))
    who = person_called(game, read_name(member.name))
    assert who
    rest = [key for key in member.cells if key not in options]
    for key in sorted(rest, key=lambda key: not key.startswith("max")):
        _set(game, who, key, member.cells[key])
    if "hp" in rest and "max-hp" not in rest and is_built_in(game, "max-hp"):
        given, most = _value(game, who, "hp"), _value(game, who, "max-hp")
        if most and given != most:
            game.say(f"{who} starts hurt: the sheet gives {given} HP, of the {most} that these rules give.")


def _value(game: Game, who: Person, key: str) -> object:
    return plain(game, value_at(game, ValuePath(who, [_field_name(key)])))


def _set(game: Game, who: Person, key: str, cell: str) -> None:
    typed = _typed(cell, as_list=isinstance(_value(game, who, key), list))
    assign(game, ValuePath(who, [_field_name(key)]), Assignment(key, "=", typed))


def _follow_changes(game: Game, who: Person, old: SpreadsheetRow, member: SpreadsheetRow, report: Report) -> None:
    """A cell that has changed is followed only if play has left its old value as it was."""
    options = _options(game)
    for column, cell in member.cells.items():
        key = options[column].name if column in options else column
        was = old.cells.get(column, "")
        if cell == was or (column in options and not is_built_in(game, key)):
            continue
        keys = ["max-hp", "hp"] if key == "hp" and "max-hp" not in member.cells and column in options else [key]
        for each in [each for each in keys if _is_still(_value(game, who, each), was)]:
            _set(game, who, each, cell)
            report.changed.append(who.name)


def _is_still(value: object, cell: str) -> bool:
    if isinstance(value, list):
        return [fold(str(each)) for each in value] == [fold(item) for item in _items(cell)]
    return fold(str(value)) == fold(cell) or (not value and not cell)
