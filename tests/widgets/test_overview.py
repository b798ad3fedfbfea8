"""The Overview."""

import pytest

from tests.driver import Driver
from tests.seat import Seat

WIDE = (120, 36)


def titles(text):
    return {piece.partition(" ─")[0] for piece in text.split("╭─ ")[1:]}


@pytest.fixture
def farmhouse(tmp_path):
    gm = Driver.demo(tmp_path / "farmhouse.db", "farmhouse")
    yield gm
    gm.campaign.close()


def test_it_has_everything_at_once(farmhouse):
    wanted = {"Party", "Day 4", "Noise and scent", "Trust", "Projects", "Supplies", "Tonight", "Coming up", "Log"}
    assert wanted <= titles(Seat(farmhouse, WIDE, "overview").text())


def test_a_small_terminal_keeps_what_matters_most(farmhouse):
    text = Seat(farmhouse, pane="overview").text()
    assert {"Party", "Day 4", "Noise and scent", "Tonight"} <= titles(text)
    assert all(name in text for name in ("Mara", "Ben", "Ida", "Tomás", "Dark in 2h20m"))


def test_what_a_campaign_does_not_use_is_left_out_until_it_moves(new):
    seat = Seat(new("d20", "add Rook", "run Bus deadline=3h"), WIDE, "overview")
    assert not any(word in seat.text() for word in ("Noise", "Scent", "Security", "Tonight", "Food", "─ Trust"))
    assert "Noise 40" in seat.press("ng") and "Scent" not in seat.text()
    assert "Security 30" in seat.press(":set security=30", "enter")


def test_rulings_work_from_it(new):
    gm = new("d6", "add Mara", "add Ben", "group Millers")
    seat = Seat(gm, WIDE, "overview")
    seat.press("down", "h", "enter", "2", "enter", "H", "1", "enter", "down", "+", "enter")
    assert (gm["Ben.hp"], gm["Millers.good"]) == (5, 1)


@pytest.mark.long
def test_each_card_leads_to_its_pane(farmhouse):
    seat, reached = Seat(farmhouse, WIDE, "overview"), set()
    for _ in range(3):
        for _ in range(12):
            seat.press("enter")
            reached.add(seat.panes.pane.name)
            seat.press("`", "down")
        seat.press("right")
    assert reached >= {"party", "clock", "meters", "trust", "projects", "siege", "stock", "log"}


def test_dark_and_then_dawn_are_always_in_sight(new):
    seat = Seat(new("d6", "wait until 16:40"))
    assert all("Dark in 2h20m" in seat.press(key).partition("\n")[0] for key in "`1234567890")
    assert "Dawn in 10h" in seat.press(":wait until 20:00", "enter")


def test_a_new_campaign_offers_first_steps_until_each_is_taken(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm, (120, 36), "overview")
    seat.click("Stock the base")
    assert "Stock the base" not in seat.press("enter", "rope", "enter", "2", "enter")
    assert gm["stock.rope"] == 2 and "Set a timer" in seat.text()
    gm.do(*["roll d6"] * 11)
    assert "First steps" not in seat.press("1", "`")
