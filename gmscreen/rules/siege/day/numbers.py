"""The tables of the twelve days: events, mornings, travel, the last stand, the rivals, downtime and delegation."""

from collections.abc import Mapping
from typing import Annotated, get_args

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.siege.survivors.numbers import NOTHING, Goods, Keyed, Share, Shift, covering
from gmscreen.rules.siege.weather.numbers import Season, Weight
from gmscreen.rules.siege.world import Setting

BySetting = Annotated[Mapping[Setting, int], covering(*get_args(Setting))]


class DayEvent(RulesSection):
    from_day: Count = 1
    weight: Weight = 1
    weather: str = ""
    scene: str = ""
    """With neither this nor weather, it is a crisis drawn at random."""
    not_in: tuple[Season, ...] = ()


class Aftermath(RulesSection):
    to: Score
    after_breach: Score = 0


class Mornings(RulesSection):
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


class Travel(RulesSection):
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


class Gathering(RulesSection):
    urban_chance: Score
    drought: Score
    winter: Score
    forage: BySetting
    hunt: BySetting
    yield_dice: Notation


class LastStand(RulesSection):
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


class Rivalry(RulesSection):
    hostile: Shift
    trusted: Shift
    entry: Score
    signs: Count
    competition: Count
    probing: Count
    confrontation: Count


class Downtime(RulesSection):
    talk: Score
    talk_morale: Score
    rally: Score
    rally_stressed: Score
    pep_morale: Score
    pep_stress: Score
    confront: Score
    known_miles: Share
    returning_dead: Score
    recognition_stress: Score


class DelegatedTask(RulesSection):
    """What a companion can be left to do with a skill."""

    does: str
    takes: Goods = NOTHING
    tool: str = ""
    outing: bool = False
    """Whether it means leaving the base, with the usual chance of an encounter."""
    gives: Goods = NOTHING
    security: Score = 0
    sanitation: Score = 0
    morale: Score = 0
    mends: bool = False


class Delegation(RulesSection):
    only: bool
    actions: Count
    success: Score
    failure_morale: Score
    nature: Score
    chores: Mapping[str, DelegatedTask]


class NightDefence(RulesSection):
    attackers_a_wear: Positive
    braced: Count
    horde_a_stress: Positive
    leader_horde_a_stress: Positive
    breach_stress: Score
    breach_morale: Shift
    edge: Count
    late_return: Score


class DayRules(RulesFile):
    file = "siege/days"
    prefix = "siege"
    events: Keyed[DayEvent]
    mornings: Mornings
    travel: Travel
    gathering: Gathering
    last_stand: LastStand
    rivals: Rivalry
    downtime: Downtime
    delegation: Delegation
    night_defence: NightDefence
