"""A torch against the dark."""

from gmscreen.rules.common.stock.items import recount
from gmscreen.rules.kernel import Game, Id, command
from gmscreen.rules.siege.day.actions import doing
from gmscreen.rules.siege.day.today import mark, marked
from gmscreen.rules.siege.items.gear import durability_left, has, reach_for, set_durability_left
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor


def lit(game: Game, team: Id | None) -> bool:
    """Whether a torch burns tonight with this team or, without one, at the base."""
    return marked(game, f"torch {team or 'base'}")


@command("torch Ana", rule="siege.crafting")
def torch(game: Game, who: Actor) -> None:
    """Burn a torch tonight, for 1 of its durability. It lights a base with no power, or the way home after curfew."""
    game.require(not lit(game, who.team), "A torch is lit there already")
    game.require(has(game, "torch", who), "This takes a torch: `craft` one from a stick and cloth scraps")
    with doing(game, [who], Effort("lighting a torch", "minor")):
        mark(game, f"torch {who.team or 'base'}")
        game.tell(f"{who} lights a torch, which burns until dawn.")
        if game.force:
            return
        item = reach_for(game, "torch", who)
        left = max(0, durability_left(game, item) - 1)
        set_durability_left(item, left)
        game.tell(f"It has {left} left after tonight." if left else "It will burn out tonight.")
        if not left:
            recount(game, item, item.count - 1)
