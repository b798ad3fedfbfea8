"""What can be tried here of running on Windows: nothing but `share` and the Unix driver needs what only Unix has."""

import subprocess
import sys

import pytest

PLAY = """
import asyncio, os, signal, sys
from pathlib import Path

import platformdirs  # It has its own code for each system.

for module in "termios", "tty", "fcntl", "pwd", "grp", "resource":
    sys.modules[module] = None
for name in "getuid", "geteuid", "getgid", "chown", "fchmod", "fork", "O_DIRECTORY", "O_NOFOLLOW":
    delattr(os, name)
del signal.SIGHUP

from textual.drivers.headless_driver import HeadlessDriver

import pytest
from gmscreen.cli import main
from gmscreen.demos import demos
from gmscreen_widgets import base_app
from gmscreen_widgets.app import ScreenApp
from gmscreen_widgets.players.watcher import WatcherApp
from tests.driver import Screen

base_app._driver = lambda: HeadlessDriver
path = Path(sys.argv[1])

async def play():
    app = ScreenApp(demos()["farmhouse"].create(path))
    async with app.run_test(size=(120, 36)) as pilot:
        await Screen(pilot).press("1234567890`", "hm1", "enter", "1aJoy", "enter", "ctrl+e", "enter", "/ab")
    assert not app.before_leaving()
    async with WatcherApp(path).run_test(size=(120, 36)) as pilot:
        assert "Joy" in await Screen(pilot).settle()

asyncio.run(play())
for words in ["do", path, "get Joy.hp"], ["show", path], ["export", path, "--format", "html"], ["restore", path]:
    sys.argv = ["gmscreen", *map(str, words)]
    assert main() == 0, words
"""


@pytest.mark.long
def test_both_screens_and_the_shell_commands_run(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", PLAY, tmp_path / "game.db"], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "game-diary.html").exists() and any((tmp_path / "game.db.backups").iterdir())
