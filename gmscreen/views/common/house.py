"""The House pane: every number and switch with its default, edited where it stands."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from rich.cells import cell_len

from gmscreen.commands.house.draft import altered
from gmscreen.commands.house.keys import ABSENT, reached, sections, shapes_along, under, value_of
from gmscreen.commands.lookup.reference import rules_with
from gmscreen.commands.paths.reading import worded
from gmscreen.rules.kernel import quoted
from gmscreen.rules.kernel.registry.rules_files import House, children_of, flattened
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import empty
from gmscreen.views.lines import Line, Style, cell, line
from gmscreen.views.rows import Action, Row, heading, paragraph

from .citations import rules_in_full

CHANGED = "changed"
FOUND = "house.found"
"""The option that holds a key which the search led to. It is listed at the top."""
VALUE = 10
MOST_LISTED = 250


def showing(key: str) -> Action:
    """Go to a house key, or to all under it."""
    return Action("", "", sets={"pane": "house", "selected": f"found:{key}", "side": "", FOUND: key})


def resetting(context: ViewContext, key: str) -> list[Action]:
    """Put back what was shipped, or remove what was added."""
    shipped = value_of(context.game, key, shipped=True)
    label = "remove" if shipped is ABSENT else "default"
    return [Action("x", label, f"house {quoted(key)}=default")] * (shipped != value_of(context.game, key))


@fills(slots.KEYS, 90)
def to_the_house_rules(context: ViewContext) -> Iterator[Action]:
    yield Action("=", "house rules", sets={"pane": "house"})


@fills(slots.HOUSE.main)
def the_tables(context: ViewContext) -> Iterator[Row]:
    rules = context.game.one(House).rules
    changed = {".".join(key.split(".")[:2]) for key in rules}
    yield Row(line("Your changes", (f"  {len(rules) or 'none'}", "dim")), CHANGED)
    if (found := context.options.get(FOUND)) and value_of(context.game, found) is not ABSENT:
        yield Row(
            line(("Found  ", "dim"), found.rpartition(".")[2]), f"found:{found}", partial(_around, context, found)
        )
    listed: dict[str, dict[str, bool]] = {}
    for key, value in sorted(sections(context.game).items()):
        area = key.partition(".")[0]
        places, place = listed.setdefault(area, {}), area if children_of(value) is None else key
        places[place] = places.get(place, False) or key in changed
    for area, places in listed.items():
        yield heading(area)
        for place in sorted(places):
            spans = line(("* " if places[place] else "  ", "warn"), place.partition(".")[2] or "general")
            yield Row(spans, place, partial(_around, context, place) if "." in place else ())


@fills(slots.HOUSE.side)
def the_values(context: ViewContext) -> Iterator[Row]:
    """Where there is room under them, the rules that they are the numbers of."""
    key = context.selected.removeprefix("found:")
    yield from (rows := list(_values(context, key)))
    if context.height >= TALL or len(rows) < context.height // 2:
        keys = [key] if "." in key else [row.key for row in rows if row.key]
        yield from rules_in_full(context, list({rule.id: rule for each in keys for rule in rules_with(each)}.values()))


def _values(context: ViewContext, key: str) -> Iterator[Row]:
    if "." in key:
        present, shipped = value_of(context.game, key), value_of(context.game, key, shipped=True)
        yield _columns(context, key)
        if children_of(present) is None:
            yield from _value(context, key, key.rpartition(".")[2], present, shipped)
        elif any(islice(flattened(present, key), MOST_LISTED, None)):
            yield from _closed(context, key, present, shipped)
        elif present:
            yield from _entries(context, key, present, shipped, "")
        else:
            yield from empty(context, "Nothing here yet.", "a", "adds to it")
        return
    present, shipped = sections(context.game), sections(context.game, shipped=True)
    if key != CHANGED:
        yield _columns(context, key)
        for each, value in present.items():
            if under(each, key) and children_of(value) is None:
                yield from _value(context, each, each.partition(".")[2], value, shipped[each])
    elif changes := [change for each in sorted(present) for change in altered(each, shipped[each], present[each])]:
        yield _columns(context, "Your changes")
        for each, default, value in changes:
            yield from _entry(context, each, each, [] if value is ABSENT else value, default, "")
    else:
        yield heading("The rules are as shipped")
        yield from empty(context, "Select a table, then a number in it.", "Enter", "changes it")
        yield from empty(context, "To find one by its name,", "f", "searches them all")
        yield from empty(context, "To bring rules from another campaign,", "I", "imports a file")


def _columns(context: ViewContext, title: str) -> Row:
    return Row(line(cell(title, context.width - 2 * VALUE, "title"), cell("now", VALUE, "dim"), ("default", "dim")))


def _closed(context: ViewContext, key: str, present: Any, shipped: Any) -> Iterator[Row]:
    """A table too long to read through: Enter opens each of its entries."""
    for name, value in (children_of(present) or {}).items():
        inner, default = f"{key}.{name}", reached(shipped, [name])
        if children_of(value) is None:
            yield from _value(context, inner, name, value, default)
        else:
            spans = line((name, "strong"), ("*" * (value != default), "warn"), (" …", "dim"))
            yield Row(spans, inner, partial(_opening, context, inner))


def _opening(context: ViewContext, key: str) -> list[Action]:
    return [showing(key)._replace(key="enter", label="open"), *_around(context, key)]


def _entries(context: ViewContext, key: str, present: Any, shipped: Any, indent: str) -> Iterator[Row]:
    for name, value in (children_of(present) or {}).items():
        yield from _entry(context, f"{key}.{name}", name, value, reached(shipped, [name]), indent)


def _entry(context: ViewContext, key: str, name: str, present: Any, shipped: Any, indent: str) -> Iterator[Row]:
    if children_of(present) is None:
        yield from _value(context, key, indent + name, present, shipped, yours=shipped is ABSENT and not indent)
        return
    spans = line(
        (indent + name, "strong"), ("  added" * (shipped is ABSENT), "warn"), ("  none" * (not present), "dim")
    )
    yield Row(spans, key, partial(_around, context, key))
    yield from _entries(context, key, present, shipped, f"{indent}  ")


def _value(
    context: ViewContext, key: str, name: str, present: Any, shipped: Any, *, yours: bool = False
) -> Iterator[Row]:
    """On one line where it fits, and else wrapped. A long value that is as shipped is not shown twice."""
    room, keys = context.width - 2 * VALUE, partial(_value_keys, context, key, present)
    changed = shipped is not ABSENT and present != shipped
    style: Style = "warn" if changed or yours else ""
    now, default = _shown(present) + "*" * changed, "added" * yours if shipped is ABSENT else _shown(shipped)
    if cell_len(name) < room and cell_len(now) < VALUE and cell_len(default) < VALUE:
        yield Row(partial(_one_line, name, now, default, room, style), key, keys)
        return
    if cell_len(name) < room and cell_len(now) <= 2 * VALUE and not style:
        yield Row(line(cell(name, room), (now, "accent")), key, keys)
        return
    indent = len(name) - len(name.lstrip()) + 2
    first, *rest = paragraph(line(name, "  ", (now, style or "accent")), context.width, indent=indent)
    yield from (first._replace(key=key, actions=keys), *rest)
    if changed:
        yield from paragraph(f"{' ' * indent}default: {default}", context.width, "dim", indent=indent)


def _one_line(name: str, now: str, default: str, room: int, style: Style) -> Line:
    return line(cell(name, room), cell(now, VALUE, style or "accent"), (default, "dim"))


def _shown(value: Any) -> str:
    return ", ".join(map(_item, value)) or "none" if isinstance(value, list) else worded(value)


def _item(item: Any) -> str:
    text = worded(item)
    return quoted(text) if "," in text or '"' in text else text


def _value_keys(context: ViewContext, key: str, present: Any) -> list[Action]:
    shape, begun = shapes_along(context.game, key)[key], f"house {quoted(key)}"
    counts = shape.form in ("whole", "number") and present is not None
    if shape.form == "switch":
        actions = [Action("enter", "switch", f"{begun}={str(not present).lower()}")]
    elif shape.form == "choice":
        choices = [*shape.choices, *["none"] * shape.optional]
        following = choices[(choices.index(worded(present)) + 1) % len(choices)]
        actions = [Action("enter", f"make it {following}", f"{begun}={quoted(following)}")]
    elif shape.form == "list" and not shape.nested:
        actions = [Action("enter", "edit", f"{begun}=", "edit-list", value=_shown(present))]
        actions += [Action("+", "add to it", f"{begun}+=", "edit-list")]
    else:
        actions = [Action("enter", "edit", f"{begun}=", "edit", value=_shown(present) if present != "" else "")]
        actions += [Action("+", "or - one", f"{begun}+=1"), Action("-", "", f"{begun}-=1")] * counts
    around = _around(context, key)
    return [actions[0], *around[:2], *actions[1:], *around[2:]]


def _around(context: ViewContext, key: str) -> list[Action]:
    """Add to the nearest table that takes more, put back, and read the rule."""
    shapes = reversed(shapes_along(context.game, key).items())
    open_ended = (at for at, shape in shapes if shape.takes_more(value_of(context.game, at)))
    place, ids = next(open_ended, ""), " ".join(rule.id for rule in rules_with(key))
    return [
        *resetting(context, key),
        *[Action("a", f"add to {place.rpartition('.')[2]}", "house-entry", "dialog", value=place)] * bool(place),
        *[Action("/", "its rule", "rules", "dialog", value=ids)] * bool(ids),
    ]


@fills(slots.HOUSE.keys)
def house_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("f", "find", "house-search", "dialog")
    yield Action("E", "export", "export", "dialog", value="house")
    yield Action("I", "import", "house import", "ask")
    if context.game.one(House).rules:
        yield Action("X", "all to default", "house reset")
