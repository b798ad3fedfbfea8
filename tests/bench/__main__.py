"""Times the real program in a pseudo-terminal beside a bare Textual + SQLModel app, interleaved, in one run."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.terminal import GMSCREEN

from . import campaigns, peers
from .evening import evening
from .heavy import HEAVY
from .terminal import Terminal

FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
SAVE = Path(__file__).parents[1] / "exchange" / "day4.json"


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

    def floor(self):
        with Terminal([*FLOOR, self.folder / "floor.db"], self.environment, "the floor") as terminal:
            yield "start", terminal.start_milliseconds
            terminal.drain(0.3)
            yield from (("key", terminal.press("j").milliseconds) for _ in range(15))
            yield "memory, MB", terminal.peak_megabytes()
        yield "shell", self.shell(*FLOOR, self.folder / "floor.db", "--print")

    def campaign(self, original, first_round):
        path = self.copy(original)
        with Terminal([GMSCREEN, path], self.environment, "Mara") as terminal:
            yield "start", terminal.start_milliseconds
            terminal.drain(1.5)
            yield from evening(terminal)
            yield "memory, MB", terminal.peak_megabytes()
            if first_round:
                yield "idle, bytes a second", terminal.idle_bytes(3)
            with Terminal([GMSCREEN, "watch", path], self.environment, "Mara") as watcher:
                yield "start: watch", watcher.start_milliseconds
                terminal.press(":note public lanterns")
                began = time.perf_counter()
                terminal.send("\r")
                yield "the watcher sees it, ms", watcher.until("lanterns", began)
        yield "shell: do", self.shell(GMSCREEN, "do", path, "hurt Mara 1")
        yield "shell: show", self.shell(GMSCREEN, "show", path)
        if first_round or original.stat().st_size < 20_000_000:
            yield "shell: export html", self.shell(GMSCREEN, "export", path, "--format", "html")

    def heavy(self, paths):
        for name, job in HEAVY.items():
            with Terminal([GMSCREEN, self.copy(paths[name])], self.environment, "Day") as terminal:
                yield f"start: {name}", terminal.start_milliseconds
                terminal.drain(1.5)
                for measure, lead_up, key in job.keys:
                    if lead_up:
                        terminal.press(lead_up)
                        terminal.drain(0.3)
                    yield measure, terminal.press(key).milliseconds
        (imported := self.folder / "imported.db").unlink(missing_ok=True)
        yield "shell: import", self.shell(GMSCREEN, "import", SAVE, imported)
        yield "shell: export siege-save", self.shell(GMSCREEN, "export", imported, "--format", "siege-save")


def against_the_floor(measure, value, floor):
    if measure.endswith(("KB", "second", "ms")):
        return f"{value:.1f}"
    kind = measure if measure == "memory, MB" else measure.partition(":")[0]
    return f"{value / floor.get(kind, floor['key']):.2f}x ({value:.1f})"


def report(samples):
    medians = {subject: {name: median(values) for name, values in own.items()} for subject, own in samples.items()}
    floor = medians.pop("floor")
    print("Floor:", ", ".join(f"{name} {value:.1f}" for name, value in floor.items()), "(times in ms)")
    tables = defaultdict(list)
    for subject, own in medians.items():
        tables[tuple(own)].append(subject)
    for measures, subjects in tables.items():
        print(f"\n| | {' | '.join(subjects)} |\n|---|{'---|' * len(subjects)}")
        for measure in measures:
            cells = (against_the_floor(measure, medians[subject][measure], floor) for subject in subjects)
            print(f"| {measure} | {' | '.join(cells)} |")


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
        samples = defaultdict(lambda: defaultdict(list))
        for done in range(options.rounds):
            subjects = {"floor": bench.floor(), **{name: bench.campaign(played[name], not done) for name in played}}
            if heavy:
                subjects["other cores, and heavy rulings"] = bench.heavy(heavy)
            for peer in ("posting", "harlequin"):
                if program := getattr(options, peer):
                    subjects[peer] = getattr(peers, peer)(program, bench.folder, bench.environment)
            for subject, measures in subjects.items():
                for measure, value in measures:
                    samples[subject][measure].append(value)
            print(f"round {done + 1} of {options.rounds}", file=sys.stderr)
    report(samples)


main()
