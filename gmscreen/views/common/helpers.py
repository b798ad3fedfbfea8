"""The GM's helpers in the World pane: strangers, random tables and shortcuts."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.commands.general.shortcuts import blanks, shortcuts
from gmscreen.rules.common.people.strangers import Stranger
from gmscreen.rules.common.random_tables import RandomTables
from gmscreen.rules.kernel import quoted, words
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, field, guide, managing, named, title
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row

from .house import resetting

NEW_TABLE = Action("a", "new table", "house-entry", "dialog", value="table.random")
NEW_SHORTCUT = Action("a", "new shortcut", "shortcut", "form")
ABOUT_SHORTCUTS = (
    "A shortcut runs several commands as one ruling. Put ; between them, and $1 for a word that changes.",
    "Such as: hurt $1 1; note $1 has a graze",
)


def _stranger_line(who: Stranger) -> Line:
    return line(who.name, (f"  {', '.join(who.traits)}", "dim"))


def _stranger_keys(context: ViewContext, who: Stranger) -> list[Action]:
    return [Action("J", "join the party", f"stranger join {named(context, who)}"), *managing(context, who)]


@fills(slots.WORLD.main, 80)
def the_strangers(context: ViewContext) -> Iterator[Row]:
    yield heading("Strangers")
    for who in (strangers := context.game.all(Stranger)):
        yield Row(partial(_stranger_line, who), who.id, partial(_stranger_keys, context, who))
    if not strangers:
        yield from empty(context, "Nobody yet.", "@", "makes one up")


def _none_yet(key: str, new: Action, does: str) -> Row:
    actions = [new._replace(key="enter"), new._replace(label="")]
    return row(("None yet. ", "dim"), ("Enter", "key"), (f" {does}.", "dim"), key=key, actions=actions)


def _table_keys(context: ViewContext, name: str) -> list[Action]:
    key = f"table.random.{name}"
    return [
        Action("enter", "draw", f"draw table={quoted(name)}"),
        Action("P", "draw in public", f"draw table={quoted(name)} public"),
        NEW_TABLE,
        Action("+", "add a result", f"house {quoted(key)}+=", "edit"),
        *(resetting(context, key) or [Action("x", "remove", f"house {quoted(key)}=none")]),
    ]


@fills(slots.WORLD.main, 82)
def the_random_tables(context: ViewContext) -> Iterator[Row]:
    yield from (BLANK, heading("Random tables"))
    for name, results in (tables := context.game.rules(RandomTables).in_use).items():
        spans = line(cell(f"d{len(results)}", 5, "dim"), words(name))
        yield Row(spans, f"random:{name}", partial(_table_keys, context, name))
    if not tables:
        yield _none_yet("random:", NEW_TABLE, "makes one")


def _shortcut_keys(context: ViewContext, name: str) -> list[Action]:
    lines = shortcuts(context.game)[name]
    return [
        Action("enter", "run", f"do {quoted(name)} ", "type" if blanks(lines) else "ask"),
        Action("E", "edit", f"shortcut {quoted(name)} ", "edit", value="; ".join(lines)),
        NEW_SHORTCUT,
        *resetting(context, f"table.shortcuts.{name}"),
    ]


@fills(slots.WORLD.main, 84)
def the_shortcuts(context: ViewContext) -> Iterator[Row]:
    yield from (BLANK, heading("Shortcuts"))
    for name, lines in shortcuts(context.game).items():
        spans = line(name, (f"  {'; '.join(lines)}", "dim"))
        yield Row(spans, f"shortcut:{name}", partial(_shortcut_keys, context, name))
    if not shortcuts(context.game):
        yield _none_yet("shortcut:", NEW_SHORTCUT, "names some commands")


@fills(slots.WORLD.side, 80)
def the_helper(context: ViewContext) -> Iterator[Row]:
    kind, _, name = context.selected.partition(":")
    if who := context.thing(Stranger):
        yield title(who)
        for label, value in {"Traits": who.traits, "Look": who.look, "Need": who.need, "Notes": who.notes}.items():
            yield from field(context, label, f"{named(context, who)}.{label.lower()}", value)
    elif kind == "random" and name:
        yield from _listing(context, f"table.random.{name}", context.game.rules(RandomTables).random[name])
    elif kind == "shortcut" and name:
        yield from _listing(context, f"table.shortcuts.{name}", shortcuts(context.game)[name])
    elif kind == "shortcut":
        yield from guide(context, "Shortcuts", *ABOUT_SHORTCUTS)


def _listing(context: ViewContext, key: str, items: Sequence[str]) -> Iterator[Row]:
    yield heading(words(key.rpartition(".")[2]).capitalize(), key)
    for number, item in enumerate(items, 1):
        actions = [
            Action("enter", "edit", f"house {quoted(f'{key}.{number}')}=", "edit", value=item),
            Action("+", "add one", f"house {quoted(key)}+=", "edit"),
            Action("x", "remove", f"house {quoted(key)}-={quoted(item)}"),
        ]
        spans = line(cell(number, 3, "dim", right=True), " ", item)
        yield from paragraph(spans, context.width, indent=4, key=str(number), actions=actions)


@fills(slots.PLAYERS_BLOCKS, 80)
def strangers_met(context: ViewContext) -> Iterator[list[Line]]:
    if met := [who for who in context.game.all(Stranger) if not who.hidden]:
        yield [line(("Met", "title")), *(line(who.name, (f"  {who.look}", "dim")) for who in met)]
