"""House rules as rows: each value beside its default, edited where it stands."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from rich.cells import cell_len

from gmscreen.commands.house.keys import ABSENT, reached
from gmscreen.rules.kernel import words
from gmscreen.rules.kernel.registry.rules_files import children_of, flattened
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line, Style, cell, line
from gmscreen.views.rows import Action, Row, paragraph

from .keys import as_typed, showing, table_keys, value_keys

MOST_LISTED = 250
NARROWEST_NAME, NARROWEST_VALUE = 24, 10
INDENT = 2


class Setting(NamedTuple):
    """A value, or the heading of a table of them."""

    key: str
    name: str
    present: Any
    shipped: Any
    depth: int = 0
    closed: bool = False
    """Whether it is a table whose values are not listed under it."""

    @property
    def label(self) -> str:
        return " " * (INDENT * self.depth) + self.name

    @property
    def is_table(self) -> bool:
        return children_of(self.present) is not None

    @property
    def added(self) -> bool:
        return self.shipped is ABSENT

    @property
    def changed(self) -> bool:
        return self.added or self.present != self.shipped


def with_all_under(setting: Setting) -> Iterator[Setting]:
    yield setting
    for child in _children(setting, setting.depth + 1):
        yield from with_all_under(child)


def _children(table: Setting, depth: int) -> Iterator[Setting]:
    for name, value in (children_of(table.present) or {}).items():
        yield Setting(f"{table.key}.{name}", words(name), value, reached(table.shipped, [name]), depth)


def contents(table: Setting) -> Iterator[Setting]:
    """In a table too long to read through, Enter opens each entry."""
    too_long = any(islice(flattened(table.present, table.key), MOST_LISTED, None))
    for child in _children(table, 0):
        if too_long:
            yield child._replace(closed=True)
        else:
            yield from with_all_under(child)


def setting_rows(context: ViewContext, settings: Sequence[Setting]) -> Iterator[Row]:
    """The columns are as wide as the names and values need, so that the eye goes straight from one to the other."""
    longest_name = max(cell_len(setting.label) for setting in settings)
    names = min(max(NARROWEST_NAME, longest_name + 3), context.width - 2 * NARROWEST_VALUE)
    lengths = [cell_len(_now(setting)) + 2 for setting in settings if not setting.is_table]
    values = max([NARROWEST_VALUE, *(each for each in lengths if 2 * each <= context.width - names)])
    yield Row(line(" " * names, cell("now", values, "dim"), ("default", "dim")))
    for setting in settings:
        if setting.is_table:
            yield _table_row(context, setting)
        else:
            yield from _value_rows(context, setting, names, values)


def _table_row(context: ViewContext, table: Setting) -> Row:
    spans = line((table.label, "strong"))
    if table.added:
        spans = line(spans, ("  added", "warn"))
    elif table.changed:
        spans = line(spans, ("*", "warn"))
    if not table.present:
        spans = line(spans, ("  none", "dim"))
    if table.closed:
        return Row(line(spans, (" …", "dim")), table.key, partial(_opening, context, table.key))
    return Row(spans, table.key, partial(table_keys, context, table.key))


def _opening(context: ViewContext, key: str) -> list[Action]:
    return [showing(key)._replace(key="enter", label="open"), *table_keys(context, key)]


def _now(setting: Setting) -> str:
    if setting.changed and not setting.added:
        return f"{as_typed(setting.present)}*"
    return as_typed(setting.present)


def _default(setting: Setting) -> str:
    return "added" if setting.added else as_typed(setting.shipped)


def _value_rows(context: ViewContext, setting: Setting, names: int, values: int) -> Iterator[Row]:
    """On one line where it fits, and else wrapped. A long value that is as shipped is not shown twice."""
    keys = partial(value_keys, context, setting.key, setting.present)
    now, default = _now(setting), _default(setting)
    name_style: Style = "warn" if setting.changed else ""
    value_style: Style = "warn" if setting.changed else "accent"
    name_fits = cell_len(setting.label) < names
    if name_fits and cell_len(now) < values and cell_len(default) <= context.width - names - values:
        start = _name_cell(setting.label, names, name_style)
        yield Row(line(start, cell(now, values, value_style), (default, "dim")), setting.key, keys)
        return
    if name_fits and 2 * names <= context.width + NARROWEST_VALUE:
        start, indent = _name_cell(setting.label, names, name_style), names
    else:
        start, indent = line((setting.label, name_style), "  "), INDENT * (setting.depth + 1)
    spans = line(start, (now, value_style))
    yield from paragraph(spans, context.width, indent=indent, key=setting.key, actions=keys)
    if setting.changed and not setting.added:
        yield from paragraph(f"{' ' * indent}default: {default}", context.width, "dim", indent=indent)


def _name_cell(label: str, width: int, style: Style) -> Line:
    return line((label, style), " " * (width - cell_len(label)))
