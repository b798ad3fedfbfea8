"""The numbers of the skirmish rules."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import Count, Game, Notation, RulesFile, RulesSection

LONGEST_SIDE = 240
MOST_COUNTERS = 1000
Length = Annotated[int, Field(ge=0, le=LONGEST_SIDE)]
Stride = Annotated[int, Field(ge=1, le=LONGEST_SIDE)]
Counters = Annotated[int, Field(ge=0, le=MOST_COUNTERS)]


class Setting(RulesSection):
    width: Stride
    height: Stride
    action_points: Count
    loot: Count
    reach: Stride


class Move(RulesSection):
    walk: Stride
    run: Stride
    run_noise: Counters
    run_to_hit: int


class Shot(RulesSection):
    hits_on: int
    noise: Counters


class Damage(RulesSection):
    downs_on: int
    zombie_toughness: int


class Cover(RulesSection):
    hard: int
    partial: int


class Prone(RulesSection):
    to_hit: int
    drop: Count
    rise: Count
    crawl: Count


class Dogs(RulesSection):
    tables: tuple[str, ...]
    noise: Counters


class LockAndLoad(RulesSection):
    cost: Count
    fast: int
    aimed: int
    stacks: bool


class Zombies(RulesSection):
    per_player: Notation
    move: Length
    go_round: bool
    senses: Length
    appear_on: Count
    appear_at: Length


class Search(RulesSection):
    cost: Count
    zombies: Annotated[tuple[Counters, ...], Field(min_length=6, max_length=6)]
    loot_on: Count
    pick_up: Count


class Cars(RulesSection):
    enter: Count
    leave: Count
    keys_on: Count
    key_start: Count
    hotwire: Count
    starts_on: Count
    start_noise: Counters
    engine_noise: Counters
    drive: Stride
    half_width: Stride
    loses_control_on: Count
    vital_on: Count
    parked_cars_swerve: bool


class Crash(RulesSection):
    hit_strength: int
    hit_noise: Counters
    swerve: Length
    strength: int
    noise: Counters
    alarm_on: Count
    alarm_noise: Counters


class SkirmishRules(RulesFile):
    file, prefix = "skirmish/skirmish", "skirmish"
    board: Setting
    move: Move
    shot: Shot
    damage: Damage
    cover: Cover
    prone: Prone
    dogs: Dogs
    lock_and_load: LockAndLoad
    zombies: Zombies
    loud: Mapping[str, Counters]
    search: Search
    car: Cars
    crash: Crash


def rules(game: Game) -> SkirmishRules:
    return game.rules(SkirmishRules)
