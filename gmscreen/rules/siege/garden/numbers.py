"""The garden's tables, which are the `garden` section of the upkeep file."""

from gmscreen.rules.kernel import Count, Notation, Positive, RulesSection, Score
from gmscreen.rules.siege.survivors.numbers import Keyed
from gmscreen.rules.siege.weather.numbers import Season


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
