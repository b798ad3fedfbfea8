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


class ForecastInputs(NamedTuple):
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
    defenders: tuple[str, ...] = ()
    """The dice of each defender who has yet to play their role."""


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


def _every_result(step: Callable[[arithmetic.RollDie], T], faces: tuple[int, ...] = ()) -> Iterator[tuple[T, int]]:
    """Each result of a step, with N where its chance is one in N.

    The step is run with the faces chosen so far. If it wants one more die, it is run again for each face of that die.
    """
    sides: list[int] = []

    def die(size: int, purpose: str) -> int:
        sides.append(size)
        return faces[len(sides) - 1] if len(sides) <= len(faces) else 1

    result = step(die)
    if len(sides) == len(faces):
        yield result, prod(sides)
    else:
        for face in range(1, sides[len(faces)] + 1):
            yield from _every_result(step, (*faces, face))


def _summed(first: Ways, second: Ways) -> Ways:
    """The ways to each sum of two independent numbers."""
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
        sums: Counter[int] = Counter()
        for throw in product(faces, repeat=term.dice):
            kept = sorted(throw, reverse=term.keeps_high)[: term.keep]
            sums[term.sign * sum(kept)] += 1
        yield sums


@lru_cache(maxsize=64)
def totals(notation: str) -> Ways:
    return reduce(_summed, (ways for term in read_notation(notation) for ways in _term_totals(term)))


class _AfterTrap(NamedTuple):
    """What one trap leaves."""

    special: Special
    kills: int
    misfire: bool


@lru_cache(maxsize=256)
def _spring(rules: HordeRules, trap: Trap, meets: Special) -> Mapping[_AfterTrap, Fraction]:
    """The catch is thrown first and handed to the trap as a number, so that many dice do not multiply the branches."""
    kind, skilled = trap
    catches = totals(kind.kills)
    chances: dict[_AfterTrap, Fraction] = defaultdict(Fraction)
    for total, ways in catches.items():
        step = partial(arithmetic.spring, rules, kind.but(kills=str(total)), skilled, meets)
        for result, one_in in _every_result(step):
            lives = meets != "none" and result.special_damage < rules.specials.hit_points[meets]
            after = _AfterTrap(meets if lives else "none", result.kills, result.outcome == "misfire")
            chances[after] += Fraction(ways, one_in * sum(catches.values()))
    return chances


def _as_ways(chances: Iterable[tuple[T, Fraction]]) -> dict[T, int]:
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
        return _as_ways((after.kills, chance) for after, chance in _spring(rules, traps[0], "none").items())
    return _summed(_later_traps(rules, traps[:-1]), _later_traps(rules, traps[-1:]))


def _specials(rules: HordeRules, percent: int) -> dict[Special, Fraction]:
    kinds = rules.specials.hit_points
    chances: dict[Special, Fraction] = {kind: Fraction(percent, 100 * len(kinds)) for kind in kinds if percent}
    return chances | {"none": Fraction(100 - percent, 100)}


@lru_cache(maxsize=64)
def _first_trap(rules: HordeRules, percent: int, trap: Trap | None) -> Mapping[Special, Ways]:
    """Its kills, by the special that is alive after it."""
    chances: list[tuple[tuple[Special, int], Fraction]] = []
    for special, chance in _specials(rules, percent).items():
        if trap is None:
            chances.append(((special, 0), chance))
            continue
        for after, then in _spring(rules, trap, special).items():
            chances.append(((after.special, after.kills), chance * then))
    kills: dict[Special, dict[int, int]] = defaultdict(dict)
    for (special, killed), ways in _as_ways(chances).items():
        kills[special][killed] = ways
    return kills


@lru_cache(maxsize=64)
def _all_traps(rules: HordeRules, percent: int, traps: tuple[Trap, ...]) -> Mapping[Special, Ways]:
    first = _first_trap(rules, percent, traps[0] if traps else None)
    later = _later_traps(rules, traps[1:])
    return {special: _summed(kills, later) for special, kills in first.items()}


@lru_cache(maxsize=64)
def _past_the_traps(inputs: ForecastInputs) -> tuple[Ways, Mapping[Special, Ways]]:
    """The horde, and how many reach the barriers by the special that is with them."""
    rules = inputs.rules
    hordes = {}
    for baseline in inputs.baselines:
        by_noise = arithmetic.drawn(rules, baseline, inputs.noise_percent)
        by_scent = arithmetic.drawn(rules, baseline, inputs.scent_percent)
        hordes[baseline] = baseline + inputs.drawn + by_noise + by_scent
    reaching: dict[Special, Ways] = {}
    for special, kills in _all_traps(rules, inputs.special_percent, inputs.traps).items():
        left = reaching[special] = defaultdict(int)
        for baseline, horde in hordes.items():
            screamed = arithmetic.screamed_for(rules, baseline) if special == "shrieker" else 0
            there = horde + inputs.adjustment
            prey = max(0, there - inputs.killed)  # Traps take neither the dead nor those whom the scream draws.
            fewest = max(0, screamed + there - prey)
            for trapped, ways in kills.items():
                if trapped < prey:
                    left[screamed + there - trapped] += ways
                else:
                    left[fewest] += ways
    return Counter(hordes.values()), reaching


@lru_cache(maxsize=8192)
def _at_the_walls(rules: HordeRules, security: int, attackers: int, special: Special) -> tuple[int, int, int]:
    """Of a hundred ways: those with a breach, those with an overrun, and the damage of them all."""
    band = arithmetic.breach_band(rules, security, attackers, special != "none")
    damage = arithmetic.damage_from(rules, arithmetic.breaches_by(rules, attackers), special == "brute")
    overruns = band.percent if band.overrun else 0
    return band.percent, overruns, band.percent * damage


@lru_cache(maxsize=64)
def _stopped_by_defenders(defenders: tuple[str, ...]) -> Ways:
    stopped: Ways = {0: 1}
    for dice in defenders:
        own: Counter[int] = Counter()
        for total, ways in totals(dice).items():
            own[max(0, total)] += ways
        stopped = _summed(stopped, own)
    return stopped


def _past_the_defenders(inputs: ForecastInputs, reaching: Ways) -> Ways:
    left: dict[int, int] = defaultdict(int)
    for count, ways in reaching.items():
        past_barriers = count - arithmetic.stopped_by(inputs.barrier_percent, count) - inputs.killed
        for stopped, these in _stopped_by_defenders(inputs.defenders).items():
            left[max(0, past_barriers - stopped)] += ways * these
    return left


@lru_cache(maxsize=128)
def forecast(inputs: ForecastInputs) -> Forecast:
    rules = inputs.rules
    horde, reaching = _past_the_traps(inputs._replace(barrier_percent=0, security=0, defenders=()))
    security = band_of(rules.security_tiers, inputs.security)[1].from_
    attackers: dict[int, int] = defaultdict(int)
    breach = overrun = damage = 0
    for special, counts in reaching.items():
        for count, ways in _past_the_defenders(inputs, counts).items():
            attackers[count] += ways
            breaches, overruns, dealt = _at_the_walls(rules, security, count, special)
            breach += ways * breaches
            overrun += ways * overruns
            damage += ways * dealt
    every = 100 * sum(attackers.values())
    return Forecast(horde, attackers, Fraction(breach, every), Fraction(overrun, every), Fraction(damage, every))


@lru_cache(maxsize=16)
def misfire_chance(inputs: ForecastInputs) -> Fraction:
    """That at least one trap misfires."""
    no_misfire = Fraction(1)
    for place, trap in enumerate(inputs.traps):
        special_percent = inputs.special_percent if place == 0 else 0
        misfire = Fraction(0)
        for special, chance in _specials(inputs.rules, special_percent).items():
            for after, then in _spring(inputs.rules, trap, special).items():
                if after.misfire:
                    misfire += chance * then
        no_misfire *= 1 - misfire
    return 1 - no_misfire


def countable(inputs: ForecastInputs) -> bool:
    """Whether the ways are few enough to count while people wait."""
    dice = [*(kind.kills for kind, _ in inputs.traps), *inputs.defenders]
    terms = [term for notation in dice for term in read_notation(notation)]
    return (
        len(inputs.baselines) <= MOST_BASELINES
        and len(inputs.traps) + sum(term.dice * (term.sides or 1) for term in terms) <= MOST_KILLS
        and all(term.keep == term.dice or term.sides**term.dice <= MOST_THROWS for term in terms)
    )
