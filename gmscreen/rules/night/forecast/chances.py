"""Every way that a night can go, counted exactly by the siege's own arithmetic.

Counts are whole numbers of equally likely ways, and ways that leave the same state are merged after each step. Each
step is memoised, so a night that differs in one thing shares the rest of the work.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import product
from math import lcm, prod
from typing import NamedTuple, TypeVar

from gmscreen.rules.kernel.dice.notation import Term, read_notation
from gmscreen.rules.night import arithmetic
from gmscreen.rules.night.numbers import DefenceKind, HordeRules, Special, band_of

T = TypeVar("T")
Ways = Mapping[int, int]
"""For each number, how many ways lead to it."""
Trap = tuple[DefenceKind, bool]
"""Its kind, and whether it was laid with skill."""

MOST_BASELINES = 500
MOST_KILLS = 400
MOST_THROWS = 10_000


class Outlook(NamedTuple):
    """All that decides a night, or what is left of one."""

    rules: HordeRules
    baselines: range
    special_percent: int
    noise_percent: int
    scent_percent: int
    traps: tuple[Trap, ...]
    barrier_percent: int
    security: int
    adjustment: int
    """What is added to the attackers, and not to the horde."""
    drawn: int = 0
    """What noise and scent added, once the horde has come."""
    killed: int = 0
    """By the defenders."""


class Forecast(NamedTuple):
    horde: Ways
    attackers: Ways
    breach: Fraction
    overrun: Fraction
    damage: Fraction
    """The mean, counting the nights with none."""

    @property
    def risks(self) -> dict[str, Fraction]:
        return {"breach": self.breach, "overrun": self.overrun, "damage": self.damage}


def _branches(step: Callable[[arithmetic.Die], T], faces: tuple[int, ...] = ()) -> Iterator[tuple[T, int]]:
    """Each result of a step, with N where its chance is one in N."""
    sides: list[int] = []

    def die(size: int, purpose: str) -> int:
        sides.append(size)
        return faces[len(sides) - 1] if len(sides) <= len(faces) else 1

    result = step(die)
    if len(sides) == len(faces):
        yield result, prod(sides)
    else:
        for face in range(1, sides[len(faces)] + 1):
            yield from _branches(step, (*faces, face))


def _summed(first: Ways, second: Ways) -> Ways:
    ways: dict[int, int] = defaultdict(int)
    for one, these in first.items():
        for other, those in second.items():
            ways[one + other] += these * those
    return ways


def _term_totals(term: Term) -> Iterator[Ways]:
    faces = range(1, term.sides + 1)
    if not term.sides:
        yield {term.sign * term.dice: 1}
    elif term.keep == term.dice:
        yield from [{term.sign * face: 1 for face in faces}] * term.dice
    else:
        throws = product(faces, repeat=term.dice)
        yield Counter(term.sign * sum(sorted(throw, reverse=term.keeps_high)[: term.keep]) for throw in throws)


@lru_cache(maxsize=64)
def _totals(notation: str) -> Ways:
    return reduce(_summed, (ways for term in read_notation(notation) for ways in _term_totals(term)))


class _Met(NamedTuple):
    """What one trap leaves."""

    special: Special
    kills: int
    misfire: bool


@lru_cache(maxsize=256)
def _spring(rules: HordeRules, trap: Trap, meets: Special) -> Mapping[_Met, Fraction]:
    """The catch is thrown first and handed to the trap as a number, so that many dice do not multiply the branches."""
    kind, skilled = trap
    totals = _totals(kind.kills)
    chances: dict[_Met, Fraction] = defaultdict(Fraction)
    for total, ways in totals.items():
        step = partial(arithmetic.spring, rules, kind.but(kills=str(total)), skilled, meets)
        for sprung, one_in in _branches(step):
            lives = meets != "none" and sprung.special_damage < rules.specials.hit_points[meets]
            met = _Met(meets if lives else "none", sprung.kills, sprung.outcome == "misfire")
            chances[met] += Fraction(ways, one_in * sum(totals.values()))
    return chances


def _whole(chances: Iterable[tuple[T, Fraction]]) -> dict[T, int]:
    """Chances as whole numbers of ways, with equal states merged."""
    chances = [(state, chance) for state, chance in chances if chance]
    every = lcm(*(chance.denominator for _, chance in chances))
    ways: dict[T, int] = defaultdict(int)
    for state, chance in chances:
        ways[state] += int(chance * every)
    return ways


@lru_cache(maxsize=512)
def _later_traps(rules: HordeRules, traps: tuple[Trap, ...]) -> Ways:
    """The kills of traps that meet no special."""
    if not traps:
        return {0: 1}
    if len(traps) == 1:
        return _whole((met.kills, chance) for met, chance in _spring(rules, traps[0], "none").items())
    return _summed(_later_traps(rules, traps[:-1]), _later_traps(rules, traps[-1:]))


def _specials(rules: HordeRules, percent: int) -> dict[Special, Fraction]:
    kinds = rules.specials.hit_points
    chances: dict[Special, Fraction] = {kind: Fraction(percent, 100 * len(kinds)) for kind in kinds if percent}
    return chances | {"none": Fraction(100 - percent, 100)}


@lru_cache(maxsize=64)
def _first_trap(rules: HordeRules, percent: int, trap: Trap | None) -> Mapping[Special, Ways]:
    """Its kills, by the special that is alive after it."""
    chances = (
        (met[:2], chance * then)
        for special, chance in _specials(rules, percent).items()
        for met, then in (_spring(rules, trap, special) if trap else {_Met(special, 0, False): 1}).items()
    )
    kills: dict[Special, dict[int, int]] = defaultdict(dict)
    for (special, killed), ways in _whole(chances).items():
        kills[special][killed] = ways
    return kills


@lru_cache(maxsize=64)
def _all_traps(rules: HordeRules, percent: int, traps: tuple[Trap, ...]) -> Mapping[Special, Ways]:
    first, later = _first_trap(rules, percent, traps[0] if traps else None), _later_traps(rules, traps[1:])
    return {special: _summed(kills, later) for special, kills in first.items()}


@lru_cache(maxsize=64)
def _past_the_traps(outlook: Outlook) -> tuple[Ways, Mapping[Special, Ways]]:
    """The horde, and how many reach the barriers by the special that is with them."""
    rules, percents = outlook.rules, (outlook.noise_percent, outlook.scent_percent)
    hordes = {
        base: base + outlook.drawn + sum(arithmetic.drawn(rules, base, each) for each in percents)
        for base in outlook.baselines
    }
    reaching: dict[Special, Ways] = {}
    for special, kills in _all_traps(rules, outlook.special_percent, outlook.traps).items():
        left = reaching[special] = defaultdict(int)
        for baseline, horde in hordes.items():
            screamed = arithmetic.screamed_for(rules, baseline) if special == "shrieker" else 0
            there = horde + outlook.adjustment
            prey = max(0, there - outlook.killed)  # Traps take neither the dead nor those whom the scream draws.
            fewest = max(0, screamed + there - prey)
            for trapped, ways in kills.items():
                left[screamed + there - trapped if trapped < prey else fewest] += ways
    return Counter(hordes.values()), reaching


@lru_cache(maxsize=8192)
def _at_the_walls(rules: HordeRules, security: int, attackers: int, special: Special) -> tuple[int, int, int]:
    """Of a hundred ways: those with a breach, those with an overrun, and the damage of them all."""
    band = arithmetic.breach_band(rules, security, attackers, special != "none")
    damage = arithmetic.damage_from(rules, arithmetic.breaches_by(rules, attackers), special == "brute")
    return band.percent, band.percent * band.overrun, band.percent * damage


@lru_cache(maxsize=128)
def forecast(outlook: Outlook) -> Forecast:
    rules = outlook.rules
    horde, reaching = _past_the_traps(outlook._replace(barrier_percent=0, security=0))
    security = band_of(rules.security_tiers, outlook.security)[1].from_
    attackers: dict[int, int] = defaultdict(int)
    breach = overrun = damage = 0
    for special, counts in reaching.items():
        for count, ways in counts.items():
            count = max(0, count - arithmetic.stopped_by(outlook.barrier_percent, count) - outlook.killed)
            attackers[count] += ways
            breaches, overruns, dealt = _at_the_walls(rules, security, count, special)
            breach, overrun, damage = breach + ways * breaches, overrun + ways * overruns, damage + ways * dealt
    every = 100 * sum(attackers.values())
    return Forecast(horde, attackers, Fraction(breach, every), Fraction(overrun, every), Fraction(damage, every))


@lru_cache(maxsize=16)
def misfire_chance(outlook: Outlook) -> Fraction:
    """That at least one trap misfires."""
    rules, clean = outlook.rules, Fraction(1)
    for place, trap in enumerate(outlook.traps):
        meeting = _specials(rules, 0 if place else outlook.special_percent).items()
        clean *= sum(
            chance * then
            for special, chance in meeting
            for met, then in _spring(rules, trap, special).items()
            if not met.misfire
        )
    return 1 - clean


def countable(outlook: Outlook) -> bool:
    """Whether the ways are few enough to count while people wait."""
    terms = [term for kind, _ in outlook.traps for term in read_notation(kind.kills)]
    return (
        len(outlook.baselines) <= MOST_BASELINES
        and len(outlook.traps) + sum(term.dice * (term.sides or 1) for term in terms) <= MOST_KILLS
        and all(term.keep == term.dice or term.sides**term.dice <= MOST_THROWS for term in terms)
    )
