"""Keys under the other cores, and in a crowded fight."""

from tests.bench.keys import SETTLING_SECONDS, floor_samples, ruling
from tests.bench.report import Sample
from tests.bench.terminal import DOWN, ENTER

_ZOMBIES_TURN = ":shamble answer=" + ",".join(["unhurt"] * 40)
# For each campaign: its pane's key, the keys that lead up to its ruling, and the key that makes it.
JOBS = {
    "d10": ("1", "w", "1"),
    "d20": ("1", "w", "1"),
    "siege": ("1", ":gain food 1", ENTER),
    "a fight of 50": ("7", ":attack Ada Walker-1 weapon=pistol dice=9,2", ENTER),
    "200 zombies": ("7", _ZOMBIES_TURN, ENTER),
}


def samples(programs):
    yield from floor_samples(programs)
    for name, (pane, keys, last) in JOBS.items():
        path = programs.copy(name)
        with programs.open(path) as terminal:
            terminal.drain(SETTLING_SECONDS)
            yield Sample("cores", "pane switch, first sight", name, terminal.press(pane).milliseconds)
            yield Sample("cores", "cursor move, first sight", name, terminal.press(DOWN).milliseconds)
            yield Sample("cores", "ruling", name, ruling(terminal, path, keys, last))
