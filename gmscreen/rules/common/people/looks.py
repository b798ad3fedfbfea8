"""A random look for someone who is in play already."""

from gmscreen.rules.common.prompts.drawing import draw_line
from gmscreen.rules.kernel import Game, Person, command

from .strangers import StrangerRules


@command("look Amos", rule="table.npcs")
def look(game: Game, who: Person) -> None:
    """Draw a random look for someone, in place of any that they have."""
    who.look = draw_line(game, "a look", game.rules(StrangerRules).strangers.looks)
    game.say(f"{who} has {who.look}.")
