import pytest

from gmscreen.commands.registry import CORES
from gmscreen.views.common.people.large_letters import large_name
from tests.seat import Seat

DESK = (120, 36)
FIGHT = ("add Mara", "add Ben", "foe Walker count=2", "foe Pack count=5 group", "fight")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_a_turn_needs_no_scrolling_and_the_whole_sheet_is_one_key_away(new, core):
    gm = new(core, *FIGHT, "fight move Mara 1", "gain rope by=Mara", f'set Mara.notes="{"far " * 90}"', "noise smash")
    screen = gm.press("7", "home")
    assert "more" not in screen and "Notes" not in screen and "→ the whole sheet" in screen
    assert "Notes      far" in gm.press("7", "home", "right", "end")


def test_the_heading_counts_those_who_stand(new):
    assert "2 against 7" in new("d20", *FIGHT).press("7")


def test_a_timer_in_rounds_is_under_the_order(new):
    gm = new("d20", *FIGHT, "timer Fuse rounds=2")
    assert "2 rounds  Fuse" in gm.press("7")
    assert "1 round   Fuse" in gm.press("7", *["space"] * 5)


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
    assert "take no turn; Enter joins" in gm.press("7")
    assert "take no turn" not in gm.press("7", "end", "enter")


def test_the_fallen_come_after_everyone_who_stands(new):
    screen = new("d20", *FIGHT[:3], 'kill "Walker 1"').press("7")
    rows = [row[:42] for row in screen.splitlines()[2:]]
    wanted = ("Walker 2", "Mara", "Ben", "Fallen", "Walker 1", "X clears them")
    places = [next(place for place, row in enumerate(rows) if each in row) for each in wanted]
    assert places == sorted(places)


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_whose_turn_it_is_is_in_large_letters(new, core):
    seat = Seat(new(core, "add Mara", "add Ben", "fight Mara Ben", "fight move Mara 1"), DESK, "fight")
    for _ in range(2):
        acting = "Mara" if "Round 1: Mara" in seat.text() or "Round 2: Mara" in seat.text() else "Ben"
        assert all(row in seat.text() for row in large_name(acting, 40))
        assert f"{acting}'s turn" in seat.text()
        seat.press("space")


def test_large_letters_drop_accents_and_give_way_to_what_they_cannot_draw(new):
    assert large_name("Tomás", 40) == large_name("TOMAS", 40) != []
    assert large_name("Tomás", 10) == large_name("美咲", 40) == []
    assert "│  美咲" in Seat(new("d6", "add 美咲", "fight"), DESK, "fight").text()


def test_both_sides_are_summed_up(new):
    screen = Seat(new("d6", *FIGHT, "hurt Mara 6", "hurt Ben 3"), DESK, "fight").text()
    assert "1 down · 1 hurt" in screen and "25%" in screen and "100%" in screen and "1 against 7" in screen


def test_the_last_blows_are_only_blows(new):
    gm = new("d6", *FIGHT, "note the kettle boils", "hurt Ben 2", "note the door creaks", "next", "next")
    blows = Seat(gm, DESK, "fight").text().partition("Last blows")[2]
    assert "Ben takes 2" in blows and "kettle" not in blows and "creaks" not in blows


def test_a_click_selects_a_fighter_and_the_turn_takes_the_selection_back(new):
    seat = Seat(new("d6", *FIGHT), DESK, "fight")
    assert "─ Walker 2 ─" in seat.click("x Walker 2")
    assert "Ben's turn" in seat.press("space")


def test_foes_who_acted_early_are_not_shown_as_next(new):
    seat = Seat(new("d6", "add Mara,Ben hp=20", "foe Walker count=2", "fight", "next"), DESK, "fight")
    assert "then Walker 1" in seat.text()
    assert "then Mara" in seat.press("f")


def test_capital_f_never_plays_the_foes_turn(new):
    gm = new("d6", *FIGHT)
    head = gm.campaign.position.head
    seat = Seat(gm, DESK, "clock")
    seat.press("F")
    assert gm.campaign.position.head == head
    seat.press("7", "F")
    assert gm["fight.round"] == 0


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_once_no_foe_stands_the_key_bar_offers_the_end(new, core):
    gm = new(core, "add Mara", "foe Walker", "fight")
    assert "F end fight" not in gm.press("7").splitlines()[-1]
    gm.do("kill Walker")
    if gm["fight.order"]:
        assert "F end fight" in gm.press("7").splitlines()[-1]
        assert "all foes attack" not in gm.press("7", size=DESK)
        assert "The fight ends" in gm.press("7", "F")


def test_a_certain_aimed_hit_is_not_cut_to_ten(new):
    assert "Walker 1 aim 100%" in new(
        "d10", "add Mara str=6", "foe Walker count=2", "fight", "fight move Mara 1"
    ).press("7", "home")


def test_the_noise_of_a_first_shot_is_told_in_order(new):
    gm = new("d6", "add Mara", "foe Walker", "fight")
    noises = [part for part in gm.run("attack Mara Walker loud=gunshot").parts if part.rule == "siege.noise"]
    assert [(part.text, part.working) for part in noises] == [
        ("The noise rises, but is still low.", "0 + 15 = 15"),
        ("The noise is now high.", "15 + 40 = 55"),
    ]
