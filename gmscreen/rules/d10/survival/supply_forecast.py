"""How long a d10 party lasts: its mealtimes, counted and not stepped through."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import merge
from itertools import count, islice
from typing import NamedTuple, cast

from gmscreen.rules.common.stock.supply_forecast import Limit, SupplyForecast
from gmscreen.rules.d10.character.scores import max_fatigue
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import D10Rules, NeedNumbers
from gmscreen.rules.kernel import DAY, HOUR, Game, on
from gmscreen.rules.kernel.time.agenda import LONGEST_WAIT

from .needs import LACKS, Supply, interval

MOST_CHANGES = 500


class Mealtimes(NamedTuple):
    first: int
    every: int

    def before(self, moment: int) -> int:
        """How many fall before this moment."""
        return max(0, -((self.first - moment) // self.every))  # The two minus signs round up.

    def at(self, meal: int) -> int:
        return self.first + meal * self.every


class FatigueChange(NamedTuple):
    at: int
    fatigue: int
    lack: str


def _meals_served(times: Sequence[Mealtimes], portions: int, moments: range) -> list[int]:
    """How many each one gets. At one moment, the earlier on the list is served first."""

    def meals_by(moment: int) -> int:
        return sum(each.before(moment + 1) for each in times)

    last = moments.start + bisect_left(moments, portions + 1, key=meals_by)
    served = [each.before(last) for each in times]
    due = [place for place, each in enumerate(times) if each.at(served[place]) == last]
    for place in due[: max(0, portions - sum(served))]:
        served[place] += 1
    return served


def _changes(
    who: Sheet, supply: Supply, numbers: NeedNumbers, times: Mealtimes, served: int
) -> Iterator[FatigueChange]:
    """Down for each meal that relieves it, and then up for each one missed."""
    lack = LACKS[supply]
    relieved_at = getattr(who, supply).relieved_at
    pause = numbers.relief_hours * HOUR
    meal = 0 if relieved_at is None else times.before(relieved_at + pause)
    for _ in range(getattr(who, lack)):
        if meal >= served:
            break
        yield FatigueChange(times.at(meal), -1, lack)
        meal = max(meal + 1, times.before(times.at(meal) + pause))
    yield from (FatigueChange(times.at(meal), 1, lack) for meal in count(served))


@on(SupplyForecast)
def meals_run_out(game: Game, larder: SupplyForecast) -> None:
    """What has been eaten toward a medium portion is pooled with the stock."""
    ahead = range(game.now, game.now + LONGEST_WAIT)
    people = [who for who in cast("list[Sheet]", larder.people) if not who.zombie]
    changes: dict[Sheet, list[Iterator[FatigueChange]]] = {who: [] for who in people}
    for supply in LACKS:
        numbers: NeedNumbers = getattr(game.rules(D10Rules), supply)
        needs = [getattr(who, supply) for who in people]
        times = []
        for need in needs:
            every = interval(need, numbers)
            times.append(Mealtimes(need.since + every, every))
        larder.daily[supply] = sum((Fraction(DAY, each.every) for each in times), Fraction())
        portions = int(larder.there[supply] + sum(need.part for need in needs if need.part))
        for who, own, served in zip(people, times, _meals_served(times, portions, ahead), strict=True):
            changes[who].append(_changes(who, supply, numbers, own, served))
    for who, sources in changes.items():
        room = max_fatigue(game, who).value - who.fatigue
        in_order = merge(*sources, key=lambda change: (change.at, change.fatigue))
        for change in islice(in_order, MOST_CHANGES):
            room -= change.fatigue
            if room < 0 and change.fatigue > 0 and change.at < ahead.stop:
                larder.limits.append(Limit(change.at, who, f"death by {change.lack}"))
                break
