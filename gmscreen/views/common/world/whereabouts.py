"""Where the selection is, and the keys that act on that place."""

from collections.abc import Iterator

from gmscreen.rules.common.fights.attention import fight_at, fight_place
from gmscreen.rules.common.people.party import Team, people_at
from gmscreen.rules.common.world.places import Location, place_name
from gmscreen.rules.kernel import Game, Id, Person, quoted
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import named
from gmscreen.views.rows import Action


def selected_id(context: ViewContext) -> Id:
    """A row about a place has a key that begins with the id of the place, or of the team that is there."""
    return Id(context.selected.partition(" ")[0])


def selected_place(context: ViewContext) -> Id | None:
    """With nothing selected, it is where the fight is, or else the base."""
    game, id = context.game, selected_id(context)
    if who := game.find(Person, id):
        return None if who.nowhere else who.place
    if team := game.find(Team, id):
        return team.place
    if game.find(Location, id):
        return id
    return fight_place(game)


def place_title(game: Game, place: Id | None) -> str:
    if place is None:
        return "At the base"
    if game.find(Team, place):
        return f"With {place_name(game, place)}"
    return f"At {place_name(game, place)}"


def at_place_option(game: Game, verb: str, place: Id | None) -> str:
    """A command's line, with its place. While everyone is at the base, it needs none."""
    if place is None and not game.all(Team):
        return verb
    return f"{verb} at={quoted(place_name(game, place))}"


def foes_at(game: Game, place: Id | None) -> list[Person]:
    return [who for who in people_at(game, place) if who.foe]


def to_the_fight(game: Game, place: Id | None, key: str) -> Action:
    """Open the Fight pane, with the fight at this place: the one that is on, or a new one."""
    fight = fight_at(game, place)
    if not fight:
        return Action(key, "fight", at_place_option(game, "fight", place), sets={"pane": "fight"})
    if fight_place(game) == place:
        return Action(key, "to the fight", sets={"pane": "fight"})
    return Action(key, "to this fight", f"fight switch {quoted(place_name(game, place))}", sets={"pane": "fight"})


def moving_on(context: ViewContext, team: Team) -> Iterator[Action]:
    if any(each.id != team.location for each in context.game.all(Location)):
        yield Action(">", "move on", f"go {named(context, team)}")


def noise_here(game: Game, place: Id | None) -> Iterator[Action]:
    """While the party is split, it takes the place of the key that every pane has, and asks for no place."""
    if game.all(Team):
        yield Action("n", "noise", at_place_option(game, "noise", place))
