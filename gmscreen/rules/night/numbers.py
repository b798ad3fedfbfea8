"""The numbers of the meters, the base and the horde."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score

Special = Literal["none", "brute", "shrieker", "stalker"]
Role = Literal["fight", "brace", "lookout", "shelter"]
Moment = Literal["approach", "walls", "indoors"]
Source = Literal["building", "weak-point", "gear", "people"]
Change = Annotated[int, Field(ge=-100, le=100)]


class Band(RulesSection):
    from_: Count


B = TypeVar("B", bound=Band)


def band_of(bands: Mapping[str, B], reading: int) -> tuple[str, B]:
    """The highest band that a reading reaches, or else the lowest."""
    ordered = sorted(bands.items(), key=lambda band: band[1].from_)
    for name, band in reversed(ordered):
        if band.from_ <= reading:
            return name, band
    return ordered[0]


class Tier(Band):
    percent: Count


class SmellKind(RulesSection):
    scent: int
    dawns: Count = 0


class MeterRules(RulesFile):
    file, prefix = "night/meters", "siege"
    noise_tiers: Mapping[str, Tier]
    scent_tiers: Mapping[str, Tier]
    smells: Mapping[str, SmellKind]


class SecurityRules(RulesSection):
    start: Score
    reinforce: Score
    reinforce_more: Score
    boards_to: Score
    reinforce_wood: Count
    brace: Score
    work_energy: Count


class DefenceKind(RulesSection):
    role: Literal["alert", "trap", "barrier"]
    item: str
    parts: Mapping[str, Count] = {}
    kills: Notation = "0"
    stalker_slips: Count = 7
    wounds_brute: Count = 0
    """At 0, a Brute destroys the trap without a roll."""


class BaseRules(RulesFile):
    file, prefix = "night/base", "siege"
    perimeter_keeps: bool
    security: SecurityRules
    defences: Mapping[str, DefenceKind]


class Baseline(Band):
    least: Count
    most: Count


class FinalHorde(RulesSection):
    day: Count
    least: Count
    die: Positive


class Specials(RulesSection):
    from_day: Count
    percent: Score
    weight: Count
    scream_percent: Count
    hit_points: Mapping[Literal["brute", "shrieker", "stalker"], Positive]


class Traps(RulesSection):
    skilled: Count
    works: Count
    damaged: Count
    damaged_kills: Count


class Breach(Band):
    percent: Score
    overrun: bool = False


class SecurityTier(Band):
    breach: Mapping[str, Breach]


class BreachDamage(RulesSection):
    attackers_per_breach: Positive
    breach: Count
    brute: Count


class Repairs(RulesSection):
    wood: Count
    energy: Count


class HordeRules(RulesFile):
    file, prefix = "night/horde", "siege"
    round_down: bool
    barrier_percent: Annotated[tuple[Score, ...], Field(min_length=1)]
    baselines: Mapping[str, Baseline]
    final_horde: FinalHorde
    specials: Specials
    traps: Traps
    security_tiers: Mapping[str, SecurityTier]
    damage: BreachDamage
    repairs: Repairs


class RoleKind(RulesSection):
    does: str
    stops: Notation = "0"
    energy: Count = 0


class PlanRules(RulesFile):
    file, prefix = "night/plan", "siege"
    lookout: Count
    chokepoint: Count
    roles: Annotated[Mapping[Role, RoleKind], Field(min_length=4)]


class Tactic(RulesSection):
    source: Source
    label: str
    when: Literal["", "weak-point", "company", "alone", "trap", "barrier"] = ""
    first: bool = False
    """Whether it is offered whenever it can be done."""
    fallback: bool = False
    """Whether it is offered only when its source has no other."""
    needs: tuple[str, ...] = ()
    """One of these must be in the stock."""
    uses: Count = 0
    """How much of that it uses up."""
    pay: Mapping[str, Count] = {}
    stops: Notation = "0"
    energy: Count = 0
    risk: Score = 0
    """The chance of a hit."""
    noise: Count = 0
    security: Change = 0
    stress: Change = 0
    morale: Change = 0
    fight: bool = False


class TacticRules(RulesFile):
    file, prefix = "night/tactics", "siege"
    rooms: Annotated[tuple[str, ...], Field(min_length=1)]
    entries: Annotated[tuple[str, ...], Field(min_length=1)]
    inside_a_breach: Positive
    inside_an_overrun: Positive
    rooms_behind: Mapping[str, str]
    tactics: Mapping[Moment, Mapping[str, Tactic]]
