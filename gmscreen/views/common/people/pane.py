"""The Party pane's list: the survivors, by where they are."""

from collections.abc import Iterator

from gmscreen.rules.common.people.party import Team, party
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Id, Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.world.trips import team_card, team_row
from gmscreen.views.common.world.whereabouts import foes_at, selected_id, selected_place, to_the_fight
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import guide
from gmscreen.views.lines import line
from gmscreen.views.rows import Action, Row

from .conditions import ADD_FIELD
from .rows import people_rows, room_for_names
from .sheet import sheet_card


def roster(context: ViewContext, room: int, *, in_play_only: bool = False) -> Iterator[Row]:
    """Each survivor has a second line if all of them then fit in `room` rows."""
    survivors = [who for who in context.game.all(Person) if who.in_party]
    teams = context.game.all(Team)
    if not survivors:
        yield Row(line(("Nobody is here yet.", "dim")))
        yield Row(line((context.keys.get("a", "a"), "key"), (" adds a survivor.", "dim")))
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
        yield team_row(context, team)
        yield from members(team.id)
    paused = [who for who in survivors if who.paused]
    if paused and not (in_play_only and in_play):
        yield Row(line(("Out of play", "dim")))
        yield from people_rows(context, paused, 0, names)


@fills(slots.PARTY.lists, 10)
def the_party(context: ViewContext) -> Iterator[Card]:
    yield Card("party", "Party", lambda inner: roster(inner, inner.height * 2 // 3))


@fills(slots.PARTY.details, 10)
def the_selection(context: ViewContext) -> Iterator[Card]:
    if who := context.thing(Person):
        yield sheet_card(context, who)
    elif team := context.game.find(Team, selected_id(context)):
        yield team_card(context, team)
    else:
        yield Card("first steps", "First steps", _first_steps, detail=True)


def _first_steps(context: ViewContext) -> Iterator[Row]:
    return guide(
        context,
        "Add each survivor here, and their food and water in Stock.",
        "The digits open the panes. The keys at the foot rule on what is selected.",
        "Every ruling is saved at once, and can be undone.",
    )


@fills(slots.PARTY.keys)
def party_keys(context: ViewContext) -> Iterator[Action]:
    game, place = context.game, selected_place(context)
    if foes_at(game, place):
        yield to_the_fight(game, place, "f")
    yield Action("a", "add", "add", "form")
    if not party(game):
        return
    asks = ("to",) if game.all(Location) else ()
    yield Action("o", "send out", "away", asks=asks, sets={"selected": context.selected})
    yield ADD_FIELD
