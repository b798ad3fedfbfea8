"""What a GM can read off the screen without scrolling, guessing or doing a sum."""

import re
from itertools import pairwise

import pytest

from tests.driver import Driver
from tests.seat import Seat

TALL = (160, 48)


@pytest.fixture
def siege(new):
    return new("siege", "add Mara", "add Ben", "begin")


def test_a_d10_sheet_is_read_in_brief_and_edited_in_full(new):
    gm = new("d10", "add Mara str=4 dex=3", "gain crowbar by=Mara", "gain rope by=Mara", "gain torch by=Mara")
    brief = gm.press("1")
    assert "Str  Dex  Con" in brief and " 4    3    1 " in brief
    assert "crowbar" in brief.partition("Gear")[2].splitlines()[0]
    assert "none" not in brief
    assert "Notes      none" in gm.press("right", "end")
    gm.press("right", "down", "down", "+")
    assert gm["Mara.str"] == 5


def test_a_defence_is_offered_with_its_price(new):
    text = new("d6", "gain twine", "gain scrap-wood").press("6a")
    assert "snare (✓ 1 twine and 1 scrap wood)" in text
    assert "pit (✗ 3 scrap wood and 1 twine)" in text


def test_trust_marks_are_offered_in_words(new):
    assert "+ good  - bad" in new("d6", "group Millers answer=neutral").press("tm")


def test_numbers_in_names_sort_as_numbers(new):
    text = new("d6", "gain item10", "gain item2").press("8")
    assert text.index("item2") < text.index("item10")


def test_the_set_up_does_not_swallow_the_first_scene(new):
    text = new("siege", "begin", seed=3).press("1")
    assert "more in the Log" in text
    assert "An incursion" in text.partition("▌")[2].partition("more in the Log")[0]
    assert "Space decide: An incursion" in text


def test_the_whole_sheet_has_its_empty_rows(new, siege):
    for gm in new("d6", "add Mara"), siege:
        assert "Notes      none" in gm.press("1", "right", "end")


def test_siege_figures_are_named(siege):
    siege.do("set Ben.pe=45 Ben.stress=12 Ben.morale=66")
    text = siege.press("1", "down")
    assert all(re.search(rf"{name} .* {value} ", text) for name, value in [("PE", 45), ("Stress", 12), ("Morale", 66)])
    assert "Actions ●" in siege.press("1", size=TALL).splitlines()[0]


def test_the_clock_goes_to_the_hour_chosen(new):
    gm = new("d6", "timer Radio 150m")
    seat = Seat(gm, (120, 36), "clock")
    cell = next((3, y) for y, row in enumerate(seat.rows()) if row.startswith("│ 08:00") and "Radio" in row)
    seat.click(cell)
    seat.press("enter")
    assert gm["time"] == "08:00"


def test_two_noises_in_one_ruling_keep_their_order(new):
    gm = new("d20", "add Rook", "foe Walker", "noise alarm", "fight", "attack Rook Walker dice=10 answer=noise")
    assert gm["noise"] == 60
    ruling = gm.press("0").partition("▌")[2]
    assert ruling.index("medium") < ruling.index("now high")
    assert "medium" not in gm.press("7").split("▌")[0]


def test_survivors_are_offered_before_npcs(new):
    offered = new("d6", "npc Amos", "add Mara", "foe Walker").press("c").partition("who?")[2]
    assert offered.index("Mara") < offered.index("Walker") < offered.index("Amos")


@pytest.mark.sweep
@pytest.mark.parametrize("height", range(23, 30))
def test_the_names_of_scores_are_never_shown_without_their_figures(tmp_path, height):
    rows = Driver.demo(tmp_path / "overpass.db", "overpass").press("7", size=(80, height)).split("\n")
    after_the_names = [below for row, below in pairwise(rows) if "Str  Dex" in row]
    assert any("Fatigue" in row for row in rows) and not any("the whole sheet" in row for row in after_the_names)


def test_one_die_is_not_added_up(new):
    assert new("d6").do("roll d6 dice=4") == "d6: 4."
    assert new("d6").do("roll d6+1 dice=4") == "d6+1: 5. [[4] + 1 = 5]"


def test_the_key_bar_does_not_offer_the_pane_that_is_open(tmp_path):
    gm = Driver.demo(tmp_path / "lock-house.db", "lock-house")
    gm.do("foe Walker", "fight")
    assert "7 the fight" in gm.press("1", size=(120, 36))
    assert "7 the fight" not in gm.press("7", size=(120, 36))


def test_one_attack_of_a_group_is_named_as_one(new):
    gm = new("d6", "add Mara", "foe Walkers", "set Walkers.count=3")
    assert "An attack by Walkers misses Mara." in gm.do("attack Walkers Mara dice=1,1,1,1,1,1")
