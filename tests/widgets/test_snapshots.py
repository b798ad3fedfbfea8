"""A picture of each pane and dialog. After a change that was meant: make snapshots"""

import time

import pytest

from gmscreen.demos import demos
from gmscreen.views.slots import PANES
from gmscreen_widgets.app import ScreenApp
from tests.driver import Screen

SIZES = {"80x23": (80, 23), "120x36": (120, 36)}
VIEWS = {pane.name: ("farmhouse", [pane.key]) for pane in PANES} | {
    "d10-fight": ("overpass", ["7"]),
    "d20-run": ("last-bus", ["`"]),
    "siege-overview": ("lock-house", ["`"]),
    "board": ("high-street", ["7"]),
    "players": ("farmhouse", ["z"]),
    "question": ("farmhouse", ["c"]),
    "form": ("farmhouse", ["1a", "Joy Okafor"]),
    "help": ("farmhouse", ["?"]),
    "find": ("farmhouse", ["/", "noise"]),
    "editor": ("farmhouse", ["1", "right", "end", "enter"]),
}


@pytest.fixture(autouse=True)
def every_colour(monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")


@pytest.mark.parametrize("size", [pytest.param("80x23", marks=pytest.mark.long), "120x36"])
@pytest.mark.parametrize("view", VIEWS)
def test_view(snap_compare, tmp_path, view, size):
    demo, keys = VIEWS[view]
    campaign = demos()[demo].create(tmp_path / f"{demo}.db")
    campaign.clock = lambda: time.time() + 7.25 * 86400  # So that "last time" always reads the same.

    async def press(pilot):
        await Screen(pilot).press(*keys)

    assert snap_compare(ScreenApp(campaign), run_before=press, terminal_size=SIZES[size])
    campaign.close()


@pytest.mark.parametrize("size", SIZES)
def test_the_start_page(snap_compare, size):
    assert snap_compare(ScreenApp(None), terminal_size=SIZES[size])
