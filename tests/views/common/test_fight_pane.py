import pytest

from gmscreen.commands.registry import CORES

TALL = (160, 48)
FIGHT = ("add Mara", "add Ben", "foe Walker count=2", "foe Pack count=5 group", "fight")


@pytest.mark.parametrize("core", CORES)
def test_a_turn_needs_no_scrolling_and_the_whole_sheet_is_one_key_away(new, core):
    gm = new(core, *FIGHT, "fight move Mara 1", "gain rope by=Mara", f'set Mara.notes="{"far " * 90}"', "noise smash")
    screen = gm.press("7", "home")
    assert "more" not in screen and "Notes" not in screen and "→ in full" in screen
    assert "Notes      far" in gm.press("7", "home", "right", "end")


def test_the_heading_counts_those_who_stand(new):
    assert "2 against 7" in new("d20", *FIGHT).press("7")


def test_a_timer_in_rounds_is_under_the_order(new):
    gm = new("d20", *FIGHT, "timer Fuse rounds=2")
    assert "2 rounds Fuse" in gm.press("7")
    assert "1 round  Fuse" in gm.press("7", *["space"] * 5)


@pytest.mark.parametrize("core", ["d10", "d20"])
def test_enter_never_attacks_a_friend(new, core):
    gm = new(core, *FIGHT[:2], "foe Walker", "fight", "kill Walker")
    before = gm.state()
    assert "No foe is left" in gm.press("7", "i")
    gm.press("7", "i", "enter")
    assert gm.state() == before


def test_a_foe_attacks_a_survivor_out_of_turn_too(new):
    assert "Mara, getting clear of Walker 1" in new("d20", *FIGHT).press("7", "jj", "i", "enter")


def test_a_long_name_keeps_its_number(new):
    assert "Round 1 Hospital W…1" in new("d20", 'foe "Hospital Walker" count=2', "fight").press("7")


def test_a_latecomer_is_said_to_take_no_turn_until_joined(new):
    gm = new("d20", *FIGHT[:3], "fight", "foe Runner")
    assert "Foes  take no turn; Enter joins" in gm.press("7")
    assert "take no turn" not in gm.press("7", "end", "enter")


def test_the_fallen_come_after_everyone_who_stands(new):
    screen = new("d20", *FIGHT[:3], 'kill "Walker 1"').press("7")
    rows = [row.split("│")[0] for row in screen.splitlines()]
    wanted = ("Walker 2", "Mara", "Ben", "Fallen  X clears them", "Walker 1")
    places = [next(place for place, row in enumerate(rows) if each in row) for each in wanted]
    assert places == sorted(places)
