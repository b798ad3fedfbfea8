"""The other cores, and the heaviest rulings."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gmscreen.demos import demos
from tests.bench.campaigns import scripted
from tests.bench.evening import DOWN, ENTER


class Job(NamedTuple):
    build: Callable
    keys: list[tuple[str, str, str]]
    """Each measure, the keys that lead up to it, and the key that is timed."""


def _demo(name, path):
    demos()[name].create(path).close()
    return path


def _board(zombies, scale):
    houses = (4, 12), (24, 9), (22, 22), (7, 25)
    lines = [f"skirmish start size={38 * scale}x{38 * scale}"]
    lines += [f"place building H{at} {x * scale},{y * scale} size=5x4" for at, (x, y) in enumerate(houses)]
    lines += [f"place figure F{at} {(6 + 5 * at) * scale},{18 * scale}" for at in range(6)]
    lines += [f"place noise Bang {18 * scale},{30 * scale} count=5", f"scatter {zombies}"]
    turn = ":shamble answer=" + ",".join(["unhurt"] * 40)
    keys = [(f"pane switch: map of {zombies:,}", "", "7"), (f"cursor move: map of {zombies:,}", "", DOWN)]
    return Job(partial(scripted, core="d6", lines=lines), [*keys, (f"ruling: {zombies:,} zombies' turn", turn, ENTER)])


_SIX = [f"add {name} con=4" for name in ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay")]
HEAVY = {
    "d10, six stocked survivors": Job(
        partial(scripted, core="d10", lines=[*_SIX, "set stock.food=9000 stock.water=9000"]),
        [("cursor move: d10 party", "", DOWN), ("ruling: they wait a year", ":wait 365d", ENTER)],
    ),
    "d10, a fight of 50": Job(
        partial(scripted, core="d10", lines=[*_SIX, "foe Walker count=44", "fight"]),
        [
            ("pane switch: a fight of 50", "", "7"),
            ("ruling: an attack among 50", ":attack Ada Walker-1 weapon=pistol dice=9,2", ENTER),
            ("ruling: the next turn of 50", "", " "),
        ],
    ),
    "d20": Job(partial(_demo, "last-bus"), [("cursor move: d20 party", "", DOWN), ("ruling: d20 wait", "w", "1")]),
    "siege": Job(
        partial(_demo, "lock-house"),
        [
            ("cursor move: siege party", "", DOWN),
            ("pane switch: siege world", "", "9"),
            ("ruling: the siege core's next step", "", " "),
        ],
    ),
    "eight traps": Job(
        partial(
            scripted,
            core="d6",
            lines=["set day=9 security=60", *["deploy snare force", "deploy pit force"] * 4, "deploy barrier force"],
        ),
        [("pane switch: forecast with eight traps", "", "6"), ("ruling: a gunshot, forecast again", "n", "g")],
    ),
    "200 zombies": _board(200, 1),
    "2,000 zombies": _board(2000, 3),
}
