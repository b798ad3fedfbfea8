"""The rules that a tall terminal quotes under a pane."""

import pytest

from gmscreen.commands.reference import all_rules
from gmscreen.commands.registry import CORES
from gmscreen.views.slots import PANES, Look
from tests.seat import Seat


@pytest.mark.parametrize("core", CORES)
def test_each_rule_that_a_pane_names_exists(new, core):
    look = Look(new(core).campaign.look(), 80)
    assert set() < {id for pane in PANES for id in look.fill(f"{pane.name}.rules")} <= all_rules().keys()


def test_rules_take_only_the_room_that_is_left(new):
    table = new("d6", "project Truck need=3")
    assert "gritty.complication" not in Seat(table).press("5")
    assert "gritty.complication" in Seat(table, (160, 48)).press("5")
    for number in range(36):
        table.do(f"project Job-{number} need=3")
    assert "gritty.complication" not in Seat(table, (160, 48)).press("5", "end")
