"""Tonight's siege as it stands. The GM can set each of its figures between steps."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from gmscreen.rules.kernel import Amount, Between, Count, Game, Id, Score, Singleton, Thing, readable, writable

from .arithmetic import breach_band
from .base import security
from .numbers import Breach, HordeRules, Moment, Role, Special

Stage = Literal["horde", "alert", "traps", "barriers", "defenders", "breach", "damage", "repairs", "over"]
STAGES: tuple[Stage, ...] = get_args(Stage)


class Siege(Singleton):
    noun = "siege"
    rooted = True
    day: Count = 0
    step: Stage = "over"
    """The step to come."""
    baseline: Count = 0
    horde: Count = 0
    special: Special = "none"
    special_hp: Count = 0
    trapped: Count = 0
    screamed: Count = 0
    stopped: Count = 0
    killed: Count = 0
    adjustment: int = 0
    settled_chance: Score | None = None
    """The chance of a breach once it is rolled, or overruled."""
    breaches: Count = 0
    overrun: bool = False
    damage: Count = 0
    security_before: Score = 0
    largest: Count = 0
    """The largest horde of the campaign."""
    planned: bool = False
    """Whether the defenders follow the plan."""
    stood: Mapping[Id, Role] = {}
    """The role that each defender filled."""
    chosen: tuple[Moment, ...] = ()
    """The moments whose tactical choice has been made."""
    entry: str = ""
    room: str = ""
    inside: Count = 0
    """How many of the dead are in that room, and have yet to be faced."""

    @property
    def attackers(self) -> int:
        return max(0, self.horde - self.trapped + self.screamed - self.stopped - self.killed + self.adjustment)

    @property
    def living_special(self) -> Special:
        return self.special if self.special_hp else "none"

    @property
    def under_way(self) -> bool:
        return self.step != "over"

    def past(self, step: Stage) -> bool:
        return STAGES.index(self.step) > STAGES.index(step)


class Night(Thing):
    """A siege that is over, for the record."""

    noun = "night"
    day: Count
    noise: Count
    scent: Count
    horde: Count
    attackers: Count
    breaches: Count
    security: Score


@dataclass
class SiegeStep:
    """The signal that a step of the siege has just been run. After `repairs`, it is over."""

    step: Stage
    siege: Siege


def besieged_tonight(game: Game) -> bool:
    """Whether tonight's siege has begun, or is over."""
    return game.one(Siege).day == game.day


def has_siege_to_show(game: Game) -> bool:
    """Whether there is a siege to show: tonight's, or one that outlasted a change of the date."""
    return besieged_tonight(game) or game.one(Siege).under_way


def outcome_of(siege: Siege) -> Literal["overrun", "breach", "held"]:
    if siege.overrun:
        return "overrun"
    return "breach" if siege.breaches else "held"


def odds_of_breach(game: Game, siege: Siege) -> Breach:
    return breach_band(game.rules(HordeRules), security(game), siege.attackers, siege.living_special != "none")


@readable(Siege)
def chance(game: Game, siege: Siege) -> int:
    if siege.settled_chance is not None:
        return siege.settled_chance
    return odds_of_breach(game, siege).percent


@writable(Siege)
def set_chance(game: Game, siege: Siege, value: Annotated[int, Between(0, 100)]) -> None:
    siege.settled_chance = value


@writable(Siege)
def set_attackers(game: Game, siege: Siege, value: Amount) -> None:
    siege.adjustment = value - (siege.horde - siege.trapped + siege.screamed - siege.stopped - siege.killed)


@writable(Siege)
def set_special(game: Game, siege: Siege, value: Special) -> None:
    siege.special = value
    siege.special_hp = 0 if value == "none" else game.rules(HordeRules).specials.hit_points[value]
