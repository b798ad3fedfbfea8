"""Times the real program in a pseudo-terminal beside a bare Textual + SQLModel app, interleaved, in one run."""

import os
import sys
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path

from tests.bench import campaigns, cores, keys, link, peers, players, shell, starts
from tests.bench.programs import Programs
from tests.bench.report import report

PARTS = {
    "start": starts.samples,
    "keys": keys.samples,
    "cores": cores.samples,
    "shell": shell.samples,
    "slow": shell.slow_samples,
    "players": players.samples,
    "link": link.samples,
    "peers": peers.samples,
}
ONCE = ("cores", "shell", "players", "link")
"""These run in the first round only."""


def read_options():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--only", nargs="+", choices=campaigns.PLAYED, default=campaigns.PLAYED, help="campaigns")
    parser.add_argument("--seed", type=int, default=int(time.time()) % 10_000, help="of the untuned campaign")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the campaigns between runs")
    parser.add_argument("--cpu", action="store_true", help="time starts and keys in CPU time, for a busy machine")
    parser.add_argument("--all", action="store_true", help="also print every measure behind the short tables")
    for name in peers.PEERS:
        parser.add_argument(f"--{name}", help=f"the path of {name.capitalize()}'s command")
    return parser.parse_args()


def main():
    options = read_options()
    began = time.monotonic()
    samples, failures = [], []
    with tempfile.TemporaryDirectory() as scratch:
        programs = Programs(Path(scratch), options)
        os.environ.update(programs.environment)
        for done in range(options.rounds):
            for part in options.parts:
                if not done or part not in ONCE:
                    try:
                        samples += list(PARTS[part](programs))
                    except (AssertionError, TimeoutError) as error:
                        failures.append(f"{part}: {error}")
                    print(f"round {done + 1}, {part}: {time.monotonic() - began:.0f} s", file=sys.stderr)
    print(f"Seed {options.seed}, {options.rounds} rounds.")
    report(samples, everything=options.all)
    if failures:
        sys.exit("\n- ".join(["\nThese parts failed, and are left out:", *failures]))


main()
