"""The meters as each day ended, for the diary's charts."""

from gmscreen.rules.kernel import Count, DayEnds, Game, Score, Thing, on

from .base import security
from .meters import noise, scent


class DayEnd(Thing):
    """It holds for every later day, until the next one."""

    noun = "day-end"
    day: int
    noise: Count
    scent: Count
    security: Score


def readings(game: Game, day: int) -> DayEnd:
    return DayEnd(day=day, noise=noise(game).value, scent=scent(game).value, security=security(game))


@on(DayEnds, order=1)
def the_meters_are_written_down(game: Game, event: DayEnds) -> None:
    today, earlier = readings(game, event.day), game.all(DayEnd)[-1:]
    if not any((was.noise, was.scent, was.security) == (today.noise, today.scent, today.security) for was in earlier):
        game.add(today)
