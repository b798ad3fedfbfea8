"""How long a d10 party lasts: its mealtimes, counted and not stepped through."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from heapq import merge
from itertools import count, islice, takewhile
from typing import NamedTuple, cast

from gmscreen.rules.common.stock.supply_forecast import Limit, SupplyForecast
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import D10Rules, NeedNumbers
from gmscreen.rules.kernel import DAY, HOUR, Game, on
from gmscreen.rules.kernel.time.agenda import LONGEST_WAIT

from .needs import LACKS, Supply, fatigue_to_spare, interval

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


class Shortage(NamedTuple):
    """The first moment at which there is not enough for all who are due."""

    at: int
    served: list[int]
    """How many meals each one has had before it."""
    left: int


def _shortage(times: Sequence[Mealtimes], portions: int, moments: range) -> Shortage:
    def meals_by(moment: int) -> int:
        return sum(each.before(moment + 1) for each in times)

    at = moments.start + bisect_left(moments, portions + 1, key=meals_by)
    served = [each.before(at) for each in times]
    return Shortage(at, served, max(0, portions - sum(served)))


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
    times: dict[Supply, list[Mealtimes]] = {}
    shortages: dict[Supply, Shortage] = {}
    for supply in LACKS:
        needs = [getattr(who, supply) for who in people]
        times[supply] = []
        for need in needs:
            every = interval(need, getattr(game.rules(D10Rules), supply))
            times[supply].append(Mealtimes(need.since + every, every))
        larder.daily[supply] = sum((Fraction(DAY, each.every) for each in times[supply]), Fraction())
        portions = int(larder.there[supply] + sum(need.part for need in needs if need.part))
        shortages[supply] = _shortage(times[supply], portions, ahead)

    def changes(place: int) -> Iterator[FatigueChange]:
        sources = []
        for supply, shortage in shortages.items():
            numbers = getattr(game.rules(D10Rules), supply)
            sources.append(_changes(people[place], supply, numbers, times[supply][place], shortage.served[place]))
        return islice(merge(*sources, key=lambda change: (change.at, change.fatigue)), MOST_CHANGES)

    def spare_at(moment: int, place: int) -> int:
        earlier = takewhile(lambda change: change.at < moment, changes(place))
        return fatigue_to_spare(game, people[place]) - sum(change.fatigue for change in earlier)

    for supply in sorted(LACKS, key=lambda each: shortages[each].at):
        at, served, left = shortages[supply]
        if left:  # The last portions go to those who are nearest to death.
            due = [place for place, own in enumerate(times[supply]) if own.at(served[place]) == at]
            for place in sorted(due, key=partial(spare_at, at))[:left]:
                served[place] += 1
    for place, who in enumerate(people):
        room = fatigue_to_spare(game, who)
        for change in changes(place):
            room -= change.fatigue
            if room < 0 and change.fatigue > 0 and change.at < ahead.stop:
                larder.limits.append(Limit(change.at, who, f"death by {change.lack}"))
                break
