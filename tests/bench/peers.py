"""Posting and Harlequin, for comparison. Neither sends a request or runs a query here."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from tests.bench.report import Sample
from tests.bench.terminal import DOWN, UP, Terminal

RIGHT, LEFT, F6 = "\x1b[C", "\x1b[D", "\x1b[17~"
QUIET = 0.15
"""Long enough to see the end of their work, and shorter than a cursor's blink."""


class Peer(NamedTuple):
    open: Callable
    switching: tuple
    """The keys that lead up to a pane switch, and those that are timed."""
    moving: tuple

    def measures(self):
        steps = {"typed character": ([], "select"), "pane switch": self.switching, "cursor move": self.moving}
        with self.open() as terminal:
            yield "start", terminal.start_milliseconds
            time.sleep(1.5)
            terminal.drain(0.3)
            for measure, (lead_up, keys) in steps.items():
                for key in lead_up:
                    terminal.send(key)
                    terminal.drain(0.4)
                yield from ((measure, terminal.press(key).milliseconds) for key in keys)


def posting(program, folder, environment):
    (collection := folder / "requests").mkdir(exist_ok=True)
    for number in range(6):
        (collection / f"{number}.posting.yaml").write_text(f"name: request {number}\nurl: http://127.0.0.1/\n")
    begin = partial(Terminal, [program, "--collection", collection], environment, "request 5", QUIET)
    return Peer(begin, (["\x0f", "q"], [RIGHT, RIGHT, RIGHT, LEFT]), (["\x0f", "\t"], [DOWN, DOWN, UP]))


def harlequin(program, folder, environment):
    with closing(sqlite3.connect(path := folder / "tables.db")) as database:
        for number in range(6):
            database.execute(f"CREATE TABLE IF NOT EXISTS t{number} (a, b)")
    begin = partial(Terminal, [program, "-a", "sqlite", path], environment, "Run Query", QUIET)
    return Peer(begin, (["\x0e"], ["\x0b"] * 4), ([F6, " "], [DOWN, DOWN, UP]))


PEERS = {"posting": posting, "harlequin": harlequin}


def samples(programs):
    for name, make in PEERS.items():
        if program := getattr(programs.options, name):
            for measure, value in make(program, programs.folder, programs.environment).measures():
                yield Sample("peers", measure, name.capitalize(), value)
