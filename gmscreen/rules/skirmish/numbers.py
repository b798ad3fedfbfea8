"""The numbers of the skirmish rules."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import Count, Game, Notation, RulesFile, RulesSection

LONGEST_SIDE = 240
MOST_COUNTERS = 1000
Length = Annotated[int, Field(ge=0, le=LONGEST_SIDE)]
PositiveLength = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Counters = Annotated[int, Field(ge=0, le=MOST_COUNTERS)]


class BoardNumbers(RulesSection):
    width: PositiveLength
    height: PositiveLength
    action_points: Count
    loot: Count
    reach: PositiveLength


class MoveNumbers(RulesSection):
    walk: PositiveLength
    run: PositiveLength
    run_noise: Counters
    run_to_hit: int


class ShotNumbers(RulesSection):
    hits_on: int
    noise: Counters


class DamageTable(RulesSection):
    downs_on: int
    zombie_toughness: int


class CoverNumbers(RulesSection):
    hard: int
    partial: int


class ProneNumbers(RulesSection):
    to_hit: int
    drop: Count
    rise: Count
    crawl: Count


class DogNumbers(RulesSection):
    tables: tuple[str, ...]
    noise: Counters


class LockAndLoadNumbers(RulesSection):
    cost: Count
    fast: int
    aimed: int
    stacks: bool


class ZombieNumbers(RulesSection):
    per_player: Notation
    move: Length
    go_round: bool
    senses: Length
    appear_on: Count
    appear_at: Length


class SearchNumbers(RulesSection):
    cost: Count
    zombies: Annotated[tuple[Counters, ...], Field(min_length=6, max_length=6)]
    loot_on: Count
    pick_up: Count


class CarNumbers(RulesSection):
    enter: Count
    leave: Count
    keys_on: Count
    key_start: Count
    hotwire: Count
    starts_on: Count
    start_noise: Counters
    engine_noise: Counters
    drive: PositiveLength
    half_width: PositiveLength
    loses_control_on: Count
    vital_on: Count
    parked_cars_swerve: bool


class CrashNumbers(RulesSection):
    hit_strength: int
    hit_noise: Counters
    swerve: Length
    strength: int
    noise: Counters
    alarm_on: Count
    alarm_noise: Counters


class SkirmishRules(RulesFile):
    file, prefix = "skirmish/skirmish", "skirmish"
    board: BoardNumbers
    move: MoveNumbers
    shot: ShotNumbers
    damage: DamageTable
    cover: CoverNumbers
    prone: ProneNumbers
    dogs: DogNumbers
    lock_and_load: LockAndLoadNumbers
    zombies: ZombieNumbers
    loud: Mapping[str, Counters]
    search: SearchNumbers
    car: CarNumbers
    crash: CrashNumbers


def rules(game: Game) -> SkirmishRules:
    return game.rules(SkirmishRules)
