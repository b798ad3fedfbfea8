"""The tables of the survivors: body, food, mind, skills and fights."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.night.numbers import Band

from .sheet import LEVELS, NOURISHMENT, Nourishment, SkillLevel

T = TypeVar("T")
Some = Annotated[tuple[T, ...], Field(min_length=1)]
Keyed = Annotated[Mapping[str, T], Field(min_length=1)]
Share = Annotated[Fraction, Field(ge=0, le=1000)]
Shift = Annotated[int, Field(ge=-100, le=100)]
Goods = Mapping[str, Annotated[int, Field(ge=0, le=1000)]]
NOTHING: Goods = {}


def covering(*keys: str) -> AfterValidator:
    """For a mapping that the rules look into by these names."""

    def check(mapping: Mapping[str, object]) -> Mapping[str, object]:
        if missing := [key for key in keys if key not in mapping]:
            raise ValueError(f"needs {missing[0]}")
        return mapping

    return AfterValidator(check)


ByLevel = Annotated[Mapping[SkillLevel, Score], covering(*LEVELS)]


class StartingValues(RulesSection):
    pe: Score
    stress: Score
    nourishment: Nourishment
    days_of_rations: Count
    stock: Goods
    sanitation: Score
    fuel: Score
    most_companions: Count


class Energy(RulesSection):
    major: Score
    minor: Score
    quiet_percent: Count
    exhausted_below: Score
    rest: Score
    night: Score
    night_hours: Positive
    watch: Score
    watch_stress: Score
    old_from: Count
    old: Score
    summer: Score
    minor_injury: Score
    smoke_inhalation: Score
    injured_majors: Count
    injured_minors: Count


class NourishmentEffects(RulesSection):
    cap: Score
    morale: Shift
    stress: Shift


class Ration(RulesSection):
    food: Share
    water: Share


class Meals(RulesSection):
    meal: Score
    stew: Score
    stew_morale: Shift
    spoiled_sickens: Score
    malnutrition_nights: Positive
    malnutrition: Score
    summer_thirst: Score
    sacrifice_levels: Count
    sacrifice_stress: Shift
    rations: Annotated[Mapping[str, Ration], covering("human", "other")]


class Pantry(RulesSection):
    food: Some[str]
    water: Some[str]
    unsafe_water: Some[str]
    keeps_days: Mapping[str, Positive]
    summer_days: Count
    large_store: Positive


class Resolve(RulesSection):
    thresholds: tuple[Score, ...]
    negative: Score
    positive: Score
    afflictions: Some[str]
    virtues: Some[str]
    hopeless_penalty: Score
    hopeless_refuses: Score
    failure_stress: Score
    reckless_percent: Score
    clumsy_percent: Score
    paranoid_hides: tuple[str, ...]
    encouragement: Score
    hopeful_work: Score
    panic_from: Count
    panic_noise: Count
    animal_calms: Score


class SecondWind(RulesSection):
    pe: Score
    stress: Score
    costs: Score
    injuries: Some[str]


class CheckNumbers(RulesSection):
    chance: ByLevel
    exhausted: Score
    injury: Score
    least: Score
    most: Score
    cost_within: Score
    cost_stress: Score
    young_to: Count
    young: Score
    tip: Score
    successes: Positive
    minor_first_aid: Score
    skills: Some[str]
    strength: tuple[str, ...]
    loud: tuple[str, ...]
    certain: tuple[str, ...]
    builds_on: Mapping[str, str]


class Injuries(RulesSection):
    minor: Some[str]
    serious: Some[str]
    open_wounds: tuple[str, ...]
    permanent: tuple[str, ...]
    minor_stress: Score
    serious_stress: Score
    serious_percent: Score
    bite_percent: Score
    bite_hours: Positive
    supplies: Some[str]


class Combat(RulesSection):
    melee: ByLevel
    firearms: ByLevel
    aimed: Score
    exhausted_shot: Score
    poor_sight: Score
    reckless_shot: Score
    coward_balks: Score
    shot_energy: Score
    shot_damage: Count
    aim_energy: Score
    shove_energy: Score
    dodge_energy: Score
    block_energy: Score
    block: Score
    block_skill: ByLevel
    hit_energy: Score
    flee_energy: Score
    flee: Score
    unopposed: Score
    morale_edge: Score
    chokepoint: Score
    swings: Count
    foes: Annotated[Mapping[str, Positive], covering("walker")]


class Incapacitation(RulesSection):
    stabilise_energy: Score
    stabilise: ByLevel
    amputation: Score
    amputation_stressed: Score
    high_stress: Score
    amputation_tools: tuple[str, ...]
    helpless_days: Positive
    wounded_days: Positive
    revived: Annotated[int, Field(ge=1, le=100)]
    mercy_energy: Score
    mercy_stress: Score
    mercy_morale: Score
    death_morale: Score
    death_stress: Score
    rescue: Score
    rescue_factor: Score


class Morale(RulesSection):
    start: Annotated[Mapping[str, Score], covering("other")]
    family: tuple[str, ...]
    moods: Annotated[Mapping[str, Band], covering("critical", "low", "neutral", "above-neutral", "high")]
    problem: Shift
    solved: Shift
    hopeless: Shift
    hopeful: Shift
    afflicted_leader: Shift
    virtuous_leader: Shift
    burden: Shift
    held: Shift
    hit: Shift
    relief: Shift
    relief_after: Positive
    hope_item: Shift
    lesson: Score
    scene_percent: Score
    challenge_after: Positive
    leaves_below: Score
    affliction_weighs: Score
    stranger_stress: Notation


class Roads(RulesSection):
    stress: Shift
    morale: Shift


class SurvivorRules(RulesFile):
    file = "siege/survivors"
    prefix = "siege"
    start: StartingValues
    energy: Energy
    nourishment: Annotated[Mapping[Nourishment, NourishmentEffects], covering(*NOURISHMENT)]
    meals: Meals
    pantry: Pantry
    resolve: Resolve
    second_wind: SecondWind
    check: CheckNumbers
    injuries: Injuries
    combat: Combat
    incapacitation: Incapacitation
    morale: Morale
    roads: Annotated[Mapping[Literal["high", "low"], Roads], covering("high", "low")]
