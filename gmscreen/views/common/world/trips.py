"""A team that is away: who and what is where it is, and what it carries."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.fights.attention import fight_at
from gmscreen.rules.common.people.party import Team, people_at, together
from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.world.finds import lying_near
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Game, Person, counted, number
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.rows import carried, people_rows
from gmscreen.views.common.stock.taking import taking_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, managing, named
from gmscreen.views.lines import SECRET, Line, line, marked, secret_if, spread
from gmscreen.views.rows import Action, Row

from .whereabouts import foes_at, moving_on, noise_here, place_title, to_the_fight


def team_title(game: Game, team: Team) -> str:
    if location := game.find(Location, team.location):
        return f"{team.name} at {location.name}"
    return f"Away: {team.name}"


def team_row(context: ViewContext, team: Team) -> Row:
    game = context.game
    title = marked(line((team_title(game, team), "accent")), context.width, secret=team.hidden)
    danger: Line = ()
    if fight := fight_at(game, team.place):
        danger = line((f"round {fight.round}", "bad"))
    return Row(spread(title, danger, context.width), team.id, partial(_team_keys, context, team))


def _team_keys(context: ViewContext, team: Team) -> list[Action]:
    home = Action("enter", "come home", f"home {named(context, team)}")
    return [home, *moving_on(context, team), *noise_here(context.game, team.place), *managing(context, team)]


@fills(slots.PARTY.lists, 20)
def what_each_team_finds(context: ViewContext) -> Iterator[Card]:
    """Two teams at one location share a card."""
    teams = {team.place: team for team in reversed(context.game.all(Team))}
    for place, team in reversed(teams.items()):
        yield Card(f"at {place}", place_title(context.game, place), partial(_what_is_there, team=team))


def _what_is_there(context: ViewContext, team: Team) -> Iterator[Row]:
    game = context.game
    if foes := foes_at(game, team.place):
        count = counted(sum(who.count for who in foes), "foe")
        names = ", ".join(who.name for who in foes[:8])
        spans = line((count, "bad"), secret_if(any(who.hidden for who in foes)), (f"  {names}", "dim"))
        keys = [to_the_fight(game, team.place, "enter"), *noise_here(game, team.place)]
        yield Row(spans, f"{team.id} foes", keys)
    there = people_at(game, team.place)
    yield from people_rows(context, [who for who in there if who.npc], 0)
    survivors = [who for who in there if who.in_party]
    if survivors:
        for item in lying_near(game, survivors[0]):
            spans = line((number(item.count), "strong"), f" {item.name} ", SECRET)
            yield Row(spans, f"{team.id} {item.id}", partial(_taking, context, team, item, survivors))


def _taking(context: ViewContext, team: Team, item: Item, survivors: list[Person]) -> list[Action]:
    return [*taking_keys(context, item, survivors), *noise_here(context.game, team.place)]


def team_card(context: ViewContext, team: Team) -> Card:
    return Card("team", team_title(context.game, team), partial(_the_trip, team=team), detail=True)


def _the_trip(context: ViewContext, team: Team) -> Iterator[Row]:
    if location := context.game.find(Location, team.location):
        if location.miles:
            yield from fact(context, "From base", f"{number(location.miles)} mi")
        if location.known:
            yield from fact(context, "Known", location.known)
        if location.notes:
            yield from fact(context, "Notes", line(location.notes, " ", SECRET))
    for member in together(context.game, team.id):
        yield from fact(context, member.name, carried(context, member) or ("carries nothing", "dim"))
