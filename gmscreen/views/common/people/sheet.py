"""The selected person's sheet."""

from collections.abc import Iterator
from functools import partial

from gmscreen.commands.general.secrets import is_revealed
from gmscreen.rules.common.people.party import own_time
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.places import at_place
from gmscreen.rules.kernel import Person, number, quoted, span
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, editing, fact, field, named, revealing, says_none
from gmscreen.views.lines import SECRET, line, secret_if, text_of
from gmscreen.views.rows import Action, Row

from .secret_marks import marked_sheet

SHEET = "sheet"
"""The name of the card that has the whole sheet."""


def title_of(who: Person) -> str:
    return f"{who.name} {SECRET[0]}" if who.hidden else who.name


def state_of(context: ViewContext, who: Person) -> str:
    """For the border of their card: whose they are, and where."""
    words = []
    if who.status != "ok":
        words.append(who.status)
    if who.player_name:
        words.append(f"played by {who.player_name}")
    if not who.at_base:
        words.append(spell(at_place(context.game, who.place), context.game.name_of))
    return ", ".join(words)


def sheet_rows(context: ViewContext, who: Person) -> list[Row]:
    """One that is too long drops its empty rows, until the GM steps into it."""
    rows = marked_sheet(context, who)
    if context.skimmed and len(rows) > context.height:
        return [row for row in rows if not says_none(row)]
    return rows


def brief_facts(context: ViewContext, who: Person) -> list[list[Row]]:
    """The sheet's facts that have a value, each with the rows that it wraps onto."""
    facts: list[list[Row]] = []
    for row in marked_sheet(context, who):
        text = text_of(row.shown())
        has_a_label = any(map(str.isalpha, text[:LABEL]))
        if facts and text and not (row.key or has_a_label):
            facts[-1].append(row)
        elif text and not says_none(row):
            facts.append([row])
    return facts


def facts_that_fit(facts: list[list[Row]], room: int) -> list[Row]:
    """No fact is cut short. If some are left out, the last row says which key shows them."""
    if sum(map(len, facts)) <= room:
        return [row for rows in facts for row in rows]
    shown: list[Row] = []
    for rows in facts:
        if len(shown) + len(rows) >= room:
            break
        shown += rows
    return [*shown, Row(line(("→", "key"), (" the whole sheet", "dim")))]


def sheet_card(context: ViewContext, who: Person) -> Card:
    """Once the GM steps into it, it takes its whole column."""
    least = context.height // 2 if context.skimmed else context.height - 2
    rows = partial(sheet_rows, who=who)
    return Card(SHEET, title_of(who), rows, state_of(context, who), detail=True, grows=True, least_rows=least)


@fills(slots.SHEET, 30)
def traits(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    if who.count > 1:
        yield from field(context, "Count", f"{name}.count", who.count)
    if who.turns_at is not None:
        turning = f"turns in {span(max(0, who.turns_at - own_time(context.game, who)))}"
        keys = [
            Action("enter", "change", f"infect {name}", asks=("lasts",)),
            Action("x", "cure", f"antidote {name}"),
            revealing(context, f"{name}.infected"),
        ]
        is_secret = not is_revealed(context.game, f"{name}.infected")
        yield from fact(context, "Infected", line((turning, "bad"), secret_if(is_secret)), keys)
    yield from field(context, "Traits", f"{name}.traits", who.traits)


@fills(slots.SHEET, 80)
def gear_and_notes(context: ViewContext, who: Person) -> Iterator[Row]:
    name, gear = named(context, who), held_by(context.game, who)
    more = [Action("a", "find", f"gain by={name}", asks=("count",)), Action("g", "from stock", f"give {name}")]
    if not gear:
        yield from fact(context, "Gear", "", [more[0]._replace(key="enter"), *more])
    for place, item in enumerate(gear):
        path, stow = f"{name}.gear.{quoted(item.name)}", Action("S", "stow", f"stow {name} {quoted(item.name)}")
        keys = [*editing(path, item.count, "count"), stow, Action("x", "drop", f"set {path}=0"), *more]
        yield from fact(context, "" if place else "Gear", f"{number(item.count)} {item.name}", keys, item.id)
    yield from field(context, "Notes", f"{name}.notes", who.notes)
