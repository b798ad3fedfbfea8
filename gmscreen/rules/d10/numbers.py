"""The core's numbers."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection

Attribute = Literal["str", "dex", "con", "int", "per", "wil", "luck"]
Location = Literal["body", "head", "right-arm", "left-arm", "right-leg", "left-leg"]
Reach = Literal["melee", "ranged", "thrown", "leap"]
Few = Annotated[int, Field(ge=0, le=1000)]
WordList = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=60)], ...], Field(min_length=1)]


class CreationNumbers(RulesSection):
    start: Few
    points: Few
    most_at_creation: Positive
    most: Positive
    hobbies: Few
    hit_points: Positive


class TrainingNumbers(RulesSection):
    occupation: int
    hobby: int


class CheckNumbers(RulesSection):
    usual: Attribute
    long_task_seconds: Count
    clothing: int


class FateNumbers(RulesSection):
    start: Count
    bonus: Count
    lock_minutes: Count
    game_time: bool


class FatigueNumbers(RulesSection):
    base: Count
    hours_of_strain: Positive
    energy: Positive


class RestNumbers(RulesSection):
    full_hours: Positive
    full_within_hours: Count
    hours_a_point: Positive
    cap_divisor: Positive


class NeedNumbers(RulesSection):
    hours: Positive
    relief_hours: Count
    from_stock: bool


class AttackNumbers(RulesSection):
    aimed: Count
    head_times: Positive
    locations: Annotated[tuple[Location, ...], Field(min_length=10, max_length=10)]


class HeavyBlowNumbers(RulesSection):
    times_con: Positive
    fatigue: Count
    lasting: Count
    hinders: Mapping[str, tuple[str, ...]]


class BleedingNumbers(RulesSection):
    hit_points: Positive
    minutes: Positive
    dying_minutes: Positive


class MovementNumbers(RulesSection):
    feet_a_dex: Count
    throw_feet: Count


class IllnessNumbers(RulesSection):
    penalty: Count
    hours: Positive
    con_lost: Count


class CarryNumbers(RulesSection):
    pounds_a_str: Count
    burdened_percent: Count


class FearNumbers(RulesSection):
    approach: Count
    attack: Count
    damage_divisor: Positive
    hours: Mapping[str, Count]


class InsanityNumbers(RulesSection):
    longest_days: Annotated[int, Field(ge=1, le=3650)]


class GrowthNumbers(RulesSection):
    month_days: Positive
    hobby_months: Positive
    months_a_level: Positive


class InfectionNumbers(RulesSection):
    base: Count
    unit: Literal["minutes", "hours", "days"]
    every_hit: bool


class D10Rules(RulesFile):
    file, prefix = "d10/d10", "d10"
    creation: CreationNumbers
    training: TrainingNumbers
    check: CheckNumbers
    fate: FateNumbers
    fatigue: FatigueNumbers
    rest: RestNumbers
    portions: Mapping[str, Annotated[Fraction, Field(gt=0)]]
    food: NeedNumbers
    water: NeedNumbers
    attack: AttackNumbers
    heavy_blow: HeavyBlowNumbers
    bleeding: BleedingNumbers
    movement: MovementNumbers
    illness: IllnessNumbers
    carry: CarryNumbers
    fear: FearNumbers
    insanity: InsanityNumbers
    growth: GrowthNumbers
    infection: InfectionNumbers


class WeaponStats(RulesSection):
    """What a weapon does."""

    damage: Notation
    reach: Reach = "melee"
    loud: str = ""
    noise: Count = 0


class DamageDice(RulesSection):
    smallest: Positive
    largest: Positive


class WeaponTable(RulesFile):
    file, prefix = "d10/weapons", "d10"
    weapons: Mapping[str, WeaponStats]
    damage_dice: DamageDice


class FoeTemplate(RulesSection):
    zombie: bool = False
    scores: Mapping[Attribute, Count] = {}
    times: Mapping[Attribute, Count] = {}
    stride: Positive = 1
    weapon: str = "unarmed"


class FoeTable(RulesFile):
    file, prefix = "d10/foes", "d10"
    foes: Mapping[str, FoeTemplate]


class GeneticModifier(RulesSection):
    to: str
    amount: int
    otherwise: int = 0


class Backgrounds(RulesFile):
    file, prefix = "d10/survivors", "d10"
    names: WordList
    occupations: WordList
    hobbies: WordList
    genetic: Mapping[str, Mapping[str, GeneticModifier]]
