"""Sanitation, in the Meters pane."""

from collections.abc import Iterator

from gmscreen.rules.siege.problems import hygiene, sanitation_tier
from gmscreen.rules.siege.upkeep_numbers import UpkeepRules
from gmscreen.rules.siege.world import World

from ..kit import TIERS, editing, revealing
from ..lines import bar, line
from ..rows import BLANK, Action, Row, paragraph
from ..slots import Look, fills


@fills("meters.main", 60)
def the_sanitation(look: Look) -> Iterator[Row]:
    score, tiers = look.game.one(World).sanitation, look.game.table(UpkeepRules).sanitation.tiers
    marks = [tier.from_ for tier in tiers.values()]
    style = TIERS[min(len(TIERS) - 1, sum(mark > score for mark in marks))]
    keys = [*editing("sanitation", score, "set"), Action("C", "clean", "clean"), revealing(look, "sanitation")]
    yield BLANK
    yield Row(
        line(("Sanitation ", "title"), (f"{score} {sanitation_tier(look.game).capitalize()}", style)),
        "sanitation",
        keys,
    )
    yield Row(bar(score, 100, look.width - 1, style or "accent", marks))
    tier = hygiene(look.game)
    risks = {"food spoils": tier.spoils, "sickness": tier.sickens, "a wound turns": tier.infects}
    nightly = [f"morale {tier.morale:+}", *(f"{risk} {percent}%" for risk, percent in risks.items() if percent)]
    yield from paragraph(f"Each night: {', '.join(nightly)}", look.width, "dim", indent=2)
