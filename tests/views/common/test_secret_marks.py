"""The GM's screen marks what the players do not know."""

import re

import pytest

from gmscreen.commands.registry import CORES
from tests.seat import Seat

SIZE = (120, 50)


def marked_on_the_sheet(gm):
    seat = Seat(gm, SIZE)
    rows = (row.rpartition("││")[2] for row in seat.press("right").split("\n"))
    return [" ".join(re.sub("[▇░›│]", "", row).split()) for row in rows if "◆" in row and row.endswith("│")]


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_what_was_given_in_secret_is_marked_and_the_rest_is_not(new, core):
    gm = new(core, "add Ann", "gain locket by=Ann secret", "gain rope by=Ann", "trauma Ann haunted secret")
    gm.do("trauma Ann guilt", "field taint secret", "field xp")
    assert marked_on_the_sheet(gm) == ["Traumas haunted ◆", "Taint 0 ◆", "Gear 1 locket ◆"]


def test_a_secret_wound_is_marked_until_it_is_revealed(new):
    gm = new("d6", "add Ann hp=8", "hurt Ann 3 secret")
    assert marked_on_the_sheet(gm) == ["HP 5/8 ◆"]
    assert "seen as 8/8 ◆" in gm.press("1", size=SIZE)
    gm.do("reveal ruling 2")
    assert marked_on_the_sheet(gm) == []
    assert "seen as" not in gm.press("1", size=SIZE)


def test_a_bite_and_a_bond_with_someone_hidden_are_marked(new):
    gm = new("d6", "add Ann", "infect Ann 8h", "npc Bob", "bond Ann Bob friend", "hide Bob")
    assert marked_on_the_sheet(gm) == ["Infected turns in 8h ◆", "Bonds Bob ◆, friend"]


def test_a_sentence_about_something_hidden_is_marked_among_open_ones(new):
    gm = new("d6", "add Ann", "timer Bomb 1h", "timer Bell 1h public")
    screen = gm.press("w", "n", size=SIZE)
    assert "◆ Time is up: Bomb. Time is up: Bell. 1h later" in screen


def test_a_correction_says_when_it_ends_a_secret(new):
    gm = new("d6", "add Ann hp=8", "hurt Ann 3 secret")
    assert "players" not in gm.do("set Ann.hp=4 secret") + gm.do("set Ann.max-hp=9") + gm.do("set Ann.hp=4")
    assert "Wherever the players see this value, they now see the true one." in gm.do("set Ann.hp=3")


def test_every_sentence_that_the_players_do_not_read_is_marked(new):
    gm = new("d10", "add Ida", "wound Ida secret", "npc Spy secret")
    assert re.search(r"▌ ◆ Ida: bled .*\. 10m later", gm.press("w", "1", size=SIZE))
    assert re.search(r"\d\d ◆ Ida: bled", gm.press("0", size=SIZE))
    assert "▌ ◆ Spy has a gun" in gm.press(":", "tell Spy has a gun", "enter", size=SIZE)


def test_the_turn_is_no_secret(new):
    gm = new("d6", "add Ann", "add Bo", "foe Walker", "fight quiet", "next")
    assert not re.search(r"◆ (Turn order|Round)", gm.press("0", size=SIZE))


@pytest.mark.parametrize("core", ["d10", "siege"])
def test_stock_that_was_used_in_secret_is_marked(new, core):
    gm = new(core, "add Ann", "set stock.food=6 stock.water=1", "use food 2 secret", "use water 1 secret")
    screen = gm.press("8", size=(160, 50))
    assert "Food 4 ◆" in screen and "Water 0 ◆" in screen and "4  food ◆" in screen


def test_the_turn_of_a_hidden_foe_is_a_secret(new):
    gm = new("d6", "add Ann", "foe Lurker secret", "fight quiet", "next")
    assert "▌ ◆ Round 1: Lurker to act." in gm.press("0", size=SIZE)
