"""A sheet: in full for the selected person, and in brief on each survivor's card."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import Team, own_time, party
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.kernel import Person, number, quoted, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, guide, named, revealing, says_none
from gmscreen.views.lines import line
from gmscreen.views.rows import Action, Row

from .people import carried


def _state_of(context: ViewContext, who: Person) -> str:
    words = []
    if who.status != "ok":
        words.append(who.status)
    if team := context.game.find(Team, who.team):
        words.append(team.name)
    if who.hidden:
        words.append("◆ hidden")
    return ", ".join(words)


def sheet_rows(context: ViewContext, who: Person) -> list[Row]:
    """One that is too long drops its empty rows, until the GM steps into it."""
    rows = list(context.fill(slots.SHEET, who))
    if context.skimmed and len(rows) > context.height:
        return [row for row in rows if not says_none(row)]
    return rows


def survivor_card(who: Person) -> Card:
    return Card(who.id, who.name, partial(_in_brief, who=who), grows=True, subject=who.id)


def _in_brief(context: ViewContext, who: Person) -> Iterator[Row]:
    """As much as the card holds, and nothing that is empty."""
    rows = [row for row in context.fill(slots.SHEET, who) if not says_none(row)]
    if len(rows) > context.height:
        rows[context.height - 1 :] = [Row(line(("→", "key"), (" the whole sheet", "dim")))]
    return (row._replace(key="") for row in rows)


@fills(slots.PARTY.details)
def the_sheet(context: ViewContext) -> Iterator[Card]:
    if who := context.thing(Person):
        note = _state_of(context, who)
        yield Card("sheet", who.name, partial(sheet_rows, who=who), note, detail=True, grows=True)
    elif team := context.thing(Team):
        yield Card("team", f"{team.name}: what they carry", partial(_packs, team=team), detail=True, grows=True)
    else:
        yield Card("first steps", "First steps", _first_steps, detail=True)


def _packs(context: ViewContext, team: Team) -> Iterator[Row]:
    for member in party(context.game):
        if member.team == team.id:
            yield from fact(context, member.name, carried(context, member))


def _first_steps(context: ViewContext) -> Iterator[Row]:
    return guide(
        context,
        "Add each survivor here, and their food and water in Stock.",
        "The digits open the panes. The keys at the foot rule on what is selected.",
        "Every ruling is saved at once, and can be undone.",
    )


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
        yield from fact(context, "Infected", (turning, "bad"), keys)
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
