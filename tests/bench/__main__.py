"""Times the real program in a pseudo-terminal beside a bare Textual + SQLModel app, interleaved, in one run."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import defaultdict
from functools import partial
from pathlib import Path

from tests.bench import campaigns, peers
from tests.bench.evening import evening
from tests.bench.heavy import HEAVY
from tests.bench.report import PEERS, report
from tests.bench.terminal import Terminal
from tests.terminal import GMSCREEN

FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
SAVE = Path(__file__).parents[1] / "exchange" / "day4.json"
OTHERS = "other cores, and heavy rulings"
SCRIPT = ["hurt Mara 1", "heal Mara 1", "roll 2d6", "wait 1m", "note hello"] * 40


class Bench:
    def __init__(self, folder):
        self.folder = folder
        homes = {f"XDG_{kind}_HOME": str(folder / "home") for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        unwanted = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LINES")
        inherited = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.environment = inherited | homes | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}

    def copy(self, path):
        copy = shutil.copy(path, self.folder / f"playing-{path.name}")
        os.sync()
        return copy

    def shell(self, *command):
        began = time.perf_counter()
        subprocess.run(command, env=self.environment, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        return (time.perf_counter() - began) * 1000

    def open(self, ready, *words):
        return Terminal([GMSCREEN, *words], self.environment, ready)

    def open_floor(self):
        return Terminal([*FLOOR, self.folder / "floor.db"], self.environment, "the floor")

    def starts(self, played, heavy, others):
        """Each subject and measure, with what starts it."""
        yield from [("floor", "start", self.open_floor)] * 3
        for name, path in played.items():
            yield name, "start", partial(self.open, "Mara", path)
            yield name, "start: watch", partial(self.open, "Mara", "watch", path)
        for name, path in heavy.items():
            yield OTHERS, f"start: {name}", partial(self.open, "Day", path)
        for name, peer in others.items():
            yield name, "start", peer.open

    def floor(self):
        with self.open_floor() as terminal:
            terminal.drain(0.3)
            yield from (("key", terminal.press("j").milliseconds) for _ in range(10))
            yield "memory, MB", terminal.peak_megabytes()
        yield "shell", self.shell(*FLOOR, self.folder / "floor.db", "--print")

    def campaign(self, original, first_round):
        path = self.copy(original)
        with self.open("Mara", path) as terminal:
            terminal.drain(1.5)
            yield from evening(terminal)
            yield "memory, MB", terminal.peak_megabytes()
            if first_round:
                yield "idle, bytes a second", terminal.idle_bytes(3)
            with self.open("Mara", "watch", path) as watcher:
                terminal.press(":note public lanterns")
                began = time.perf_counter()
                terminal.send("\r")
                yield "the watcher sees it, ms", watcher.until("lanterns", began)
        yield "shell: do", (one := self.shell(GMSCREEN, "do", path, SCRIPT[0]))
        yield "each further ruling of a script, ms", (self.shell(GMSCREEN, "do", path, *SCRIPT) - one) / len(SCRIPT)
        yield "shell: show", self.shell(GMSCREEN, "show", path)
        if first_round or original.stat().st_size < 20_000_000:
            for kind in "html", "markdown":
                yield f"shell: export {kind}", self.shell(GMSCREEN, "export", path, "--format", kind)

    def heavy(self, paths):
        for name, job in HEAVY.items():
            with self.open("Day", self.copy(paths[name])) as terminal:
                terminal.drain(1.5)
                for measure, lead_up, key in job.keys:
                    if lead_up:
                        terminal.press(lead_up)
                        terminal.drain(0.3)
                    yield measure, terminal.press(key).milliseconds
        (imported := self.folder / "imported.db").unlink(missing_ok=True)
        yield "shell: import", self.shell(GMSCREEN, "import", SAVE, imported)
        yield "shell: export siege-save", self.shell(GMSCREEN, "export", imported, "--format", "siege-save")


def one_round(bench, played, heavy, others, first):
    """Starts go back to back in a new order each time, since what ran just before moves them by a tenth."""
    starts = list(bench.starts(played, heavy, others))
    for subject, measure, begin in random.sample(starts, len(starts)):
        with begin() as terminal:
            yield subject, measure, terminal.start_milliseconds
    subjects = {name: bench.campaign(path, first) for name, path in played.items()}
    subjects |= {OTHERS: bench.heavy(heavy)} if heavy else {}
    for subject, measures in subjects.items():
        yield from (("floor", *sample) for sample in bench.floor())
        yield from ((subject, *sample) for sample in measures)
    for name, peer in others.items():
        yield from ((name, *sample) for sample in peer.samples())


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--seed", type=int, default=int(time.time()) % 10_000, help="of the campaign drawn at random")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the campaigns between runs")
    parser.add_argument("--only", nargs="*", help="small, large, random, heavy")
    parser.add_argument("--posting", help="the path of Posting's command")
    parser.add_argument("--harlequin", help="the path of Harlequin's command")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        os.environ.update(bench.environment)
        wanted = options.only or ["small", "large", "random", "heavy"]
        played = dict(campaigns.build(options.keep or bench.folder, options.seed, wanted))
        jobs = HEAVY.items() if "heavy" in wanted else ()
        heavy = {name: job.build(bench.folder / f"{name}.db") for name, job in jobs}
        programs = {name: program for name in PEERS if (program := getattr(options, name))}
        others = {name: getattr(peers, name)(path, bench.folder, bench.environment) for name, path in programs.items()}
        samples = {name: defaultdict(list) for name in ("floor", *played, *[OTHERS] * bool(heavy), *others)}
        for done in range(options.rounds):
            for subject, measure, value in one_round(bench, played, heavy, others, not done):
                samples[subject][measure].append(value)
            print(f"round {done + 1} of {options.rounds}", file=sys.stderr)
    report(samples)


main()
