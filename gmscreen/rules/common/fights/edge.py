"""Advantage and disadvantage."""

from collections.abc import Sequence

from gmscreen.rules.kernel import Edge, Game, listed


def edge_from(game: Game, advantages: Sequence[str], disadvantages: Sequence[str]) -> Edge:
    """The edge that these causes give. Neither kind stacks, and with both, disadvantage wins."""
    edge: Edge = "disadvantage" if disadvantages else "advantage" if advantages else "none"
    if edge != "none":
        beaten = f", over advantage ({listed(advantages)})" if advantages and disadvantages else ""
        game.say(f"{edge.capitalize()} ({listed(disadvantages or advantages)}){beaten}.", "table.edge")
    game.result(edge=edge)
    return edge
