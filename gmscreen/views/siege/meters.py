"""Sanitation, in the Meters pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import sanitation_effects, sanitation_tier
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import TIERS, editing, revealing
from gmscreen.views.lines import Style, bar, line, spread
from gmscreen.views.rows import Action, Row, paragraph


@fills(slots.METERS.lists, 60)
def sanitation(context: ViewContext) -> Iterator[Card]:
    yield Card("sanitation", "Sanitation", _sanitation)


def _sanitation(context: ViewContext) -> Iterator[Row]:
    game = context.game
    score = game.one(World).sanitation
    marks = [tier.from_ for tier in game.rules(UpkeepRules).sanitation.tiers.values()]
    tiers_above = len([mark for mark in marks if mark > score])
    style: Style = TIERS[min(len(TIERS) - 1, tiers_above)] or "accent"
    tier = sanitation_effects(game)
    keys = [*editing("sanitation", score, "set"), Action("C", "clean", "clean"), revealing(context, "sanitation")]
    reading = line((f"{score} {sanitation_tier(game).capitalize()}", style))
    yield Row(spread(reading, line((f"morale {tier.morale:+} a night", "dim")), context.width), "sanitation", keys)
    yield Row(bar(score, 100, context.width, style, marks))
    risks = {"food spoils": tier.spoils, "sickness": tier.sickens, "a wound turns": tier.infects}
    if nightly := [f"{risk} {percent}%" for risk, percent in risks.items() if percent]:
        yield from paragraph(" · ".join(nightly), context.width, "dim")
