"""The selected NPC: where they are, what players know, the GM's secrets, and their sheet."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.world.places import place_name
from gmscreen.rules.kernel import Person
from gmscreen.rules.notebook.pages import page_titled
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.log.lately import lately_card
from gmscreen.views.common.people.secret_marks import marked_sheet
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, field, named
from gmscreen.views.rows import Action, Row

from .listing import SECRETS_TITLE, players_title, secret_note, text_field
from .people import group_name, is_listed, moving, standing
from .slots import NPC_DETAILS


def _selected(context: ViewContext) -> Person | None:
    who = context.thing(Person)
    return who if who and is_listed(context.game, who) else None


@fills(slots.WORLD.details, 40)
def person_cards(context: ViewContext) -> Iterator[Card]:
    if who := _selected(context):
        yield Card("person", who.name, partial(_about, who=who), secret_note(who), detail=True)
        yield Card("known", players_title(who), partial(_known, who=who), detail=True, grows=True)
        yield Card("secrets", SECRETS_TITLE, partial(_secrets, who=who), detail=True, grows=True)


@fills(slots.WORLD.extras, 40)
def sheet_card(context: ViewContext) -> Iterator[Card]:
    if who := _selected(context):
        yield Card("sheet", "Sheet", partial(_sheet, who=who), detail=True)
        if not page_titled(context.game, who.name):  # Their page has it.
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
    yield from fact(context, "Group", group_name(context.game, who), keys)


def _known(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    yield from text_field(context, f"{name}.known", who.known)
    yield from field(context, "Look", f"{name}.look", who.look)


def _secrets(context: ViewContext, who: Person) -> Iterator[Row]:
    name = named(context, who)
    yield from text_field(context, f"{name}.notes", who.notes)
    yield from field(context, "Need", f"{name}.need", who.need)


def _sheet(context: ViewContext, who: Person) -> Iterator[Row]:
    """Without what their other cards show."""
    shown_already = {row.key for rows in (_about, _known, _secrets) for row in rows(context, who)}
    repeated = False
    for row in marked_sheet(context, who):
        if row.key:
            repeated = row.key in shown_already
        if not repeated:
            yield row
