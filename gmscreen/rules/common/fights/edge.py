"""Advantage and disadvantage."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Edge, Game, Person, listed


def edge_from(game: Game, advantages: Sequence[str], disadvantages: Sequence[str], who: Person | None = None) -> Edge:
    """The edge that these causes give, with someone's conditions. Neither stacks, and with both, disadvantage wins."""
    if who:
        advantages = [*advantages, *(each.name for each in who.conditions if each.edge == "advantage")]
        disadvantages = [*disadvantages, *(each.name for each in who.conditions if each.edge == "disadvantage")]
    edge: Edge = "none"
    if disadvantages:
        edge = "disadvantage"
        causes = listed(disadvantages)
        if advantages:
            causes += f", over advantage ({listed(advantages)})"
        game.say("Disadvantage.", "table.edge", working=causes)
    elif advantages:
        edge = "advantage"
        game.say("Advantage.", "table.edge", working=listed(advantages))
    game.result(edge=edge)
    return edge
