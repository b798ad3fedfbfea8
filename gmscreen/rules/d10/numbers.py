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
Words = Annotated[tuple[Annotated[str, Field(min_length=1, max_length=60)], ...], Field(min_length=1)]


class Creation(RulesSection):
    start: Few
    points: Few
    most_at_creation: Positive
    most: Positive
    hobbies: Few
    hit_points: Positive


class Training(RulesSection):
    occupation: int
    hobby: int


class Checks(RulesSection):
    usual: Attribute
    long_task_seconds: Count
    clothing: int


class Fate(RulesSection):
    start: Count
    bonus: Count
    lock_minutes: Count
    game_time: bool


class Fatigue(RulesSection):
    base: Count
    hours_of_strain: Positive
    energy: Positive


class Rest(RulesSection):
    full_hours: Positive
    full_within_hours: Count
    hours_a_point: Positive
    cap_divisor: Positive


class Appetite(RulesSection):
    hours: Positive
    relief_hours: Count
    from_stock: bool


class Attack(RulesSection):
    aimed: Count
    head_times: Positive
    locations: Annotated[tuple[Location, ...], Field(min_length=10, max_length=10)]


class HeavyBlow(RulesSection):
    times_con: Positive
    fatigue: Count
    lasting: Count


class Bleeding(RulesSection):
    hit_points: Positive
    minutes: Positive
    dying_minutes: Positive


class Movement(RulesSection):
    feet_a_dex: Count
    throw_feet: Count


class Sickness(RulesSection):
    penalty: Count
    hours: Positive
    con_lost: Count


class Carry(RulesSection):
    pounds_a_str: Count
    burdened_percent: Count


class Fright(RulesSection):
    approach: Count
    attack: Count
    damage_divisor: Positive
    hours: Mapping[str, Count]


class Insanity(RulesSection):
    longest_days: Annotated[int, Field(ge=1, le=3650)]


class Growth(RulesSection):
    month_days: Positive
    hobby_months: Positive
    months_a_level: Positive


class Infection(RulesSection):
    base: Count
    unit: Literal["minutes", "hours", "days"]
    every_hit: bool


class D10Rules(RulesFile):
    file, prefix = "d10/d10", "d10"
    creation: Creation
    training: Training
    check: Checks
    fate: Fate
    fatigue: Fatigue
    rest: Rest
    portions: Mapping[str, Annotated[Fraction, Field(gt=0)]]
    food: Appetite
    water: Appetite
    attack: Attack
    heavy_blow: HeavyBlow
    bleeding: Bleeding
    movement: Movement
    illness: Sickness
    carry: Carry
    fear: Fright
    insanity: Insanity
    growth: Growth
    infection: Infection


class Arms(RulesSection):
    """What a weapon does."""

    damage: Notation
    reach: Reach = "melee"
    loud: str = ""
    noise: Count = 0


class DamageDice(RulesSection):
    smallest: Positive
    largest: Positive


class Armoury(RulesFile):
    file, prefix = "d10/weapons", "d10"
    weapons: Mapping[str, Arms]
    damage_dice: DamageDice


class Template(RulesSection):
    zombie: bool = False
    scores: Mapping[Attribute, Count] = {}
    times: Mapping[Attribute, Count] = {}
    stride: Positive = 1
    weapon: str = "unarmed"


class Bestiary(RulesFile):
    file, prefix = "d10/foes", "d10"
    foes: Mapping[str, Template]


class Effect(RulesSection):
    to: str
    amount: int
    otherwise: int = 0


class Backgrounds(RulesFile):
    file, prefix = "d10/survivors", "d10"
    names: Words
    occupations: Words
    hobbies: Words
    genetic: Mapping[str, Mapping[str, Effect]]
