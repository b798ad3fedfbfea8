"""The rules that a tall terminal quotes under a pane."""

import pytest

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.commands.registry import CORES
from gmscreen.views.context import ViewContext
from gmscreen.views.slots import PANES
from tests.seat import Seat


@pytest.mark.parametrize("core", CORES)
def test_each_rule_that_a_pane_names_exists(new, core):
    context = ViewContext(new(core).campaign.game(), 80)
    assert set() < {id for pane in PANES for id in context.fill(pane.rules)} <= all_rules().keys()


def test_rules_take_only_the_room_that_is_left(new):
    gm = new("d6", "project Truck need=3")
    assert "gritty.complication" not in Seat(gm).press("5")
    assert "gritty.complication" in Seat(gm, (160, 48)).press("5")
    for number in range(36):
        gm.do(f"project Job-{number} need=3")
    assert "gritty.complication" not in Seat(gm, (160, 48)).press("5", "end")
