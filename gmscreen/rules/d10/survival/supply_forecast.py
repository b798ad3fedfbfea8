"""How long a d10 party lasts: its mealtimes, counted and not stepped through."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from heapq import merge
from itertools import count, islice
from typing import NamedTuple, cast

from gmscreen.rules.common.stock.supply_forecast import Larder, Limit
from gmscreen.rules.d10.character.scores import max_fatigue
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.d10.numbers import Appetite, D10Rules
from gmscreen.rules.kernel import DAY, HOUR, Game, on
from gmscreen.rules.kernel.time.agenda import LONGEST_WAIT

from .needs import LACKS, Supply, interval

MOST_CHANGES = 500


class Mealtimes(NamedTuple):
    first: int
    every: int

    def before(self, moment: int) -> int:
        return max(0, -((self.first - moment) // self.every))

    def at(self, meal: int) -> int:
        return self.first + meal * self.every


class Change(NamedTuple):
    at: int
    fatigue: int
    lack: str


def _meals_served(times: Sequence[Mealtimes], portions: int, moments: range) -> list[int]:
    """How many each one gets. At one moment, the earlier on the list is served first."""
    last = moments.start + bisect_left(moments, portions + 1, key=lambda at: sum(t.before(at + 1) for t in times))
    served = [each.before(last) for each in times]
    due = [place for place, each in enumerate(times) if each.at(served[place]) == last]
    for place in due[: max(0, portions - sum(served))]:
        served[place] += 1
    return served


def _changes(who: Sheet, supply: Supply, appetite: Appetite, times: Mealtimes, served: int) -> Iterator[Change]:
    """Down for each meal that relieves it, and then up for each one missed."""
    lack, relieved_at, pause = LACKS[supply], getattr(who, supply).relieved_at, appetite.relief_hours * HOUR
    meal = 0 if relieved_at is None else times.before(relieved_at + pause)
    for _ in range(getattr(who, lack)):
        if meal >= served:
            break
        yield Change(times.at(meal), -1, lack)
        meal = max(meal + 1, times.before(times.at(meal) + pause))
    yield from (Change(times.at(meal), 1, lack) for meal in count(served))


@on(Larder)
def meals_run_out(game: Game, larder: Larder) -> None:
    """What has been eaten toward a medium portion is pooled with the stock."""
    ahead = range(game.now, game.now + LONGEST_WAIT)
    people = [who for who in cast("list[Sheet]", larder.people) if not who.zombie]
    changes: dict[Sheet, list[Iterator[Change]]] = {who: [] for who in people}
    for supply in LACKS:
        appetite: Appetite = getattr(game.rules(D10Rules), supply)
        needs = [getattr(who, supply) for who in people]
        times = [Mealtimes(need.since + (every := interval(need, appetite)), every) for need in needs]
        larder.daily[supply] = sum((Fraction(DAY, each.every) for each in times), Fraction())
        portions = int(larder.there[supply] + sum(need.part for need in needs if need.part))
        for who, own, served in zip(people, times, _meals_served(times, portions, ahead), strict=True):
            changes[who].append(_changes(who, supply, appetite, own, served))
    for who, sources in changes.items():
        room = max_fatigue(game, who).value - who.fatigue
        for change in islice(merge(*sources, key=lambda change: (change.at, change.fatigue)), MOST_CHANGES):
            room -= change.fatigue
            if room < 0 < change.fatigue and change.at < ahead.stop:
                larder.limits.append(Limit(change.at, who, f"death by {change.lack}"))
                break
