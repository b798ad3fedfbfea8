"""A random look for someone who is in play already."""

from gmscreen.rules.kernel import Game, Person, command

from .strangers import StrangerRules


@command("look Amos", rule="table.npcs")
def look(game: Game, who: Person) -> None:
    """Draw a random look for someone, in place of any that they have."""
    who.look = game.pick(game.rules(StrangerRules).strangers.looks, "a look")
    game.say(f"{who} has {who.look}.")
