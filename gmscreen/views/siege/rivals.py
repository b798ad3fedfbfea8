"""The rivals, in the Trust pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.day_numbers import DayRules
from gmscreen.rules.siege.prompts import scene_called
from gmscreen.rules.siege.rivals import final_scene, phase
from gmscreen.rules.siege.world import Faction

from ..kit import fact, fields, named
from ..lines import Line, line
from ..rows import Row
from ..slots import TALL, Look, fills


@fills("group.glance")
def disposition(look: Look, group: Faction) -> Iterator[Line]:
    if group.archetype:
        yield line((f"{group.disposition:+}", "strong"), (" unmet" * group.hidden, "dim"))


@fills("trust.side", 60)
def the_rivals(look: Look) -> Iterator[Row]:
    if (group := look.thing(Faction)) and group.archetype:
        shown = "disposition", "archetype", "leader", "leader_trait", "goal"
        yield from fields(look, named(look, group), group, *shown, disposition="Feeling", leader_trait="Temper")
        yield from fact(look, "Phase", phase(look.game))
        yield from _what_is_to_come(look, group) if look.height >= TALL else ()


def _what_is_to_come(look: Look, group: Faction) -> Iterator[Row]:
    rules, scene = look.game.table(DayRules).rivals, scene_called(look.game, final_scene(look.game, group))
    facts = {
        "Scale": f"hostile at {rules.hostile}, trusted from {rules.trusted}; a mark moves it by {rules.entry}",
        f"Day {rules.signs}": "signs of them",
        f"Day {rules.competition}": "they compete for places, and are met a day later",
        f"Day {rules.probing}": "they probe, and speak a day later",
        f"Day {rules.confrontation}": f"as things stand: {scene.title if scene else 'a scene of your own'}",
    }
    for label, text in facts.items():
        yield from fact(look, label, text)
