"""Posting and Harlequin, for comparison. Neither sends a request or runs a query here."""

import sqlite3
from contextlib import closing

from .evening import DOWN, UP
from .terminal import Terminal

RIGHT, LEFT, F6 = "\x1b[C", "\x1b[D", "\x1b[17~"
QUIET = 0.15
"""Long enough to see the end of their work, and shorter than a cursor's blink."""


def _typing(terminal):
    terminal.drain(0.3)
    for character in "select":
        yield "typed character", terminal.press(character).milliseconds


def _pressing(terminal, measure, lead_up, keys):
    for key in lead_up:
        terminal.send(key)
        terminal.drain(0.4)
    for key in keys:
        yield measure, terminal.press(key).milliseconds


def posting(program, folder, environment):
    (collection := folder / "requests").mkdir(exist_ok=True)
    for number in range(6):
        (collection / f"{number}.posting.yaml").write_text(f"name: request {number}\nurl: http://127.0.0.1/\n")
    with Terminal([program, "--collection", collection], environment, "request 5", QUIET) as terminal:
        yield "start", terminal.start_milliseconds
        yield from _typing(terminal)
        yield from _pressing(terminal, "pane switch", ["\x0f", "q"], [RIGHT, RIGHT, RIGHT, LEFT])
        yield from _pressing(terminal, "cursor move", ["\x0f", "\t"], [DOWN, DOWN, UP])


def harlequin(program, folder, environment):
    with closing(sqlite3.connect(path := folder / "tables.db")) as database:
        for number in range(6):
            database.execute(f"CREATE TABLE IF NOT EXISTS t{number} (a, b)")
    with Terminal([program, "-a", "sqlite", path], environment, "Run Query", QUIET) as terminal:
        yield "start", terminal.start_milliseconds
        terminal.drain(1)
        yield from _typing(terminal)
        yield from _pressing(terminal, "pane switch", ["\x0e"], ["\x0b"] * 4)
        yield from _pressing(terminal, "cursor move", [F6, " "], [DOWN, DOWN, UP])
