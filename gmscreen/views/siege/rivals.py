"""The rivals, in the Trust pane."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.scenes.factions import Faction
from gmscreen.rules.siege.scenes.prompts import scene_called
from gmscreen.rules.siege.scenes.rivals import final_scene, phase
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, fact, field, fields, named
from gmscreen.views.lines import SECRET, Line, Style, bar, cell, line
from gmscreen.views.rows import Row, paragraph

_TRUST_STYLES: dict[str, Style] = {"hostile": "bad", "neutral": "warn", "trusted": "good"}


@fills(slots.GROUP_GLANCE)
def disposition(context: ViewContext, group: Faction) -> Iterator[Line]:
    if group.archetype:
        yield line((f"{group.disposition:+}", "strong"), (" unmet" if group.hidden else "", "dim"))


@fills(slots.TRUST.details, 60)
def the_rivals(context: ViewContext) -> Iterator[Card]:
    if (group := context.thing(Faction)) and group.archetype:
        yield Card("rivals", "Who they are", partial(_profile, group=group), f"{SECRET[0]} secret", detail=True)
        yield Card("rivals' days", "Closing in", partial(_calendar, group=group), detail=True, optional=True)


def _profile(context: ViewContext, group: Faction) -> Iterator[Row]:
    rules = context.game.rules(DayRules).rivals
    name = named(context, group)
    style = _TRUST_STYLES[group.trust]
    marks = (100 + rules.hostile, 100 + rules.trusted)
    scale = bar(100 + group.disposition, 200, context.width - LABEL - 5, style, marks)
    feeling = line(scale, cell(f"{group.disposition:+}", 5, style, right=True))
    yield from field(context, "Feeling", f"{name}.disposition", group.disposition, feeling)
    yield from fields(context, name, group, "archetype", "leader", "leader_trait", "goal", leader_trait="Temper")
    yield from fact(context, "Phase", phase(context.game))


def _calendar(context: ViewContext, group: Faction) -> Iterator[Row]:
    game = context.game
    rules = game.rules(DayRules).rivals
    scene = scene_called(game, final_scene(game, group))
    days = [
        (rules.signs, "signs of them"),
        (rules.competition, "they compete for places"),
        (rules.competition + 1, "they are met"),
        (rules.probing, "they probe"),
        (rules.probing + 1, "they speak"),
        (rules.confrontation, f"as things stand: {scene.title if scene else 'a scene of your own'}"),
    ]
    for day, what in days:
        style: Style = ""
        mark = "○"
        if day < game.day:
            mark, style = "●", "dim"
        elif day == game.day:
            mark, style = "▶", "accent"
        yield from paragraph(f"{mark} Day {day:<4} {what}", context.width, style, indent=LABEL)
