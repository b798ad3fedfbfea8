"""From the command to the campaign on screen."""

import random
from functools import cache, partial

from tests.bench.campaigns import DEMOS
from tests.bench.report import FLOOR, Sample


@cache
def _opened_before(programs, name):
    """A large campaign is backed up when it is first opened, and not at each start."""
    path = programs.original(name)
    with programs.open(path):
        return path


def samples(programs):
    """Starts go back to back in a new order each time, since what ran just before moves them by a tenth."""
    starts = [(FLOOR, "start", "", programs.open_floor)] * 5
    for name in dict.fromkeys([*programs.options.only, *DEMOS]):
        path = _opened_before(programs, name)
        starts.append(("start", "start, the GM's screen", name, partial(programs.open, path)))
        starts.append(("start", "start, watch", name, partial(programs.open, "watch", path)))
    taken = {}
    for index in random.sample(range(len(starts)), len(starts)):
        table, measure, name, begin = starts[index]
        with begin() as terminal:
            taken[index] = Sample(table, measure, name, terminal.start_milliseconds)
    return [taken[index] for index in sorted(taken)]
