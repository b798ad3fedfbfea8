"""The rivals, in the Trust pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.rivals import phase
from gmscreen.rules.siege.world import Faction

from ..kit import fact, field, named
from ..lines import Line, line
from ..rows import Row
from ..slots import Look, fills


@fills("group.glance")
def disposition(look: Look, group: Faction) -> Iterator[Line]:
    if group.archetype:
        yield line((f"{group.disposition:+}", "strong"), (" unmet" * group.hidden, "dim"))


@fills("trust.side", 60)
def the_rivals(look: Look) -> Iterator[Row]:
    if (group := look.thing(Faction)) and group.archetype:
        labels = {
            "Feeling": "disposition",
            "Archetype": "archetype",
            "Leader": "leader",
            "Temper": "leader_trait",
            "Goal": "goal",
        }
        for label, path in labels.items():
            yield from field(look, label, f"{named(look, group)}.{path}", getattr(group, path))
        yield from fact(look, "Phase", phase(look.game))
