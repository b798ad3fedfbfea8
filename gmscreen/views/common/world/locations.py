"""The list of locations, and their keys."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.rules.common.people.party import Team, people_at
from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.places import Location, team_at
from gmscreen.rules.kernel import Id, Person, counted, number
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.stock.pane import in_order
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, managing, named
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.rows import Action, Row

from .listing import name_and_notes, second_line
from .slots import LOCATION_KEYS, LOCATION_NOTES


@fills(slots.WORLD.lists, 30)
def locations_card(context: ViewContext) -> Iterator[Card]:
    count = len(context.game.all(Location))
    yield Card("locations", "Locations", _locations, grows=count > 0, least_rows=count)


def _locations(context: ViewContext) -> Iterator[Row]:
    """The nearest first."""
    locations = sorted(context.game.all(Location), key=lambda location: location.miles)
    if not locations:
        yield from empty(context, "None yet.", "L", "adds one")
        return
    people: dict[Id | None, list[Person]] = defaultdict(list)
    for who in context.game.all(Person):
        if not who.paused:
            people[who.place].append(who)
    roomy = 2 * len(locations) <= context.height
    for location in locations:
        spans = partial(_location_line, context, location, people[location.id])
        yield Row(spans, location.id, partial(_keys, context, location))
        if roomy and location.known:
            yield second_line(location.known)


def _location_line(context: ViewContext, location: Location, people: Sequence[Person]) -> Line:
    notes = []
    if team := team_at(context.game, location.id):
        notes.append(line((team.name, "accent")))
    if foes := sum(who.count for who in people if who.foe):
        notes.append(line((counted(foes, "foe"), "bad")))
    notes += context.fill(LOCATION_NOTES, location)
    if not any(notes) and location.last_visit:
        notes.append(line((f"Day {location.last_visit}", "dim")))
    if location.miles:
        miles = f"{number(location.miles)} mi"
        notes.append(line(cell(miles, max(6, len(miles)), "dim", right=True)))
    return name_and_notes(location, notes, context.width)


def _keys(context: ViewContext, location: Location) -> list[Action]:
    return list(context.fill(LOCATION_KEYS, location))


@fills(LOCATION_KEYS, 50)
def location_keys(context: ViewContext, location: Location) -> Iterator[Action]:
    game, name = context.game, named(context, location)
    team = team_at(game, location.id)
    foes = [who for who in people_at(game, location.id) if who.foe]
    if team:
        if stock := in_order(held_by(game, location)):
            yield Action("T", "take things", sets={"selected": stock[0].id})
        if foes:
            yield Action("F", "to the fight", sets={"pane": "fight", "selected": foes[0].id})
        yield Action("H", "come home", f"home {named(context, team)}")
        yield Action("o", "send more", f"away {named(context, team)}")
    else:
        yield Action("o", "send a team", f"away to={name}")
    if any(other is not team for other in game.all(Team)):
        yield Action("g", "bring a team on", f"go location={name}")
    yield Action("f", "add foes", f"foe at={name}", asks=("count",))
    yield Action("i", "add an item", f"gain at={name}", asks=("count",))
    yield Action("A", "add someone here", f"npc at={name}", "form")
    if foes:
        yield Action("X", "clear its foes", f"clear {name}")
    yield from managing(context, location)


@fills(slots.WORLD.keys, 60)
def adding_a_location(context: ViewContext) -> Iterator[Action]:
    """On a random table or a shortcut, `a` adds another of those."""
    yield Action("L", "add a location", "location", "form")
    yield Action("a", "", "location", "form")


@fills(slots.PLAYERS_BLOCKS, 75)
def locations_known(context: ViewContext) -> Iterator[list[Line]]:
    if known := [each for each in context.game.all(Location) if each.known and not each.hidden]:
        yield [line(("Places", "title")), *(line(each.name, (f"  {each.known}", "dim")) for each in known)]
