"""The rivals, in the Trust pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.scenes.factions import Faction
from gmscreen.rules.siege.scenes.prompts import scene_called
from gmscreen.rules.siege.scenes.rivals import final_scene, phase
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import fact, fields, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Row


@fills(slots.GROUP_GLANCE)
def disposition(context: ViewContext, group: Faction) -> Iterator[Line]:
    if group.archetype:
        yield line((f"{group.disposition:+}", "strong"), (" unmet" * group.hidden, "dim"))


@fills(slots.TRUST.side, 60)
def the_rivals(context: ViewContext) -> Iterator[Row]:
    if (group := context.thing(Faction)) and group.archetype:
        shown = "disposition", "archetype", "leader", "leader_trait", "goal"
        yield from fields(context, named(context, group), group, *shown, disposition="Feeling", leader_trait="Temper")
        yield from fact(context, "Phase", phase(context.game))
        yield from _what_is_to_come(context, group) if context.height >= TALL else ()


def _what_is_to_come(context: ViewContext, group: Faction) -> Iterator[Row]:
    rules, scene = context.game.rules(DayRules).rivals, scene_called(context.game, final_scene(context.game, group))
    facts = {
        "Scale": f"hostile at {rules.hostile}, trusted from {rules.trusted}; a mark moves it by {rules.entry}",
        f"Day {rules.signs}": "signs of them",
        f"Day {rules.competition}": "they compete for places, and are met a day later",
        f"Day {rules.probing}": "they probe, and speak a day later",
        f"Day {rules.confrontation}": f"as things stand: {scene.title if scene else 'a scene of your own'}",
    }
    for label, text in facts.items():
        yield from fact(context, label, text)
