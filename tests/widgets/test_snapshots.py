"""A picture of each pane. After a wanted change: pytest tests/widgets/test_snapshots.py --snapshot-update"""

import time

import pytest

from gmscreen.demos import demos
from gmscreen.views.slots import PANES
from gmscreen_widgets.app import ScreenApp

SIZES = {"80x23": (80, 23), "120x40": (120, 40)}
VIEWS = {pane.name: ("farmhouse", pane.key) for pane in PANES} | {
    "d10-fight": ("overpass", "7"),
    "d20-run": ("last-bus", "2"),
    "siege-world": ("lock-house", "9"),
    "board": ("high-street", "7"),
}


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("view", VIEWS)
def test_pane(snap_compare, tmp_path, view, size):
    demo, key = VIEWS[view]
    campaign = demos()[demo].create(tmp_path / "campaign.db")
    campaign.clock = lambda: time.time() + 7.25 * 86400  # So that "last time" always reads the same.
    assert snap_compare(ScreenApp(campaign), press=[key], terminal_size=SIZES[size])
    campaign.close()
