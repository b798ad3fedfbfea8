"""The selected NPC: where they are, what players know, the GM's secrets, and their sheet."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.world.places import place_name
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.lately import lately_card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, field, named, says_none
from gmscreen.views.rows import BLANK, Action, Row

from .listing import FOR_THE_GM, for_the_players, secret_note, text_field
from .people import is_listed, moving, standing
from .slots import NPC_DETAILS


def _selected(context: ViewContext) -> Person | None:
    who = context.thing(Person)
    return who if who and is_listed(who) else None


@fills(slots.WORLD.details, 40)
def person_card(context: ViewContext) -> Iterator[Card]:
    if who := _selected(context):
        rows = partial(_about, who=who)
        yield Card("person", who.name, rows, secret_note(who), detail=True, grows=True, least_rows=12)


@fills(slots.WORLD.extras, 40)
def sheet_card(context: ViewContext) -> Iterator[Card]:
    if who := _selected(context):
        yield Card("sheet", "Sheet", partial(_sheet, who=who), detail=True, grows=True, least_rows=10)
        yield lately_card(who)


def _about(context: ViewContext, who: Person) -> Iterator[Row]:
    return context.fill(NPC_DETAILS, who)


@fills(NPC_DETAILS, 10)
def place_and_group(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    if state := standing(who):
        yield from fact(context, "Now", state)
    move = moving(context, who)._replace(key="enter")
    yield from fact(context, "Where", place_name(context.game, who.place), [move])
    keys = [Action("enter", "change", f"member {name}", asks=("group",))]
    if who.group:
        keys.append(Action("x", "leave the group", f"member {name}"))
    yield from fact(context, "Group", context.game.name_of(who.group) if who.group else "", keys)


@fills(NPC_DETAILS, 50)
def what_players_know(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    yield from (BLANK, for_the_players(who))
    yield from text_field(context, f"{name}.known", who.known)
    yield from field(context, "Look", f"{name}.look", who.look)


@fills(NPC_DETAILS, 60)
def secrets(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    yield from (BLANK, FOR_THE_GM)
    yield from text_field(context, f"{name}.notes", who.notes)
    yield from field(context, "Need", f"{name}.need", who.need)


def _sheet(context: ViewContext, who: Person) -> Iterator[Row]:
    """Without what their own card shows and, until the GM steps in, without what is empty."""
    shown_already = {row.key for row in _about(context, who) if row.key}
    repeated = False
    for row in context.fill(slots.SHEET, who):
        if row.key:
            repeated = row.key in shown_already
        if not repeated and not (context.skimmed and says_none(row)):
            yield row
