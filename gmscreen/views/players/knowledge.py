"""The campaign as the players know it. Everything that they are shown is made inside `as_players_know`."""

from collections.abc import Iterator
from contextlib import contextmanager

from gmscreen.commands.general.secrets import Secrets
from gmscreen.rules.common.people.party import Team, in_sight, party
from gmscreen.rules.common.world.places import Location, put_at
from gmscreen.rules.kernel import NOWHERE, Game, Id, Named, Person
from gmscreen.rules.kernel.withheld import last_known

from .hidden_names import named_after_the_hidden


@contextmanager
def as_players_know(game: Game) -> Iterator[None]:
    """Inside, each withheld value is the one last known, and whatever is named after a hidden person is hidden.

    No sheet has a secret condition, or points at a hidden person, group or location.
    """
    with last_known(game):
        for thing in named_after_the_hidden(game):
            thing.hidden = True
        _forget_hidden_entries(game)
        _forget_unseen_places(game)
        yield


def _is_hidden(game: Game, id: Id | None) -> bool:
    thing = game.find(Named, id)
    return bool(thing and thing.hidden)


def _forget_hidden_entries(game: Game) -> None:
    for who in game.all(Person):
        if any(each.hidden for each in who.conditions):
            who.conditions = tuple(each for each in who.conditions if not each.hidden)
        if any(_is_hidden(game, each.person) for each in who.bonds):
            who.bonds = tuple(each for each in who.bonds if not _is_hidden(game, each.person))
        if _is_hidden(game, who.group):
            who.group = None


def _forget_unseen_places(game: Game) -> None:
    """A team at a hidden location is somewhere of its own. Others are nowhere, unless the party is with them."""
    if not game.all(Location):
        return
    seen = {who.place for who in in_sight(party(game))}
    told = {each.owner for each in game.one(Secrets).revealed if each.path == "location"}
    instead: dict[Id | None, Id] = {}
    for team in game.all(Team):
        if _is_hidden(game, team.location):
            instead.setdefault(team.location, team.id)
            team.location = None
    for who in game.all(Person):
        out_of_sight = who.location and who.location not in seen and who.id not in told
        if who.location in instead:
            put_at(who, who.team or instead[who.location])
        elif _is_hidden(game, who.location) or (out_of_sight and not who.in_party):
            put_at(who, NOWHERE)
