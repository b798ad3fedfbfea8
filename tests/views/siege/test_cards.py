"""The siege core's cards, by keys and by mouse."""

import pytest

from tests.seat import Seat

WIDE = (120, 36)


@pytest.fixture
def begun(new):
    return lambda *lines: new("siege", "add Ana", "add Ben", "begin dice=99", *lines)


@pytest.mark.parametrize("size", [(80, 23), WIDE])
def test_the_overview_of_an_empty_campaign_leads_to_the_set_up(new, size):
    gm = new("siege")
    seat = Seat(gm, size, "overview")
    seat.click("Not begun")
    assert "Your name" in seat.press("enter")


@pytest.mark.parametrize("size", [(80, 23), WIDE])
def test_a_scene_is_settled_from_the_overview(begun, size):
    gm = begun("crisis car-alarm")
    seat = Seat(gm, size, "overview")
    seat.click("2 Stay behind")
    seat.press("enter")
    assert (gm["noise"], gm["prompts"]) == (30, [])


def test_a_suggestion_is_taken_from_the_overview_by_keys(begun):
    gm = begun()
    first = gm["suggestions"][0]
    seat = Seat(gm, WIDE, "overview")
    assert "the day's actions, then curfew" in seat.text()
    seat.click("the day's actions, then")
    seat.press("down", "enter")
    assert gm["suggestions"][0] != first


def test_the_world_pane_has_the_days_steps_and_what_presses(begun):
    gm = begun("problem Rats")
    seat = Seat(gm, WIDE, "world")
    assert all(words in seat.text() for words in ("Still to come today", "the base is vulnerable"))
    seat.click("○ downtime")
    seat.press("x")
    assert "downtime" in gm["routine.done"]


def test_a_small_world_pane_reaches_the_scenario(begun):
    seat = Seat(begun(), (80, 23), "world")
    assert any("Daylight" in seat.press("down") for _ in range(10))


def test_sanitation_is_cleaned_from_its_card(begun):
    gm = begun()
    seat = Seat(gm, WIDE, "meters")
    seat.click("morale -2 a night")
    seat.press("escape", "C", "a")
    assert gm["sanitation"] == 75


def test_the_garden_and_a_project_are_begun_from_their_cards(begun):
    gm = begun()
    seat = Seat(gm, WIDE, "projects")
    seat.click("No plot yet")
    assert "Soil" in seat.press("enter", "a")
    assert "Days" in seat.click("Compost")


def test_a_recipe_is_made_from_its_card(begun):
    gm = begun("gain stick", "gain cloth-scraps")
    seat = Seat(gm, WIDE, "stock")
    seat.click("✓ torch")
    seat.press("enter", "a")
    assert gm["stock.torch"] == 1


def test_a_hidden_goal_and_a_hidden_injury_carry_the_mark(new):
    gm = new("siege", "add Ana goal=escape", "injure Ana Scrapes secret")
    text = gm.press(size=WIDE)
    assert ("escape ◆" in text, "Scrapes ◆" in text) == (True, True)


def test_a_form_fills_in_its_only_choice(new):
    seat = Seat(new("siege", "add Ana", "location Shed"), WIDE, "world")
    assert ":scavenge place=Shed Ana" in seat.press(*["down"] * 4, "O")
