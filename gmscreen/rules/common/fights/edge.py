"""Advantage and disadvantage."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Edge, Game, listed


def edge_from(game: Game, advantages: Sequence[str], disadvantages: Sequence[str]) -> Edge:
    """The edge that these causes give. Neither kind stacks, and with both, disadvantage wins."""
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
