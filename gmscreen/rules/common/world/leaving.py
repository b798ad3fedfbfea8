"""What stays at a place when a team leaves, and moving or clearing it."""

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.people.party import Team, foes
from gmscreen.rules.common.stock.items import hand_over, held_by, shown
from gmscreen.rules.kernel import NOWHERE, Game, Person, Refusal, Removing, command, counted, listed, on

from .individuals import bonded_people, is_individual
from .places import (
    Location,
    Where,
    WhereOrNowhere,
    at_place,
    meet,
    move_to,
    new_location,
    party_sees,
    place_called,
    put_at,
)


def leave_behind(game: Game, team: Team) -> None:
    """Those whom a team met somewhere of its own stay there, and so that place becomes a location."""
    staying = [who for who in game.all(Person) if who.place == team.id and (who.gone or not who.in_party)]
    living = [who for who in staying if not who.gone]
    place = NOWHERE
    if living or any(held_by(game, who) for who in staying):
        spot = new_location(game, free_name(game, f"Where {team.name[:60]} went", Location))
        spot.hidden = True
        spot.visits = 1
        spot.last_visit = game.day
        place = spot.id
    for who in staying:
        put_at(who, place)
    if living:
        game.say(f"Left behind {at_place(game, place)}: {listed(living, most=4)}.", "table.teams")


@on(Removing, 45)
def team_disbands(game: Game, event: Removing) -> None:
    team = event.thing
    if not isinstance(team, Team):
        return
    leave_behind(game, team)
    members = [who for who in game.all(Person) if who.team == team.id]
    for who in members:
        if who.gone:
            who.team = None
    move_to(game, [who for who in members if not who.gone], None)


@on(Removing, 45)
def location_is_emptied(game: Game, event: Removing) -> None:
    """A team there is then somewhere of its own, with those it met. Without one, its people are nowhere."""
    location = event.thing
    if not isinstance(location, Location):
        return
    if stock := held_by(game, location):
        game.say(f"Left to the stock: {shown({item.name: item.count for item in stock})}.", "table.stock")
        for item in stock:
            hand_over(game, item, item.count, None)
    teams = [team for team in game.all(Team) if team.location == location.id]
    for team in teams:
        team.location = None
    there = [who for who in game.all(Person) if who.location == location.id]
    for team in teams[1:]:
        move_to(game, [who for who in there if who.team == team.id], team.id)
    rest = [who for who in there if who.location]
    if teams:
        for who in rest:
            put_at(who, teams[0].id)
    else:
        move_to(game, rest, NOWHERE)


@command("send Amos Pharmacy", "send Walker base", rule="table.places")
def send(game: Game, who: Person, to: WhereOrNowhere) -> None:
    """Move an NPC or a foe to a location, to a team, to the base or to nowhere."""
    if who.in_party:
        raise Refusal(f"{who} is a survivor, and travels with a team: use `away`, `go` or `home`.")
    place, seen_to_go = place_called(game, to, or_nowhere=True), party_sees(game, who.place)
    if place == who.place:
        raise Refusal(f"{who} is {at_place(game, place)} already.")
    move_to(game, [who], place)
    game.say(f"{who} is now {at_place(game, place)}.", public=party_sees(game, place))
    if seen_to_go and not party_sees(game, place):
        game.tell(f"{who} goes away.")
    meet(game, place)


@command("clear", "clear Pharmacy", rule="table.foes")
def clear(game: Game, at: Where = "") -> None:
    """Take foes out of the campaign without killing them: those at one place, or all that the party left behind."""
    if at:
        place = place_called(game, at)
        cleared = [who for who in foes(game) if who.place == place]
    else:
        cleared = [who for who in foes(game) if not who.unmet and not party_sees(game, who.place)]
    if not cleared and at:
        raise Refusal(f"No foe is {at_place(game, place_called(game, at))}.")
    if not cleared:
        raise Refusal("No foe has been left behind. To clear a place, name it, as in: clear base")
    game.say(f"Cleared away {counted(sum(who.count for who in cleared), 'foe')}.", working=listed(cleared, most=6))
    bonded = bonded_people(game)
    kept = [who for who in cleared if is_individual(game, who) or who.id in bonded]
    if kept:
        move_to(game, kept, NOWHERE)
        game.say(f"Still in the story, and nowhere for now: {listed(kept)}.")
    for who in cleared:
        if who not in kept:
            game.remove(who)
