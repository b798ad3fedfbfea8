"""Screens that are drawn before their key is pressed."""

import random

import pytest

from gmscreen.demos import demos
from gmscreen_widgets.desk import Desk

SIZE = 120, 40
KEYS = [*"1234567890", *["down", "up", "right", "left"] * 4, "u", "U", "end", "escape"]


@pytest.fixture(params=demos())
def desks(request, tmp_path):
    return [Desk(demos()[request.param].create(tmp_path / name), lambda: None) for name in ("a.db", "b.db")]


def test_foreseeing_changes_nothing_that_is_shown(desks):
    foreseeing, plain = desks
    for key in random.Random(3).choices(KEYS, k=40):
        for desk in desks:
            desk.key(key)
        assert foreseeing.lines(*SIZE) == plain.lines(*SIZE), key
        list(foreseeing.foresee(*SIZE))


@pytest.mark.parametrize("key", ["down", "7"])
def test_the_screen_after_a_key_was_foreseen(desks, key):
    desk = desks[0]
    before, foreseen = desk.lines(*SIZE), list(desk.foresee(*SIZE))
    desk.key(key)
    assert before != desk.lines(*SIZE) in foreseen
