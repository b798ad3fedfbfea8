"""Locations, and who is where."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple, cast

from pydantic import Field

from gmscreen.rules.common.people.party import Team, party, people_at
from gmscreen.rules.kernel import (
    NOWHERE,
    Between,
    Count,
    Event,
    Game,
    Id,
    Label,
    Name,
    Named,
    OneOf,
    Person,
    Refusal,
    Tone,
    VisibilityChanged,
    command,
    fold,
    listed,
    match,
    number,
    on,
    readable,
    writable,
)

BASE = "base"


class Location(Named):
    """Somewhere other than the base. It keeps its stock, its people and its visits."""

    noun = "location"
    miles: Annotated[Fraction, Field(ge=0)] = Fraction(0)
    """From the base. At 0, a trip takes no time."""
    visits: Count = 0
    last_visit: Count = 0
    """The day on which the party was last here, or 0."""
    known: str = ""
    """What the players know of it."""
    notes: str = ""
    """For the GM alone."""


class Moved(NamedTuple):
    """These people have just left one place for another."""

    people: Sequence[Person]


def places(game: Game) -> dict[str, Id | None]:
    """By name: the base, each location, and each team, which stands for wherever it is."""
    named: dict[str, Id | None] = {BASE: None}
    for location in game.all(Location):
        named.setdefault(location.name, location.id)
    for team in game.all(Team):
        named.setdefault(team.name, team.place)
    return named


def _places_or_nowhere(game: Game) -> list[str]:
    return [*places(game), NOWHERE]


Where = Annotated[str, OneOf(lambda game: list(places(game)), others=True, typed=True), Label("Where")]
WhereOrNowhere = Annotated[str, OneOf(_places_or_nowhere, others=True, typed=True), Label("Where")]


def place_called(game: Game, name: str, *, or_nowhere: bool = False) -> Id | None:
    """The place that a `Where` names. An empty one is the base."""
    if or_nowhere and fold(name) == NOWHERE:
        return NOWHERE
    named = places(game)
    return named[match(name or BASE, named, "place called")]


def place_name(game: Game, place: Id | None) -> str:
    """As a command would name it."""
    if place is None:
        return BASE
    return game.name_of(place) or NOWHERE


def at_place(game: Game, place: Id | None) -> str:
    """For a sentence: `at the base`, `at Pharmacy`, `with Scouts` or `nowhere yet`."""
    if place is None:
        return "at the base"
    if location := game.find(Location, place):
        return f"at {location}"
    if team := game.find(Team, place):
        return f"with {team}"
    return "nowhere yet"


def team_at(game: Game, place: Id | None) -> Team | None:
    return next((team for team in game.all(Team) if team.place == place), None)


def survivors_at(game: Game, place: Id | None) -> list[Person]:
    return [who for who in party(game) if who.place == place]


def party_sees(game: Game, place: Id | None) -> bool:
    """Whether what happens there is in front of the players."""
    return place is None or bool(survivors_at(game, place))


def put_at(who: Person, place: Id | None) -> None:
    """Only set the fields: for a sheet that is not yet added. Anyone else goes by `move_to`."""
    if place and place.startswith(f"{Team.noun}:"):
        who.team = place
        who.location = None
    else:
        who.team = None
        who.location = place


def move_to(game: Game, people: Sequence[Person], place: Id | None, team: Team | None = None) -> None:
    """Put people at a place at once. Survivors away from the base need a team."""
    moved = [who for who in people if who.place != place]
    for who in people:
        put_at(who, place)
        if team:
            who.team = team.id
    if moved:
        game.emit(Moved(moved))


def keep_unmet(game: Game, who: Person) -> None:
    """Hide someone new until the party comes to where they are."""
    if not party_sees(game, who.place) and not who.hidden and not game.secret:
        who.hidden = who.unmet = True


def meet(game: Game, place: Id | None) -> None:
    """Reveal those who were only waiting for the party to come."""
    if game.secret or not party_sees(game, place):
        return
    met = [who for who in people_at(game, place) if who.unmet]
    for who in met:
        who.hidden = False
        game.emit(VisibilityChanged(who))
    if met:
        tone: Tone = "warn" if any(who.foe for who in met) else ""
        event = Event("met", met[0].id, note=listed(met, most=len(met)))
        game.tell(f"The party meets {listed(met, most=4)}.", "table.places", tone=tone, event=event)


def visit(game: Game, location: Location) -> None:
    location.visits += 1
    location.last_visit = game.day


@on(VisibilityChanged)
def no_longer_waits_to_be_met(game: Game, event: VisibilityChanged) -> None:
    if isinstance(event.thing, Person):
        event.thing.unmet = False


def new_location(game: Game, name: str) -> Location:
    """Add one, of the core's own class."""
    if fold(name) in (BASE, NOWHERE):
        raise Refusal(f"'{name}' already means a place: choose another name.")
    kind = cast("type[Location]", game.rulebook.classes[Location.noun])
    return game.add(kind(name=name))


@command("location Pharmacy", 'location "Saw Mill" miles=2 known="smoke at dusk"', rule="table.places")
def location(
    game: Game,
    name: Name,
    *,
    miles: Annotated[Fraction, Between(0, 1000), Label("Miles from the base")] = Fraction(0),
    known: Annotated[str, Label("What players know")] = "",
    notes: Annotated[str, Label("Your own notes")] = "",
) -> None:
    """Add a location, which can hold people and things."""
    made = new_location(game, name)
    made.miles = miles
    made.known = known
    made.notes = notes
    game.tell(f"A new location: {made}.", working=f"{number(miles)} mi from the base" if miles else "")


@readable(Person)
def get_location(game: Game, who: Person) -> str | None:
    return None if who.nowhere else place_name(game, who.place)


@writable(Person)
def set_location(game: Game, who: Person, value: WhereOrNowhere) -> None:
    if who.in_party:
        raise Refusal(f"{who} is a survivor, and travels with a team: use `away`, `go` or `home`.")
    move_to(game, [who], place_called(game, value, or_nowhere=True))


@readable(Location)
def get_people(game: Game, location: Location) -> list[Person]:
    return people_at(game, location.id)
