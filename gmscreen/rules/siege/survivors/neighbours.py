"""People who are known to the group, and are not of it."""

from gmscreen.rules.kernel import Game, Name, command
from gmscreen.rules.siege.scenes.numbers import Generation
from gmscreen.rules.siege.world import Neighbour

RULE = "siege.npcs"


@command('neighbour "Mrs. Pruitt" where="the toll house"', rule=RULE)
def neighbour(game: Game, name: Name, *, where: str = "", relation: str = "neighbour") -> None:
    """Note someone who lives nearby. Those not yet met are the first to turn up."""
    where = where or game.pick(game.rules(Generation).makings.addresses, "where")
    known = game.add(Neighbour(name=name, location=where, relation=relation))
    game.tell(f"{known} lives nearby: {known.location}.")
