"""An evening over a slow link, which two threads make between the benchmark and the program's terminal."""

import os
import socket
import time
from contextlib import closing, suppress
from queue import SimpleQueue
from threading import Thread

from gmscreen.campaign import Campaign
from tests.bench.keys import PANES, SETTLING_SECONDS
from tests.bench.report import Sample
from tests.bench.terminal import ENTER

ROUND_TRIP_SECONDS = 0.1
BYTES_A_SECOND = 1_000_000 / 8
PACKET = 1400
TYPING_SECONDS = 0.02
# Typed without waiting for the screen: the keys, and the ruling that they must make.
TYPED_AHEAD = [
    ("1ng", "noise gunshot"),
    (f"0mthe gate held{ENTER}", "note the gate held"),
    (f"2:roll 2d6{ENTER}", "roll 2d6"),
    (f"8?\x03:gain rope 2{ENTER}", "gain rope 2"),
] * 2


def _carry(source, target):
    """One direction: each packet waits its turn on the wire, and then takes half the round trip."""
    on_the_way = SimpleQueue()

    def take():
        wire_free_at = 0.0
        with suppress(OSError):
            while packet := os.read(source, PACKET):
                wire_free_at = max(wire_free_at, time.perf_counter()) + len(packet) / BYTES_A_SECOND
                on_the_way.put((wire_free_at + ROUND_TRIP_SECONDS / 2, packet))
        on_the_way.put(None)

    def deliver():
        with suppress(OSError):
            for arrives_at, packet in iter(on_the_way.get, None):
                time.sleep(max(0, arrives_at - time.perf_counter()))
                os.write(target, packet)

    for work in take, deliver:
        Thread(target=work, daemon=True).start()


def slow_link(terminal):
    ours, theirs = (end.detach() for end in socket.socketpair())
    _carry(theirs, terminal)
    _carry(terminal, theirs)
    return ours


def _rulings_lost(terminal, path):
    for keys, _ in TYPED_AHEAD:
        for key in keys:
            terminal.send(key)
            time.sleep(TYPING_SECONDS)
    terminal.drain(1)
    with closing(Campaign.open(path, read_only=True)) as campaign:
        made = [ruling.line for ruling in reversed(campaign.rulings(len(TYPED_AHEAD)))]
    return sum(line != wanted for line, (_, wanted) in zip(made, TYPED_AHEAD, strict=True))


def samples(programs):
    for name in programs.options.only:
        path = programs.copy(name)
        with programs.open(path, through=slow_link) as terminal:
            terminal.cpu = False
            terminal.drain(SETTLING_SECONDS)
            for pane in PANES:
                yield Sample("link", f"pane switch, ms: {pane.name}", name, terminal.press(pane.key).milliseconds)
            yield Sample("link", "rulings typed ahead that went wrong", name, _rulings_lost(terminal, path))
