"""The tables of the twelve days: daylight, weather, events, travel, sanitation, projects and the garden."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from ..kernel import Count, Entry, Notation, Positive, Score, Table
from ..night.numbers import Band
from .numbers import NOTHING, Goods, Keyed, Share, Shift, covering
from .sheet import Level
from .world import Setting

Season = Literal["winter", "spring", "summer", "autumn"]
SEASONS: tuple[Season, ...] = get_args(Season)
Weight = Annotated[int, Field(ge=1, le=100)]
BySetting = Annotated[Mapping[Setting, int], covering(*get_args(Setting))]


class Daylight(Band):
    """`from` is in minutes."""

    actions: Annotated[int, Field(ge=1, le=24)]


class Weather(Entry):
    name: str
    seasons: Mapping[Season, Weight] = {}
    """Its weight as an ordinary day's weather. Without any, it comes only as an event."""
    lasts: Notation = "1"
    bad: bool = False
    pleasant: bool = False
    energy: Score = 0
    thirst: Positive = 1
    spoils: Count = 0
    morale: Shift = 0
    muffles: bool = False
    poor_sight: bool = False
    rain: bool = False
    dry: bool = False
    tainted: bool = False
    encounter: Shift = 0
    strikes: Score = 0
    strike_percent: Score = 100
    catch_percent: Score = 0
    corrodes: Score = 0
    soil: Score = 0
    hazard: str = ""
    hazard_percent: Score = 0
    hazard_if_strenuous: bool = False


class Event(Entry):
    from_day: Count = 1
    weight: Weight = 1
    weather: str = ""
    scene: str = ""
    """With neither this nor weather, it is a crisis drawn at random."""
    not_in: tuple[Season, ...] = ()


class Aftermath(Entry):
    to: Score
    after_breach: Score = 0


class Mornings(Entry):
    perimeter: Annotated[Mapping[str, Aftermath], covering("lingering", "weakness", "scavengers", "salvage", "quiet")]
    building: Annotated[Mapping[str, Aftermath], covering("contamination", "spoilage", "threat", "trauma")]
    lingering: Count
    contamination: Score
    spoiled: Notation
    trauma_morale: Score
    trauma_stress: Score
    probing: Score
    desperate_noise: Count
    desperate_scent: Count
    quiet_days: Count
    world_percent: Score
    horde_path: Score
    incursion: Mapping[str, Score]
    early_warning: Score
    mains_fail: Count
    victory: Positive


class Travel(Entry):
    walk_miles: Share
    drive_miles: Share
    fuel_a_mile: Count
    refuel: Score
    drive_actions: Positive
    encounter: Score
    quiet: Score
    alone: Score
    late: Score
    driving: Score
    one_more_for: Positive
    unseen: Score
    unseen_in_fog: Score
    map: Score
    scouting_finds: Annotated[int, Field(ge=1, le=10)]


class Gathering(Entry):
    urban_chance: Score
    drought: Score
    winter: Score
    forage: BySetting
    hunt: BySetting
    yield_dice: Notation


class LastStand(Entry):
    skill: Score
    armed: Score
    each_companion: Score
    horde_percent: Count
    horde_percent_a_mile: Count
    ploy: Score
    torch: Score
    special_fighting: Mapping[str, Score]
    special_running: Mapping[str, Score]
    partial_within: Score
    left_with: Annotated[int, Field(ge=1, le=100)]


class Hygiene(Band):
    morale: Shift = 0
    spoils: Score = 0
    sickens: Score = 0
    infects: Score = 0
    spreads: bool = False
    chore: bool = False


class Sanitation(Entry):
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


class Problem(Entry):
    name: str
    parts: Goods = NOTHING
    sanitation: Score = 0


class Works(Entry):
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


class Building(Entry):
    morale: Score
    stress: Shift
    rainwater: Count
    rainwater_in_rain: Count
    fertilizer_every: Positive


class Crop(Entry):
    days: Count
    seasons: tuple[Season, ...]


class Gardening(Entry):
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


class Rivalry(Entry):
    hostile: Shift
    trusted: Shift
    entry: Score
    signs: Count
    competition: Count
    probing: Count
    confrontation: Count


class Downtime(Entry):
    talk: Score
    talk_morale: Score
    rally: Score
    rally_stressed: Score
    pep_morale: Score
    pep_stress: Score
    confront: Score
    returning_dead: Score
    recognition_stress: Score


class Chore(Entry):
    """What a companion can be left to do with a skill."""

    does: str
    gives: Goods = NOTHING
    security: Score = 0
    sanitation: Score = 0
    morale: Score = 0
    mends: bool = False


class Delegation(Entry):
    success: Score
    failure_morale: Score
    nature: Score
    chores: Mapping[str, Chore]


class DayRules(Table):
    file, prefix = "siege/days", "siege"
    daylight: Keyed[Daylight]
    weather: Annotated[Mapping[str, Weather], covering("clear")]
    events: Keyed[Event]
    mornings: Mornings
    travel: Travel
    gathering: Gathering
    last_stand: LastStand
    sanitation: Sanitation
    problems: Annotated[Mapping[str, Problem], covering("compromised", "biohazard", "infested", "no-water", "no-power")]
    projects: Keyed[Works]
    crossing: Works
    building: Building
    garden: Gardening
    rivals: Rivalry
    downtime: Downtime
    delegation: Delegation
