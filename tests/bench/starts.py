"""From the command to the campaign on screen."""

import random
from functools import partial

from tests.bench.campaigns import DEMOS
from tests.bench.report import FLOOR, Sample


def samples(programs):
    """Starts go back to back in a new order each time, since what ran just before moves them by a tenth."""
    starts = [(FLOOR, "start", "", programs.open_floor)] * 5
    for name in dict.fromkeys([*programs.options.only, *DEMOS]):
        path = programs.original(name)
        programs.shell("do", path, "get day")  # The file is then in the system's cache, as the floor's is.
        starts.append(("start", "start, the GM's screen", name, partial(programs.open, path)))
        starts.append(("start", "start, watch", name, partial(programs.open, "watch", path)))
    for table, measure, name, begin in random.sample(starts, len(starts)):
        with begin() as terminal:
            yield Sample(table, measure, name, terminal.start_milliseconds)
