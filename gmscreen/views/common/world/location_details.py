"""The selected location: what is known of it, who is there, and what lies there."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gmscreen.rules.common.people.party import people_at
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Person, counted, number
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.log.lately import lately_card
from gmscreen.views.common.people.rows import person_line, room_for_names
from gmscreen.views.common.stock.pane import item_rows
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, fact, named
from gmscreen.views.lines import SECRET, line
from gmscreen.views.rows import BLANK, Action, Row, heading

from .listing import players_title, secret_note, text_field
from .people import moving, npc_keys
from .slots import LOCATION_DETAILS, LOCATION_KEYS

SIDES = ("party", "npc", "foe")


@fills(slots.WORLD.details, 30)
def location_cards(context: ViewContext) -> Iterator[Card]:
    if location := context.thing(Location):
        about = partial(_about, location=location)
        yield Card("location", location.name, about, secret_note(location), detail=True, grows=True, least_rows=14)
        yield lately_card(location)


@fills(slots.WORLD.extras, 30)
def contents_cards(context: ViewContext) -> Iterator[Card]:
    if location := context.thing(Location):
        people, stock = partial(_people, location=location), partial(_stock, location=location)
        yield Card("who is there", "Who is there", people, detail=True, grows=True, least_rows=8)
        yield Card("what is there", "What is there", stock, detail=True, grows=True, least_rows=6)


def keys_from_details(context: ViewContext, location: Location) -> list[Action]:
    """The location's own keys go on working from its details, but for those that would rename or remove it."""
    return [each for each in context.fill(LOCATION_KEYS, location) if each.key not in ("enter", "x", "R", "v")]


def _with_its_keys(context: ViewContext, location: Location, row: Row) -> Row:
    def keys() -> list[Action]:
        return [*row.keys(), *keys_from_details(context, location)]

    return row._replace(actions=keys) if row.key else row


def _about(context: ViewContext, location: Location) -> Iterator[Row]:
    for row in context.fill(LOCATION_DETAILS, location):
        yield _with_its_keys(context, location, row)


@fills(LOCATION_DETAILS, 10)
def distance_and_visits(context: ViewContext, location: Location) -> Iterator[Row]:
    name = named(context, location)
    distance = line((f"{number(location.miles)} mi", "strong"), (" from the base", "dim"))
    if not location.miles:
        distance = line(("next door", "dim"))
    yield from fact(context, "Distance", distance, editing(f"{name}.miles", location.miles))
    visits = line(("never", "dim"))
    if location.last_visit:
        visits = line(f"Day {location.last_visit}", (f"  {counted(location.visits, 'visit')} in all", "dim"))
    elif location.visits:
        visits = line(counted(location.visits, "time"))
    yield from fact(context, "Visited", visits, editing(f"{name}.visits", location.visits))


@fills(LOCATION_DETAILS, 90)
def known_and_secret(context: ViewContext, location: Location) -> Iterator[Row]:
    name = named(context, location)
    yield from (BLANK, heading(players_title(location)))
    yield from text_field(context, f"{name}.known", location.known)
    yield from (BLANK, Row(line(("For you alone ", "title"), SECRET)))
    yield from text_field(context, f"{name}.notes", location.notes)


def _people(context: ViewContext, location: Location) -> Iterator[Row]:
    people = sorted(people_at(context.game, location.id), key=lambda who: SIDES.index(who.side))
    if not people:
        yield from empty(context, "Nobody.", "f", "adds foes")
    names = room_for_names(replace(context, width=context.width * 3 // 2), people)  # No troubles share the row.
    for who in people:
        spans = partial(person_line, context, who, names, with_troubles=False)
        yield _with_its_keys(context, location, Row(spans, who.id, partial(_person_keys, context, who)))


def _person_keys(context: ViewContext, who: Person) -> list[Action]:
    if who.npc:
        return [Action("enter", "open", sets={"selected": who.id}), *npc_keys(context, who)]
    if who.foe:
        opening = Action("enter", "to the fight", sets={"pane": "fight", "selected": who.id})
        return [opening, moving(context, who), *context.fill(slots.PERSON_KEYS, who)]
    return [Action("enter", "open sheet", sets={"pane": "party", "selected": who.id})]


def _stock(context: ViewContext, location: Location) -> Iterator[Row]:
    stock = held_by(context.game, location)
    if not stock:
        yield from empty(context, "Nothing.", "i", "adds an item")
    for row in item_rows(context, stock):
        yield _with_its_keys(context, location, row)
