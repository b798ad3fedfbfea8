"""Starting gmscreen and the floor, with a home folder of their own."""

import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

from tests.bench import campaigns
from tests.bench.terminal import Terminal
from tests.terminal import GMSCREEN

FLOOR = [sys.executable, Path(__file__).with_name("floor.py")]
FIRST_PAINT = "Day "


class Programs:
    def __init__(self, folder, options):
        self.folder, self.options = folder, options
        self.kept = options.keep or folder
        self.kept.mkdir(parents=True, exist_ok=True)
        homes = {f"XDG_{kind}_HOME": str(folder / "home") for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
        unwanted = ("PYTHONDONTWRITEBYTECODE", "NO_COLOR", "COLUMNS", "LINES")
        inherited = {name: value for name, value in os.environ.items() if name not in unwanted}
        self.environment = inherited | homes | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
        self._copies = count()
        self._latest_copy = folder / "none"

    def original(self, name):
        return campaigns.built(name, self.kept, self.options.seed)

    def copy(self, name):
        """A campaign to play. It takes the place of the copy before it, and of that one's backups."""
        original = self.original(name)
        shutil.rmtree(self._latest_copy, ignore_errors=True)
        shutil.rmtree(self.folder / "home", ignore_errors=True)
        self._latest_copy = self.folder / f"playing-{next(self._copies)}"
        self._latest_copy.mkdir()
        path = Path(shutil.copy(original, self._latest_copy / "campaign.db"))
        os.sync()
        return path

    def shell(self, *words):
        """Milliseconds of CPU time."""
        command = [GMSCREEN, *map(str, words)]
        process = subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        assert not process.returncode, command
        return (usage.ru_utime + usage.ru_stime) * 1000

    def open(self, *words, through=None):
        return Terminal([GMSCREEN, *words], self.environment, FIRST_PAINT, cpu=self.options.cpu, through=through)

    def open_floor(self):
        return Terminal([*FLOOR, self.folder / "floor.db"], self.environment, "the floor", cpu=self.options.cpu)
