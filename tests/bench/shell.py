"""Shell commands, in CPU time, each beside a trivial `gmscreen do` on the same campaign."""

import random

from tests.bench.campaigns import write_vault
from tests.bench.report import TRIVIAL, Sample

SCRIPT = ["hurt Mara 1", "heal Mara 1", "roll 2d6", "wait 1m", "note hello"] * 40
COMMANDS = {
    "200 rulings": SCRIPT,
    "write a page and hand it out": ["page Cellar The lanterns are under the stairs.", "handout Cellar"],
    "an NPC, and a journey": ["npc Quill", "away Scouts Mara", "go Scouts Water tower"],
    "recap": ["recap"],
    "find": ["find matches"],
}
STRUCK_BACK = 4900


def _trivial(programs, path):
    programs.shell("do", path, "roll d6")  # The first one also backs the file up.
    return programs.shell("do", path, "roll d6")


def samples(programs):
    for name in programs.options.only:
        path = programs.copy(name)
        times = {TRIVIAL: _trivial(programs, path)}
        for measure, lines in COMMANDS.items():
            times[f"do: {measure}"] = programs.shell("do", path, *lines)
        times["show"] = programs.shell("show", path)
        times["export the diary"] = programs.shell("export", path, "--format", "html")
        times["export the notebook"] = programs.shell("export", path, "--format", "notebook", "--to", f"{path}.notes")
        yield from (Sample("shell", measure, name, value) for measure, value in times.items())


def slow_samples(programs):
    vault = write_vault(programs.folder / "to import", 1000, random.Random(1))
    jobs = {
        "strike a ruling 4,900 back": ("tenfold", "do", f"strike {20_000 - STRUCK_BACK} answer=yes"),
        "the HTML diary of 20,000 rulings": ("tenfold", "export", "--format=html"),
        "a year's wait for 300, with rations": ("300 with rations", "do", "wait 365d"),
        "import 1,000 pages": ("small", "do", f'import "{vault}"'),
    }
    for measure, (name, verb, word) in jobs.items():
        path = programs.copy(name)
        yield Sample("slow", TRIVIAL, measure, _trivial(programs, path))
        yield Sample("slow", "CPU time", measure, programs.shell(verb, path, word))
