"""Random tables and shortcuts."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.commands.general.shortcuts import blanks, shortcuts
from gmscreen.rules.common.random_tables import RandomTables
from gmscreen.rules.kernel import quoted, words
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.house.keys import resetting
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import guide, headlines
from gmscreen.views.lines import cell, line, secret_if, spread
from gmscreen.views.rows import Action, Row, paragraph

from .listing import none_yet
from .slots import TABLES

NEW_TABLE = Action("a", "new table", "house-entry", "dialog", value="table.random")
NEW_SHORTCUT = Action("a", "new shortcut", "shortcut", "form")
MOST_DRAWS = 4
ABOUT_SHORTCUTS = (
    "A shortcut runs several commands as one ruling. Put ; between them, and $1 for a word that changes.",
    "Such as: hurt $1 1; note $1 has a graze",
)


def _table_keys(context: ViewContext, name: str) -> list[Action]:
    key = f"table.random.{name}"
    return [
        Action("enter", "draw", f"draw table={quoted(name)}"),
        Action("P", "draw in public", f"draw table={quoted(name)} public"),
        NEW_TABLE,
        Action("+", "add a result", f"house {quoted(key)}+=", "edit"),
        *(resetting(context, key) or [Action("x", "remove", f"house {quoted(key)}=none")]),
    ]


@fills(slots.WORLD.lists, 80)
def tables_card(context: ViewContext) -> Iterator[Card]:
    yield Card("tables", "Random tables", _tables)


def _tables(context: ViewContext) -> Iterator[Row]:
    yield from context.fill(TABLES)
    tables = context.game.rules(RandomTables).in_use
    for name, results in tables.items():
        spans = spread(line(words(name)), line((f"d{len(results)}", "dim")), context.width)
        yield Row(spans, f"random:{name}", partial(_table_keys, context, name))
    if not tables:
        yield none_yet("random:", NEW_TABLE, "makes one")


def _shortcut_keys(context: ViewContext, name: str) -> list[Action]:
    lines = shortcuts(context.game)[name]
    return [
        Action("enter", "run", f"do {quoted(name)} ", "type" if blanks(lines) else "ask"),
        Action("E", "edit", f"shortcut {quoted(name)} ", "edit", value="; ".join(lines)),
        NEW_SHORTCUT,
        *resetting(context, f"table.shortcuts.{name}"),
    ]


@fills(slots.WORLD.lists, 85)
def shortcuts_card(context: ViewContext) -> Iterator[Card]:
    yield Card("shortcuts", "Shortcuts", _shortcuts)


def _shortcuts(context: ViewContext) -> Iterator[Row]:
    for name, lines in shortcuts(context.game).items():
        spans = line(name, (f"  {'; '.join(lines)}", "dim"))
        yield Row(spans, f"shortcut:{name}", partial(_shortcut_keys, context, name))
    if not shortcuts(context.game):
        yield none_yet("shortcut:", NEW_SHORTCUT, "makes one")


@fills(slots.WORLD.details, 80)
def table_or_shortcut(context: ViewContext) -> Iterator[Card]:
    kind, _, name = context.selected.partition(":")
    tables = context.game.rules(RandomTables).in_use
    if kind == "random" and name in tables:
        yield _list_card(f"table.random.{name}", tables[name], f"d{len(tables[name])}")
        yield drawn_lately_card()
    elif kind == "shortcut" and name in shortcuts(context.game):
        yield _list_card(f"table.shortcuts.{name}", shortcuts(context.game)[name], "one ruling")
    elif kind == "shortcut":
        yield Card("about", "Shortcuts", lambda inner: guide(inner, *ABOUT_SHORTCUTS), detail=True, grows=True)


def _list_card(key: str, items: Sequence[str], note: str) -> Card:
    title = words(key.rpartition(".")[2]).capitalize()
    return Card("list", title, partial(_numbered, key=key, items=items), note, detail=True, grows=True)


def _numbered(context: ViewContext, key: str, items: Sequence[str]) -> Iterator[Row]:
    for number, item in enumerate(items, 1):
        actions = [
            Action("enter", "edit", f"house {quoted(f'{key}.{number}')}=", "edit", value=item),
            Action("+", "add one", f"house {quoted(key)}+=", "edit"),
            Action("x", "remove", f"house {quoted(key)}-={quoted(item)}"),
        ]
        spans = line(cell(number, 3, "accent", right=True), "  ", item)
        yield from paragraph(spans, context.width, indent=5, key=str(number), actions=actions)


def drawn_lately_card() -> Card:
    return Card("drawn", "Drawn lately", _drawn_lately, detail=True, optional=True)


def _drawn_lately(context: ViewContext) -> Iterator[Row]:
    for ruling in context.game.campaign.rulings(MOST_DRAWS, kind="table.random"):
        if not ruling.replaced:
            when = f"Day {ruling.day} {ruling.time}  "
            spans = line(
                (when, "dim"), headlines(context.game, ruling.parts[:1]), secret_if(not ruling.parts[0].public)
            )
            yield from paragraph(spans, context.width, indent=len(when))
