"""A split party, played by keys alone."""

import pytest

from gmscreen.commands.registry import CORES
from tests.seat import Seat

DESK = (120, 36)
PARTY = ("add Mara", "add Ben", "add Ida")
PHARMACY = ("location Pharmacy", "location Mill", "gain insulin 2 at=Pharmacy")
SCOUTS = (*PARTY, *PHARMACY, "away Scouts Mara,Ben to=Pharmacy")


def select(seat, text):
    """With the arrow keys."""
    seat.press("home")
    for _ in range(30):
        if any("›" in row and text in row.split("│")[1] for row in seat.rows() if "│" in row):
            return
        seat.press("down")
    raise AssertionError(f"No row has {text}:\n{seat.text()}")


def test_a_scavenging_trip_with_eight_walkers(new):
    gm = new("d6", "add Mara hp=60", "add Ben hp=60", "add Ida", *PHARMACY)
    seat = Seat(gm, DESK)
    screen = seat.press("o", "s", "m", "b", "enter", "p")
    assert "Scouts at Pharmacy" in screen and "2 insulin" in screen
    assert [gm[f"{name}.location"] for name in ("Mara", "Ben", "Ida")] == ["Pharmacy", "Pharmacy", "base"]

    seat.press("7")
    select(seat, "Mara")
    assert "2 against 8" in seat.press("a", "w", "8", "enter", "f")
    assert gm["Walker-8.location"] == "Pharmacy"
    screen = seat.press("i", "enter", "space", "i", "enter", "space", "f")
    assert "attacks" in screen and "Round 2: Mara" in screen and gm["Ida.hp"] == 6
    assert "Round 1: Walker" in seat.press("u")

    seat.press("1")
    select(seat, "insulin")
    seat.press("enter")
    assert gm["Mara.gear.insulin"] == 2

    select(seat, "Scouts")
    seat.press("enter")
    while seat.controller.rulings.question:
        seat.press("n")
    assert gm["Mara.location"] == "base" and gm["Walker-8.location"] == "Pharmacy"
    assert "Foes elsewhere" in seat.press("7")
    select(seat, "Pharmacy")
    screen = seat.press("x")
    assert "Cleared away" in screen and "Foes elsewhere" not in screen


def test_a_team_can_go_out_to_no_location_and_move_on(new):
    gm = new("d6", *PARTY, *PHARMACY)
    seat = Seat(gm, DESK)
    assert "Away: Scouts" in seat.press("o", "s", "m", "enter", "n")
    assert "Scouts at Mill" in seat.press(">", "m")
    seat.press("O")
    assert gm["Mara.location"] == "base"


def test_what_is_found_can_be_taken_singly_or_by_another(new):
    gm = new("d6", *SCOUTS)
    seat = Seat(gm, DESK)
    select(seat, "insulin")
    seat.press("+", "g", "b")
    assert (gm["Mara.gear.insulin"], gm["Ben.gear.insulin"]) == (1, 1)


def test_a_noise_is_heard_where_the_selection_is(new):
    gm = new("d6", *SCOUTS)
    seat = Seat(gm, DESK)
    select(seat, "Mara")
    seat.press("n", "g")
    assert not seat.controller.rulings.question and gm["noise"] == 0
    select(seat, "Ida")
    seat.press("n", "g")
    assert gm["noise"] > 0


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_two_fights_and_turning_from_one_to_the_other(new, core):
    gm = new(core, *PARTY, "away Scouts Mara,Ben")
    seat = Seat(gm, DESK, "fight")
    for name in "Mara", "Ida":
        select(seat, name)
        seat.press("a", "w", "enter", "f")
    assert (gm["Walker.location"], gm["Walker-1.location"]) == ("Scouts", "base")
    assert "1 against 1" in seat.text()
    assert "2 against 1" in seat.press("<")
    seat.click("i Ida")
    assert "1 against 1" in seat.press("enter")


def test_the_foes_at_a_location_lead_to_their_fight(new):
    seat = Seat(new("d6", *SCOUTS, "foe Walker count=3 at=Pharmacy"), DESK)
    seat.click("3 foes")
    assert "2 against 3" in seat.click("3 foes")


def test_a_condition_shows_what_is_left_of_it_and_ends(new):
    gm = new("d6", *PARTY[:2], "fight Mara Ben")
    seat = Seat(gm, DESK, "fight")
    assert "-grabbed 2 rounds" in seat.press("^", "-", "g", "2", "enter")
    assert "-grabbed 1 round" in seat.press("space", "space")
    seat.press("_")
    assert gm["Mara.conditions"] == []


def test_a_field_and_a_players_name_by_keys(new):
    gm = new("d6", *PARTY)
    seat = Seat(gm, DESK)
    seat.press("%", "xp", "enter")
    seat.press("right")
    seat.click("Xp")
    seat.press("+", "up", "enter", "Alex", "enter")
    assert (gm["Mara.xp"], gm["Ben.xp"], gm["Mara.player"]) == (1, 0, "Alex")
    assert "played by Alex" in seat.press("left")


def test_a_bond_leads_to_its_person(new):
    seat = Seat(new("d6", *PARTY, "bond Mara Ida friend"), DESK)
    seat.press("right")
    seat.click("Bonds")
    assert "Lately: Ida" in seat.press("g")


def test_someone_changes_sides(new):
    gm = new("d6", *PARTY)
    assert "Mara turns hostile" in Seat(gm, DESK).press("~", "f")
    assert gm["Mara.foe"] is True
