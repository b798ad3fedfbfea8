"""The table of the commonest rulings in docs/screen.md: each row's keys, pressed from every pane."""

import asyncio
import re
from pathlib import Path

import pytest

from gmscreen.views.slots import PANES

PAGE = (Path(__file__).parents[2] / "docs" / "screen.md").read_text(encoding="utf-8")
ROWS = {
    name: ([key.lower() if len(key) > 1 else key for key in re.findall("`(.+?)`", keys)], int(count))
    for name, keys, count in re.findall(r"^\| (.+) \| (`.+`) \| (\d) \|$", PAGE, re.M)
}
SURE = "house d6.succeeds-on=1"
FIGHT = [SURE, "foe Brute hp=5", "fight"]
FIRST_BLOW = 15
"""The noise of a fight."""
EXPECTED = {
    "A check": ([SURE], {"last.outcome": "success"}),
    "3 damage": ([], {"Mara.hp": 3}),
    "Heal the selected survivor by 2": (["hurt Mara 3"], {"Mara.hp": 5}),
    "A gunshot": ([], {"noise": 40}),
    "The end of a scene, with its walker check": (
        ["noise smash", "house gritty.walkers.come-on=7"],
        {"last.outcome": "quiet"},
    ),
    "Ten minutes": ([], {"time": "06:10"}),
    "Wait for whatever falls due next": (["timer Fuse 25m"], {"time": "06:25"}),
    "A walker comes": ([], {"Walker.foe": True}),
    "Start a fight": (["foe Walker"], {"fight.round": 1}),
    "Whoever has the turn attacks the first foe": (FIGHT, {"Brute.hp": 4, "noise": FIRST_BLOW}),
    "Whoever has the turn shoots the first foe": (FIGHT, {"Brute.hp": 4, "noise": FIRST_BLOW + 40}),
    "The next turn": ([*FIGHT, "next", "next"], {"fight.round": 2}),
    "A good mark of trust": (["group Millers"], {"Millers.good": 1}),
    "A day's work": ([SURE, "project Truck"], {"Truck.progress": 1}),
    "Lay a snare": (["gain twine", 'gain "scrap wood"'], {"perimeter.1.name": "snare"}),
    "Tonight's siege, by day": ([], {"time": "19:00"}),
    "A quiet night, with nobody on watch": ([], {"day": 2, "security": 15}),
    "Undo": (["hurt Mara 1"], {"Mara.hp": 6}),
}
ROLLED = {"A check of Strength, under d10 or d20", "A free d6"}


def test_there_are_twenty_and_none_takes_more_than_four_keys():
    assert ROWS.keys() == EXPECTED.keys() | ROLLED and len(ROWS) == 20
    assert all(len(keys) == count <= 4 for keys, count in ROWS.values())


def from_every_pane(gm, name, check, *, may_cost=False):
    async def play():
        async with gm.screen() as screen:
            for pane in PANES:
                before = gm.state()
                await screen.press(pane.key, *ROWS[name][0])
                if may_cost and ("What does it cost" in screen.text or "Your move?" in screen.text):
                    await screen.press("enter")
                assert "Esc cancel" not in screen.text, pane.name
                check(pane.name)
                await screen.press("U" if name == "Undo" else "u")
                assert gm.state() == before

    asyncio.run(play())


@pytest.mark.sweep
@pytest.mark.parametrize("name", EXPECTED)
def test_a_ruling(new, name):
    lines, values = EXPECTED[name]
    gm = new("d6", "add Mara", "add Ben", *lines)

    def check(pane):
        assert {path: gm[path] for path in values} == values, pane

    from_every_pane(gm, name, check)


@pytest.mark.sweep
@pytest.mark.parametrize("core", ["d10", "d20"])
def test_a_check_of_strength(new, core):
    gm = new(core, "add Mara")

    def check(pane):
        assert gm.campaign.rulings(1)[0].line.startswith("check Mara str"), pane

    from_every_pane(gm, "A check of Strength, under d10 or d20", check, may_cost=core == "d20")


def test_a_free_die(new):
    gm = new("d6")

    def check(pane):
        assert [step.sides for step in gm.campaign.rulings(1)[0].steps] == [6], pane

    from_every_pane(gm, "A free d6", check)
