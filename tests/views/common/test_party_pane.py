import pytest

from gmscreen.commands.registry import CORES
from gmscreen.views.players.numerals import large
from tests.seat import Seat

DESK = (120, 36)
NAMES = ("Mara", "Ben", "Ida", "Joy")
PARTY = [f"add {name}" for name in NAMES]


@pytest.mark.parametrize("core", CORES)
def test_every_survivor_has_a_card_and_the_whole_sheet_is_one_key_away(new, core):
    seat = Seat(new(core, *PARTY), DESK)
    assert all(f"─ {name} ─" in seat.text() for name in NAMES)
    sheet = seat.press("down", "right", "end")
    assert "─ Ben ─" in sheet and "─ Mara ─" not in sheet and "Notes" in sheet
    assert "─ Mara ─" in seat.press("left")


def test_health_is_in_large_figures(new):
    screen = Seat(new("d6", *PARTY, "hurt Ida 2"), DESK).text()
    assert all(row in screen for row in large("4", huge=False)) and "HP 4/6" in screen


def test_lately_follows_the_selection(new):
    seat = Seat(new("d6", *PARTY, "hurt Ben 2", "hurt Ida 1", "noise smash"), DESK)
    screen = seat.press("down").partition("Last time")[0]
    assert "Lately: Ben" in screen and "Ben takes 2" in screen and "Ida takes 1" not in screen


def test_a_click_on_a_card_selects_it_and_a_second_opens_the_sheet(new):
    seat = Seat(new("d6", *PARTY, "hurt Joy 3"), DESK)
    assert "Lately: Joy" in seat.click("HP 3/6")
    assert "─ Mara ─" not in seat.click("HP 3/6")


@pytest.mark.parametrize("size", [(80, 23), DESK])
def test_a_crowd_is_a_list_beside_one_sheet(new, size):
    seat = Seat(new("d6", *(f"add Guest{number}" for number in range(40))), size)
    screen = seat.press("end")
    assert "─ Guest39 ─" in screen and "─ Guest38 ─" not in screen and "Guest38" in screen


def test_an_empty_party_says_which_key_adds_someone(new):
    assert "a adds a survivor" in Seat(new("d6"), DESK).text()


def test_a_game_without_hit_points_shows_no_figure_for_them(new):
    screen = new("d20", *PARTY).press("1", size=DESK)
    assert "Health unhurt" in screen and large("4", huge=False)[1] not in screen


def test_arithmetic_that_holds_for_everyone_is_shown_once(new):
    assert new("siege", *PARTY[:2], "idle").press("1", size=(200, 55)).count("a rest +20") == 1


def test_a_form_with_a_long_description_is_headed_in_words(new):
    assert "─ NPC: at Old Mill ─" in new("d6", 'location "Old Mill"').press("9", "home", "A", size=DESK)
