"""Trips: a team goes out, arrives, takes what it finds, and comes home."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated, NamedTuple

from gmscreen.rules.common.fights.turns import attend, fighting
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import Survivor, Team, in_sight, people_at, require_present, together
from gmscreen.rules.common.stock.items import held_by, shown
from gmscreen.rules.kernel import (
    MINUTE,
    Event,
    Game,
    Label,
    Name,
    OneOf,
    Person,
    Refusal,
    SceneEnds,
    VisibilityChanged,
    command,
    fold,
    listed,
    number,
    pass_time,
    span,
)

from .leaving import leave_behind
from .places import Location, meet, move_to, visit

NEW_TEAMS = ("Scouts", "Foragers", "Patrol")


class Arrived(NamedTuple):
    team: Team
    location: Location


def _teams(game: Game) -> list[str]:
    """Those that are out, and then names for a new one."""
    taken = {fold(each.name) for each in (*game.all(Team), *game.all(Person))}
    unused = [name for name in NEW_TEAMS if fold(name) not in taken]
    return [team.name for team in game.all(Team)] + unused


def _members(game: Game, team: Team) -> list[Person]:
    """With those who are set aside, who travel with it unseen."""
    return [who for who in game.all(Person) if who.team == team.id and who.in_party and not who.gone]


def _miles_out(game: Game, team: Team) -> Fraction:
    location = game.find(Location, team.location)
    return location.miles if location else Fraction(0)


def _travel(game: Game, people: Sequence[Person], miles: Fraction) -> bool:
    """Move the clock by the time of a journey. False if the GM stopped short."""
    seconds = game.core.travel_time(game, people, miles)
    if seconds is None:
        seconds = round(miles * game.rules(TableRules).minutes_a_mile) * MINUTE
    if not seconds or not people:
        return True
    since = game.now
    whole = pass_time(game, seconds)
    headline = f"{span(game.now - since)} on the way: it is {game.clock.stamp(game.now)}."
    game.tell(headline, "table.places", working=f"{number(miles)} mi")
    return whole


def _scene_lets_go(game: Game, team: Team) -> bool:
    """End a team's scene. False if that starts a fight, which holds the team where it is."""
    attend(game, team.place)
    was_fighting = fighting(game)
    game.emit(SceneEnds(team.id))
    if fighting(game) and not was_fighting:
        game.tell(f"{team} is held up by a fight.", "table.teams", tone="warn")
        return False
    return True


def _set_out(game: Game, team: Team) -> None:
    """Until it arrives, a team is somewhere of its own."""
    if location := game.find(Location, team.location):
        location.last_visit = game.day
    leave_behind(game, team)
    team.location = None
    move_to(game, _members(game, team), team.id, team)


def arrive(game: Game, team: Team, location: Location) -> None:
    """Put a team at a location, with no time passing, and tell the GM what waits there."""
    waiting = people_at(game, location.id)
    team.location = location.id
    move_to(game, _members(game, team), location.id, team)
    visit(game, location)
    if location.hidden and not game.secret and not team.hidden:
        location.hidden = False
        game.emit(VisibilityChanged(location))
    event = Event("arrived", location.id, note=listed(in_sight(_members(game, team))))
    game.tell(f"{team} reaches {location}.", "table.places", event=event)
    meet(game, location.id)
    if unseen := [who for who in waiting if who.hidden]:
        game.say(f"Unseen here: {listed(unseen, most=4)}.", "table.places", tone="warn")
    if stock := held_by(game, location):
        game.say(f"To be found: {shown({item.name: item.count for item in stock})}.", "table.places")
    game.emit(Arrived(team, location))


@command("away Scouts Mara,Ben", "away Scouts Mara to=Pharmacy", rule="table.teams")
def away(
    game: Game,
    team: Annotated[Name, OneOf(_teams, others=True)],
    who: tuple[Survivor, ...],
    *,
    to: Annotated[Location | None, Label("To a location")] = None,
) -> None:
    """Send survivors out as a team, with its own scene and only what they carry."""
    if not who:
        raise Refusal("Name who goes, as in: away Scouts Mara,Ben")
    known = next((other for other in game.all(Team) if fold(other.name) == fold(team)), None)
    if not known and any(fold(other.name) == fold(team) for other in game.all(Person)):
        raise Refusal(f"{team} is someone's name. Name the team first, as in: away Scouts {team}")
    for member in who:
        require_present(game, member)
        if not member.in_party:
            raise Refusal(f"{member} is not one of the party: `send` moves anyone else.")
    joined = known or game.add(Team(name=team))
    move_to(game, who, joined.place, joined)
    game.tell(f"Away with {joined}: {listed(who)}.")
    if to and to.id != joined.location:
        go(game, joined, to)
    else:
        meet(game, joined.place)


@command("go Scouts Pharmacy", rule="table.places")
def go(game: Game, team: Team, location: Location) -> None:
    """Take a team on to a location. Its scene ends, and those whom it met stay behind."""
    if team.location == location.id:
        raise Refusal(f"{team} is at {location} already.")
    anyone_up = any(not who.down for who in together(game, team.id))
    game.require(anyone_up, f"Nobody in {team} is able to walk", "table.teams")
    if not _scene_lets_go(game, team):
        return
    miles = max(_miles_out(game, team), location.miles)
    _set_out(game, team)
    if _travel(game, together(game, team.id), miles):
        arrive(game, team, location)
    else:
        game.say(f"{team} is still on the way to {location}.", tone="warn")


@command("home Scouts", "home Scouts who=Ben", rule="table.teams")
def home(game: Game, team: Team, *, who: tuple[Survivor, ...] = ()) -> None:
    """Bring a team, or some of it, back to the base. When the last one leaves, its scene ends."""
    members = together(game, team.id)
    for member in who:
        if member not in members:
            raise Refusal(f"{member} is not with {team}.")
    returning = who or members
    miles = _miles_out(game, team)
    travellers = team
    if any(member not in returning for member in members):
        travellers = game.add(Team(name=free_name(game, f"{returning[0].name[:60]}'s party", Team)))
        move_to(game, returning, travellers.id, travellers)
    elif not _scene_lets_go(game, team):
        return
    elif team.location:
        _set_out(game, team)
    if not _travel(game, returning, miles):
        game.say(f"{travellers} is still on the way home.", tone="warn")
        return
    game.tell(f"Back at the base from {team}: {listed(in_sight(returning)) or 'nobody'}.")
    game.remove(travellers)
