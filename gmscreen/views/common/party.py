"""The Party pane's list: the survivors, by where they are."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.kernel import Id, Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, managing, named
from gmscreen.views.lines import line, marked
from gmscreen.views.rows import Action, Row

from .people import people_rows, room_for_names


def roster(context: ViewContext, room: int, *, in_play_only: bool = False) -> Iterator[Row]:
    """Each survivor has a second line if all of them then fit in `room` rows."""
    survivors = [who for who in context.game.all(Person) if who.in_party]
    teams = context.game.all(Team)
    if not survivors:
        yield from empty(context, "Nobody is here yet.", "a", "adds a survivor")
        return
    in_play = [who for who in survivors if not who.paused]
    names = room_for_names(context, survivors)
    roomy = 2 * len(in_play) + 2 * len(teams) <= room

    def members(team: Id | None) -> Iterator[Row]:
        people = [who for who in in_play if who.team == team]
        return people_rows(context, people, room if roomy else 0, names)

    if teams and any(who.team is None for who in in_play):
        yield Row(line(("At the base", "dim")))
    yield from members(None)
    for team in teams:
        title = marked(line((f"Away: {team.name}", "accent")), context.width, secret=team.hidden)
        yield Row(title, team.id, partial(_team_keys, context, team))
        yield from members(team.id)
    paused = [who for who in survivors if who.paused]
    if paused and not (in_play_only and in_play):
        yield Row(line(("Out of play", "dim")))
        yield from people_rows(context, paused, 0, names)


@fills(slots.PARTY.lists, 10)
def the_party(context: ViewContext) -> Iterator[Card]:
    yield Card("party", "Party", lambda inner: roster(inner, inner.height * 2 // 3))


def _team_keys(context: ViewContext, team: Team) -> list[Action]:
    return [Action("enter", "come home", f"home {named(context, team)}"), *managing(context, team)]


@fills(slots.PARTY.keys)
def party_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "add", "form")
    yield Action("o", "send out", "away")
