"""The keys of the house rules dialog, and the ways into it."""

from collections.abc import Iterator
from typing import Any

from gmscreen.commands.house.keys import ABSENT, shapes_along, value_of
from gmscreen.commands.lookup.reference import rules_with
from gmscreen.commands.paths.reading import worded
from gmscreen.rules.kernel import quoted
from gmscreen.rules.kernel.registry.rules_files import House
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Action

FOUND = "house.found"
"""The option that holds a key which the search led to. It is listed at the top."""


def showing(key: str) -> Action:
    """Go to a house key, or to all under it."""
    return Action("", "", sets={"pane": "house", "selected": f"found:{key}", "side": "", FOUND: key})


def resetting(context: ViewContext, key: str) -> list[Action]:
    """Put back what was shipped, or remove what was added."""
    shipped = value_of(context.game, key, shipped=True)
    if shipped == value_of(context.game, key):
        return []
    label = "remove" if shipped is ABSENT else "default"
    return [Action("x", label, f"house {quoted(key)}=default")]


def as_typed(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(_list_item, value)) or "none"
    return worded(value)


def _list_item(item: Any) -> str:
    text = worded(item)
    return quoted(text) if "," in text or '"' in text else text


def value_keys(context: ViewContext, key: str, present: Any) -> list[Action]:
    enter, *changes = _changing(context, key, present)
    others = table_keys(context, key)
    return [enter, *others[:2], *changes, *others[2:]]


def _changing(context: ViewContext, key: str, present: Any) -> Iterator[Action]:
    """Enter comes first."""
    shape, begun = shapes_along(context.game, key)[key], f"house {quoted(key)}"
    if shape.form == "switch":
        yield Action("enter", "switch", f"{begun}={str(not present).lower()}")
    elif shape.form == "choice":
        choices = list(shape.choices)
        if shape.optional:
            choices.append("none")
        following = choices[(choices.index(worded(present)) + 1) % len(choices)]
        yield Action("enter", f"make it {following}", f"{begun}={quoted(following)}")
    elif shape.form == "list" and not shape.nested:
        yield Action("enter", "edit", f"{begun}=", "edit-list", value=as_typed(present))
        yield Action("+", "add to it", f"{begun}+=", "edit-list")
    else:
        yield Action("enter", "edit", f"{begun}=", "edit", value=as_typed(present) if present != "" else "")
        if shape.form in ("whole", "number") and present is not None:
            yield Action("+", "or - one", f"{begun}+=1")
            yield Action("-", "", f"{begun}-=1")


def table_keys(context: ViewContext, key: str) -> list[Action]:
    """Put back, add to the nearest table that takes more, and read the rule."""
    actions = resetting(context, key)
    for table, shape in reversed(shapes_along(context.game, key).items()):
        if shape.takes_more(value_of(context.game, table)):
            actions.append(Action("a", f"add to {table.rpartition('.')[2]}", "house-entry", "dialog", value=table))
            break
    if rules := rules_with(key):
        actions.append(Action("/", "its rule", "rules", "dialog", value=" ".join(rule.id for rule in rules)))
    return actions


@fills(slots.KEYS, 90)
def to_the_house_rules(context: ViewContext) -> Iterator[Action]:
    yield Action("=", "house rules", sets={"pane": "house"})


@fills(slots.HOUSE.keys)
def house_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("f", "find", "house-search", "dialog")
    yield Action("E", "export", "export", "dialog", value="house")
    yield Action("I", "import", "house import", "ask")
    if context.game.one(House).rules:
        yield Action("X", "all to default", "house reset")
