"""The siege's arithmetic, as pure functions. The night itself and its forecast both use them."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from gmscreen.rules.kernel.dice.notation import roll_notation

from .numbers import Breach, DefenceKind, HordeRules, Special, band_of

RollDie = Callable[[int, str], int]
"""Gives a face for a number of sides and a purpose."""


def _divide_up(amount: int, parts: int) -> int:
    return -(-amount // parts)


def baselines(rules: HordeRules, day: int, largest: int) -> range:
    """Tonight's possible baselines, each as likely as the next."""
    if day == rules.final_horde.day:
        least = max(rules.final_horde.least, largest) + 1
        return range(least, least + rules.final_horde.die)
    band = band_of(rules.baselines, day)[1]
    return range(min(band.least, band.most), band.most + 1)


def drawn(rules: HordeRules, baseline: int, percent: int) -> int:
    """How many more a tier of noise or scent draws."""
    if rules.round_down:
        return baseline * percent // 100
    return _divide_up(baseline * percent, 100)


def special_percent(rules: HordeRules, day: int) -> int:
    return rules.specials.percent if day >= rules.specials.from_day else 0


class TrapResult(NamedTuple):
    outcome: Literal["works", "damaged", "misfire", "torn", "special"]
    roll: int = 0
    kills: int = 0
    special_damage: int = 0
    slipped: bool = False
    """Whether a Stalker got past it."""


def spring(rules: HordeRules, trap: DefenceKind, skilled: bool, meets: Special, die: RollDie) -> TrapResult:
    """One trap. `meets` is the special infected if this is the first trap laid."""
    if meets == "brute" and not trap.wounds_brute:
        return TrapResult("torn")
    slipped = meets == "stalker" and die(6, "the Stalker slips past") >= trap.stalker_slips
    roll = die(6, "the trap")
    if skilled:
        roll += rules.traps.skilled
    if roll < rules.traps.works:
        if roll >= rules.traps.damaged:
            return TrapResult("damaged", roll, rules.traps.damaged_kills, slipped=slipped)
        return TrapResult("misfire", roll, slipped=slipped)
    if meets != "none" and not slipped:
        damage = trap.wounds_brute if meets == "brute" else rules.specials.hit_points[meets]
        return TrapResult("special", roll, special_damage=damage)
    kills = roll_notation(trap.kills, lambda sides: die(sides, "zombies caught")).total
    return TrapResult("works", roll, max(0, kills), slipped=slipped)


def screamed_for(rules: HordeRules, baseline: int) -> int:
    return _divide_up(baseline * rules.specials.scream_percent, 100)


def barrier_percent(rules: HordeRules, barriers: int, compromised: bool) -> int:
    """The share of the horde that so many barriers stop. Beyond the last that the rules list, more add nothing."""
    if compromised or not barriers:
        return 0
    counting = min(barriers, len(rules.barrier_percent))
    return rules.barrier_percent[counting - 1]


def stopped_by(percent: int, horde: int) -> int:
    return horde * percent // 100


def breach_band(rules: HordeRules, security: int, attackers: int, special_alive: bool) -> Breach:
    """The chance of a breach, and whether one would be an overrun."""
    if attackers <= 0:
        return Breach.model_validate({"from": 0, "percent": 0})
    tier = band_of(rules.security_tiers, security)[1]
    if special_alive:
        attackers += rules.specials.weight
    return band_of(tier.breach, attackers)[1]


def breaches_by(rules: HordeRules, attackers: int) -> int:
    return _divide_up(attackers, rules.damage.attackers_per_breach)


def damage_from(rules: HordeRules, breaches: int, brute: bool) -> int:
    """The security that is lost. A Brute makes one of the breaches."""
    if brute and breaches > 0:
        return (breaches - 1) * rules.damage.breach + rules.damage.brute
    return breaches * rules.damage.breach


def patched_to(rules: HordeRules, before: int, after: int) -> int | None:
    """What hasty repairs restore, if this night took security into its lowest tier."""
    safe = sorted(tier.from_ for tier in rules.security_tiers.values())[1]
    return safe if after < safe <= before else None
