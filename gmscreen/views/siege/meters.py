"""Sanitation, in the Meters pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import sanitation_effects, sanitation_tier
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import TIERS, editing, revealing
from gmscreen.views.lines import bar, line
from gmscreen.views.rows import BLANK, Action, Row, paragraph


@fills(slots.METERS.main, 60)
def the_sanitation(context: ViewContext) -> Iterator[Row]:
    score, tiers = context.game.one(World).sanitation, context.game.rules(UpkeepRules).sanitation.tiers
    marks = [tier.from_ for tier in tiers.values()]
    style = TIERS[min(len(TIERS) - 1, sum(mark > score for mark in marks))]
    keys = [*editing("sanitation", score, "set"), Action("C", "clean", "clean"), revealing(context, "sanitation")]
    yield BLANK
    yield Row(
        line(("Sanitation ", "title"), (f"{score} {sanitation_tier(context.game).capitalize()}", style)),
        "sanitation",
        keys,
    )
    yield Row(bar(score, 100, context.width - 1, style or "accent", marks))
    tier = sanitation_effects(context.game)
    risks = {"food spoils": tier.spoils, "sickness": tier.sickens, "a wound turns": tier.infects}
    nightly = [f"morale {tier.morale:+}", *(f"{risk} {percent}%" for risk, percent in risks.items() if percent)]
    yield from paragraph(f"Each night: {', '.join(nightly)}", context.width, "dim", indent=2)
