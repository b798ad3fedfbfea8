"""The edge that a sheet gives by itself, for showing a chance before anything is rolled."""

from collections.abc import Iterable

from gmscreen.rules.kernel import Edge, Person

from .trauma import weighing_on


def standing_edge(who: Person, about: Iterable[str], *, favoured: bool = False) -> Edge:
    """From conditions and traumas. `favoured` is an advantage that the core gives."""
    edges = {condition.edge for condition in who.conditions}
    if "disadvantage" in edges or weighing_on(who, about):
        return "disadvantage"
    if favoured or "advantage" in edges:
        return "advantage"
    return "none"
