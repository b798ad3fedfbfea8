"""The tables of the meters, the base and the horde."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from ..kernel import Count, Entry, Notation, Positive, Score, Table

Special = Literal["none", "brute", "shrieker", "stalker"]


class Band(Entry):
    from_: Count


B = TypeVar("B", bound=Band)


def band_of(bands: Mapping[str, B], reading: int) -> tuple[str, B]:
    """The highest band that a reading reaches, or else the lowest."""
    ordered = sorted(bands.items(), key=lambda band: band[1].from_)
    return next((band for band in reversed(ordered) if band[1].from_ <= reading), ordered[0])


class Tier(Band):
    percent: Count


class SmellKind(Entry):
    scent: int
    dawns: Count = 0


class MeterRules(Table):
    file, prefix = "night/meters", "siege"
    noise_tiers: Mapping[str, Tier]
    scent_tiers: Mapping[str, Tier]
    smells: Mapping[str, SmellKind]


class SecurityRules(Entry):
    start: Score
    reinforce: Score
    reinforce_wood: Count
    brace: Score
    work_energy: Count


class DefenceKind(Entry):
    role: Literal["alert", "trap", "barrier"]
    item: str
    parts: Mapping[str, Count] = {}
    kills: Notation = "0"
    stalker_slips: Count = 7
    wounds_brute: Count = 0
    """At 0, a Brute destroys the trap without a roll."""


class BaseRules(Table):
    file, prefix = "night/base", "siege"
    perimeter_keeps: bool
    security: SecurityRules
    defences: Mapping[str, DefenceKind]


class Baseline(Band):
    least: Count
    most: Count


class FinalHorde(Entry):
    day: Count
    least: Count
    die: Positive


class Specials(Entry):
    from_day: Count
    percent: Score
    weight: Count
    scream_percent: Count
    hit_points: Mapping[Literal["brute", "shrieker", "stalker"], Positive]


class Traps(Entry):
    skilled: Count
    works: Count
    damaged: Count
    damaged_kills: Count


class Breach(Band):
    percent: Score
    overrun: bool = False


class SecurityTier(Band):
    breach: Mapping[str, Breach]


class Damage(Entry):
    attackers_per_breach: Positive
    breach: Count
    brute: Count


class Repairs(Entry):
    wood: Count
    energy: Count


class HordeRules(Table):
    file, prefix = "night/horde", "siege"
    round_down: bool
    barrier_percent: Annotated[tuple[Score, ...], Field(min_length=1)]
    baselines: Mapping[str, Baseline]
    final_horde: FinalHorde
    specials: Specials
    traps: Traps
    security_tiers: Mapping[str, SecurityTier]
    damage: Damage
    repairs: Repairs
