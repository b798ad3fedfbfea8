"""The numbers of the d20 run."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection
from gmscreen.rules.kernel.records.things import LONGEST_NAME

Stat = Literal["str", "dex", "con", "int", "wis", "cha"]
STATS: tuple[Stat, ...] = get_args(Stat)
Bonus = Literal["calling", "gear", "help"]
ShortName = Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]


class BonusNumbers(RulesSection):
    calling: int
    gear: int
    help: int


class ScoreLimits(RulesSection):
    least: Count
    most: Count
    average: Count
    step: Positive


class AttackNumbers(RulesSection):
    stat: Stat
    shooting_stat: Stat
    defence_stat: Stat
    damage: Count
    extra: Count


class HealingNumbers(RulesSection):
    treat_stat: Stat
    recover_stat: Stat
    heals: Count
    sleep_hours: Positive
    sleep_heals: Count


class WoundNumbers(RulesSection):
    penalty: Count
    warn_at: Positive
    names: Annotated[tuple[ShortName, ...], Field(min_length=1)]


class FoeKind(RulesSection):
    toughness: Positive = 1
    damage: Count = 1


class D20Rules(RulesFile):
    file, prefix = "d20/d20", "d20"
    success_on: int
    cost_on: int
    boons: BonusNumbers
    scores: ScoreLimits
    project_stat: Stat
    attack: AttackNumbers
    healing: HealingNumbers
    wounds: WoundNumbers
    foes: Mapping[str, FoeKind]


class Consequence(RulesSection):
    """What a cost or a move does to the campaign."""

    text: str = ""
    minutes: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    noise: Count = 0
    supplies: Count = 0
    harm: Count = 0
    walkers: Notation | None = None


class Consequences(RulesFile):
    file, prefix = "d20/tolls", "d20"
    first_to_go: tuple[str, ...]
    costs: Mapping[str, Consequence]
    moves: Mapping[str, Consequence]


class Survivors(RulesFile):
    file, prefix = "d20/survivors", "d20"
    random_scores: Annotated[tuple[Count, ...], Field(min_length=len(STATS), max_length=len(STATS))]
    random_names: Annotated[tuple[ShortName, ...], Field(min_length=1)]
    callings: Mapping[str, Stat]
