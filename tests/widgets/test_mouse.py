"""Everything can be clicked."""

import pytest

from tests.seat import Seat


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben", "group Millers", "project Truck")


@pytest.fixture
def seat(gm):
    return Seat(gm, (120, 36), "overview")


def test_a_tab_opens_its_pane(seat):
    for title in "Party", "Clock", "Meters", "Trust", "Projects", "Siege", "Fight", "Stock", "World", "Log", "Overview":
        seat.click(f" {title}")
        assert seat.panes.pane.title == title


def test_a_whole_ruling_by_the_key_bar_its_choices_and_its_dice(gm, seat):
    gm.do("dice all")
    seat.click("c check")
    seat.click("+ advantage")
    seat.click("b Ben", last=True)
    for face in " 1   2", "2   3", "6":
        row = next(y for y, text in enumerate(seat.rows()) if " 1   2   3 " in text)
        seat.click((seat.rows()[row].index(face), row))
    assert (gm["last.edge"], gm["last.dice"]) == ("advantage", [1, 2, 6])


def test_an_overview_card_leads_to_its_pane_with_the_same_row_selected(gm, seat):
    seat.click("b Ben")
    assert seat.panes.pane.name == "overview"
    seat.click("b Ben")
    assert (seat.panes.pane.name, gm.campaign.game().name_of(seat.panes.selected)) == ("party", "Ben")
    seat.press("`")
    seat.click("─ Trust")
    assert seat.panes.pane.name == "trust"


def test_a_click_on_a_label_goes_to_its_field(gm, seat):
    seat.press("a", "Joy")
    seat.click("Traits")
    seat.press("quick")
    seat.click("Hide from players")
    seat.click("Enter done")
    assert (gm["Joy.traits"], gm["Joy.hidden"]) == (["quick"], True)


def test_a_choice_in_a_form_opens_as_a_list(gm, seat):
    seat.press("p", "group", "enter", "Wardens")
    seat.click("▼")
    seat.click("hostile")
    seat.press("enter")
    assert gm["Wardens.trust"] == "hostile"


def test_a_key_in_the_help_is_pressed(gm, seat):
    seat.press("?")
    seat.click("u undo")
    assert "Undone: project Truck" in seat.text()


def test_a_search_shows_an_entry_and_then_chooses_it(seat):
    seat.press("p")
    cell = next((10, y) for y, text in enumerate(seat.rows()) if "  bond " in text)
    text = seat.click(cell)
    assert ":bond Mara" in text and "next field" not in text
    assert "next field" in seat.click(cell)


def test_each_dialog_is_closed_by_its_button(seat):
    for keys in "?", "p", "/", "a", "ctrl+e", (":help", "enter"):
        seat.press(*[keys] if isinstance(keys, str) else keys)
        assert "Esc close" not in seat.click("Esc close")


def test_text_on_a_card_can_be_selected_and_copied(seat):
    row = next(y for y, text in enumerate(seat.rows()) if "Millers" in text)
    start = seat.rows()[row].index("Millers")
    seat.drag((start, row), (start + len("Miller"), row))
    seat.press("ctrl+c")
    assert seat.app.clipboard.strip() == "Millers"


def test_the_wheel_scrolls_a_long_card(new):
    seat = Seat(new("d6", *(f"gain item{number}" for number in range(40))), pane="stock")
    row = next(y for y, text in enumerate(seat.rows()) if "item0" in text)
    assert "item0" not in seat.wheel((5, row), 3).splitlines()[row].split("│")[1]
