"""The tables of the base's upkeep: sanitation, problems and projects. The garden's share their file."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.kernel import Count, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.night.numbers import Band
from gmscreen.rules.siege.garden.numbers import Gardening
from gmscreen.rules.siege.survivors.numbers import NOTHING, Goods, Keyed, Shift, covering
from gmscreen.rules.siege.survivors.sheet import SkillLevel


class SanitationTier(Band):
    morale: Shift = 0
    spoils: Score = 0
    sickens: Score = 0
    infects: Score = 0
    spreads: bool = False
    chore: bool = False


class Sanitation(RulesSection):
    tiers: Keyed[SanitationTier]
    waste: Score
    cleaning: Score
    quarantine: Score
    chore_skipped: Score
    pest_control: Score
    spoiled_food: Score
    lingering: Score
    cold_morale: Shift
    cold_rest: Score


class Problem(RulesSection):
    name: str
    parts: Goods = NOTHING
    sanitation: Score = 0


class ProjectKind(RulesSection):
    name: str
    days: Positive = 2
    energy: Score | None = None
    strenuous: bool = False
    parts: Goods = NOTHING
    needs: str = ""
    """Something that must be there, as an item or a feature."""
    skill: str = ""
    level: SkillLevel = "practicing"
    noise: Count = 0
    smell: str = ""
    solves: str = ""
    gives: Goods = NOTHING
    sanitation: Score = 0
    badge: str = ""
    start_morale: Score = 0


class ProjectRewards(RulesSection):
    morale: Score
    stress: Shift
    rainwater: Count
    rainwater_in_rain: Count
    fertilizer_every: Positive


class Stripping(RulesSection):
    noise: Count
    rooms: Keyed[Goods]


class UpkeepRules(RulesFile):
    file = "siege/upkeep"
    prefix = "siege"
    sanitation: Sanitation
    problems: Annotated[Mapping[str, Problem], covering("compromised", "biohazard", "infested", "no-water", "no-power")]
    projects: Keyed[ProjectKind]
    crossing: ProjectKind
    building: ProjectRewards
    garden: Gardening
    stripping: Stripping
