"""Setting up: the group, the scenario, and Day 1."""

from ..kernel import Game, Name, command
from ..table.people import enlist
from .sheet import Sheet
from .world import World, leader


@command("add Ana age=30", rule="siege.setup")
def add(game: Game, name: Name, *, age: int = 30, relation: str = "", animal: str = "") -> None:
    """Add a survivor. The first is the leader."""
    first = not leader(game) and not animal
    who = enlist(game, Sheet(name=name, age=age, relation=relation, animal=animal, player=first))
    if first:
        game.one(World).leader = who.id
    game.tell(f"{who} joins.")
