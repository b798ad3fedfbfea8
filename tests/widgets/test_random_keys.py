"""No run of keys, clicks and resizes is a fault. LONG=1 FUZZ=50 makes the run fifty times as long."""

import os
import random
import string

import pytest

from gmscreen.demos import demos
from tests.driver import Driver
from tests.seat import Seat

BURSTS = 4 * int(os.environ.get("FUZZ", 1))
SEED = int(os.environ.get("GMSCREEN_SEED", 1))
LETTERS = [key for key in string.ascii_letters + string.digits + "`+-=:/?.[]!#@%^_~<>" if key != "q"]
NAMED = ["enter", "enter", "enter", "escape", "space", "tab", "down", "down", "up", "left", "right", "end", "backspace"]


@pytest.mark.long
@pytest.mark.parametrize("name", demos())
def test_random_input(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("EDITOR", "true")
    gm, chance = Driver.demo(tmp_path / "demo.db", name), random.Random(f"{name} {SEED}")
    seat = Seat(gm, (120, 36), "overview")
    for _ in range(BURSTS):
        keys = [chance.choice(chance.choice([LETTERS, NAMED])) for _ in range(8)]
        print(keys)
        for key in keys:
            seat.press(key)
        width, height = seat.app.size
        seat.click((chance.randrange(width), chance.randrange(2, height - 1)))
        if chance.random() < 0.2:
            seat.resize(chance.randint(60, 200), chance.randint(15, 60))
        if seat.app.screen.has_class("-curtain"):
            seat.press("z")
        seat.press("escape", "escape")
        assert seat.app.is_running
