import pytest

from tests.seat import Seat

ROOMY = (120, 36)


def test_the_selected_item_shows_how_its_count_has_moved(new):
    gm = new("d10", "add Mara", "gain food 5", "wait 8h", "use food 0.5", "use food", "undo")
    screen = gm.press("8", size=ROOMY)
    moves = ["-0.5  Used 0.5 food", "-1  wait 8h", "+5  The stock gains 5 food"]
    assert sorted(moves, key=screen.index) == moves
    assert screen.count("-1  ") == 1


def test_the_selected_item_says_who_else_has_some(new):
    screen = new("d6", "add Mara", "gain bandages 5", "give Mara bandages 2").press("8", size=ROOMY)
    assert "Where it is  5 in all" in screen


def test_supplies_are_gauged_only_where_they_are_counted(new):
    gm = new("d6", "add Mara", "add Ben", "gain rope")
    assert "How long we last" not in gm.press("8")
    gm.do("gain food 6")
    assert "Food  3 days" in gm.press("8")


def test_an_item_is_given_and_stowed_by_keys(new):
    gm = new("d6", "add Mara", "add Ben", "gain rope 2")
    gm.press("8", "g", "m", "enter")
    assert (gm["Mara.gear.rope"], gm["stock.rope"]) == (1, 1)
    gm.press("8", "right", "S")
    assert (gm["Mara.gear.rope"], gm["stock.rope"]) == (0, 2)


def test_a_click_selects_a_carried_item(new):
    gm = new("d6", "add Mara", "gain rope", "gain matches 4 by=Mara")
    seat = Seat(gm, ROOMY, "stock")
    assert "+4  Mara gains 4 matches" in seat.click("4  matches")
    seat.press("-")
    assert gm["Mara.gear.matches"] == 3


def test_what_lies_at_a_location_is_listed_and_taken(new):
    gm = new("d6", "add Mara", "location Mill", "gain flour 3 at=Mill", "away Scouts Mara to=Mill")
    seat = Seat(gm, ROOMY, "stock")
    assert "Mill  with Scouts" in seat.click("3  flour")
    seat.press("+")
    assert (gm["Mara.gear.flour"], gm["Mill.stock.flour"], gm["stock.flour"]) == (1, 2, 0)
    seat.press("E", "5", "enter", "enter")
    assert (gm["Mara.gear.flour"], gm["Mill.stock.flour"]) == (6, 0)


def test_a_small_screen_has_no_card_for_what_the_campaign_lacks(new):
    gm = new("d10", "add Mara")
    assert "Vehicles" not in gm.press("8")
    gm.do("weapon Hatchet 1d6")
    screen = gm.press("8")
    assert "─ Your own weapons ─" in screen and "Vehicles" not in screen


@pytest.mark.rule("table.rations")
def test_an_empty_stock_asks_for_food_and_water_while_rations_are_taken(new):
    gm = new("d6", "add Mara")
    assert "Begin with food and water" in gm.press("8")
    gm.do("house table.rations=false")
    assert "Begin with food and water" not in gm.press("8")


@pytest.mark.parametrize("core", ["d6", "d10"])
def test_food_and_water_stay_in_sight_once_both_have_run_out(new, core):
    gm = new(core, "add Ann", "gain food", "gain water", "set stock.food=0 stock.water=0 day=2")
    assert gm["stock"] == {}
    screen = gm.press("`", size=(120, 36))
    assert "Food 0   Water 0" in screen and "─ Supplies ─" in screen
