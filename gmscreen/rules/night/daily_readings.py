"""The meters as each day ended, for the diary's charts."""

from gmscreen.rules.kernel import Count, DayEnds, Game, Score, Thing, on

from .base import security
from .meters import noise, scent


class DailyReading(Thing):
    """It holds for every later day, until the next one."""

    noun = "day-end"
    day: int
    noise: Count
    scent: Count
    security: Score


def readings(game: Game, day: int) -> DailyReading:
    return DailyReading(day=day, noise=noise(game).value, scent=scent(game).value, security=security(game))


@on(DayEnds, order=1)
def record_the_meters(game: Game, event: DayEnds) -> None:
    today = readings(game, event.day)
    if earlier := game.all(DailyReading):
        last = earlier[-1]
        if (last.noise, last.scent, last.security) == (today.noise, today.scent, today.security):
            return
    game.add(today)
