"""The tables of the base's upkeep: sanitation, problems, projects and the garden."""

from collections.abc import Mapping
from typing import Annotated

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.night.numbers import Band
from gmscreen.rules.siege.survivors.numbers import NOTHING, Goods, Keyed, Shift, covering
from gmscreen.rules.siege.survivors.sheet import Level
from gmscreen.rules.siege.weather.numbers import Season


class Hygiene(Band):
    morale: Shift = 0
    spoils: Score = 0
    sickens: Score = 0
    infects: Score = 0
    spreads: bool = False
    chore: bool = False


class Sanitation(RulesSection):
    tiers: Keyed[Hygiene]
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


class Works(RulesSection):
    name: str
    days: Positive = 2
    energy: Score | None = None
    strenuous: bool = False
    parts: Goods = NOTHING
    needs: str = ""
    """Something that must be there, as an item or a feature."""
    skill: str = ""
    level: Level = "practicing"
    noise: Count = 0
    smell: str = ""
    solves: str = ""
    gives: Goods = NOTHING
    sanitation: Score = 0
    badge: str = ""
    start_morale: Score = 0


class Building(RulesSection):
    morale: Score
    stress: Shift
    rainwater: Count
    rainwater_in_rain: Count
    fertilizer_every: Positive


class Crop(RulesSection):
    days: Count
    seasons: tuple[Season, ...]


class Gardening(RulesSection):
    soil: Score
    soil_a_unit: Positive
    harvest_costs: Score
    learned_percent: Count
    fertilizer: Score
    mulch: Score
    pioneer_days: Count
    pioneer_cover: Score
    master: Score
    water: Count
    first_crop: str
    first_crop_days: Count
    out_of_season_fails: Score
    pests: Count
    trampled: Count
    tropics: Count
    growing_months: tuple[int, ...]
    dormant_months: tuple[int, ...]
    found_vegetables: Notation
    found_seeds: Notation
    crops: Keyed[Crop]


class UpkeepRules(RulesFile):
    file, prefix = "siege/upkeep", "siege"
    sanitation: Sanitation
    problems: Annotated[Mapping[str, Problem], covering("compromised", "biohazard", "infested", "no-water", "no-power")]
    projects: Keyed[Works]
    crossing: Works
    building: Building
    garden: Gardening
