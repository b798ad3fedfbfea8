"""What may give a check advantage or disadvantage."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from gmscreen.rules.gritty.check_options import what_may_apply
from gmscreen.rules.kernel import Game, Person
from gmscreen.views.lines import Line, cell, joined, line

LONGEST_NAME = 14


def may_apply(game: Game, people: Sequence[Person]) -> Iterator[Line]:
    """A line for each who has traits or traumas."""
    room = min(LONGEST_NAME, max((cell_len(who.name) for who in people), default=0))
    for who in people:
        traumas, traits = what_may_apply(game, who)
        items = []
        if traits:
            items.append(line((f"+ {', '.join(traits)}", "good")))
        for trauma in traumas:
            about = f" ({', '.join(trauma.about)})" if trauma.about else ""
            items.append(line((f"- {trauma.name}{about}", "warn")))
        if items:
            yield line("   ", cell(who.name, room, "dim"), "  ", joined(items))
