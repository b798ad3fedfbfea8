"""Words to read aloud at a location, under every core."""

import pytest

from gmscreen.commands.registry import CORES
from gmscreen_data import read
from tests.seat import Seat

KINDS = read("common/descriptions")["descriptions"]


def drawn(said, lines):
    [line] = [line for line in lines if line in said]
    return line


@pytest.mark.sweep
@pytest.mark.rule("table.prompts")
@pytest.mark.parametrize("core", CORES)
def test_a_location_is_described_by_its_name_and_the_card_keeps_the_words(new, core):
    seat = Seat(new(core, "location Pharmacy"), (200, 55), "world")
    seat.click("Pharmacy")
    screen = seat.press("D", "Z")
    assert "To read aloud" in screen
    for part in ("sights", "rooms", "zombies"):
        assert any(line[:30] in screen for line in KINDS["clinic"][part])


@pytest.mark.rule("table.prompts")
def test_no_line_repeats_while_another_is_unused_and_never_twice_running(new):
    gm = new("d6", "location Pharmacy", "location Hospital")
    own, general = KINDS["clinic"]["zombies"], KINDS["any"]["zombies"]
    lines = own + general
    places = ["Pharmacy", "Hospital"] * len(lines)
    told = [drawn(gm.do(f"describe {place} zombie"), lines) for place in places]
    assert sorted(told[: len(own)]) == sorted(own)
    assert sorted(told[: len(lines)]) == sorted(lines)
    assert told[len(lines)] != told[len(lines) - 1]


@pytest.mark.rule("table.prompts")
def test_undo_puts_a_line_back_and_no_open_roll_changes(new):
    plain, gm = new("d6"), new("d6", "location Pharmacy", "describe Pharmacy", "undo")
    assert not gm.state().get("drawn", {}).get("lines")
    gm.do("describe Pharmacy")
    assert gm.do("roll 8d100") == plain.do("roll 8d100")


@pytest.mark.rule("table.prompts")
def test_the_gm_can_name_the_kind_and_write_the_lines(new):
    gm = new("d6", "location Joe", 'house table.descriptions.shop.rooms="The oven is warm."', "describe Joe")
    assert "The oven is warm." in gm.do("describe Joe kind=shop")
    gm.do("remove Joe")
    assert not [id for id in gm.state() if id.startswith("description")]
