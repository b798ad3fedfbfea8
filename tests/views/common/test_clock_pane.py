import pytest

from tests.seat import Seat

WIDE = (120, 36)


def test_the_hours_are_whole_after_the_time_is_set_and_one_can_be_waited_for(new):
    gm = new("d20", "set time=08:30")
    seat = Seat(gm, WIDE, "clock")
    seat.click("10:00")
    seat.press("enter")
    assert gm["time"] == "10:00"


def test_a_long_name_gives_way_to_what_falls_due(new):
    screen = new("d10", f"add {'Maximiliana' * 7}", "wound Max").press("2")
    assert "06:10  MaximilianaMa…: bleeds" in screen


def test_a_timer_says_how_often_it_repeats(new):
    text = Seat(new("d6", "timer Patrol 30m repeat", "timer Bell rounds=2 repeat public"), WIDE).press("2")
    assert "Patrol · every 30m ◆" in text
    assert "Bell · every 2 rounds  " in text


def test_what_falls_due_hangs_from_its_place_on_the_days_line(new):
    """Noon is a quarter of the way from dawn to dawn."""
    rows = Seat(new("d6", "timer Lunch 6h"), WIDE, "clock").rows()
    day = next(row for row in rows if "●━" in row)
    start, notch = day.index("●━"), day.index("┯")
    length = len(day[start:].split()[0])
    assert notch - start == length // 4
    assert any(row[notch:].startswith("╰ 12:00 Lunch") for row in rows)


def test_a_segment_clock_is_filled_by_mouse_and_keys(new):
    gm = new("d6", "segments Bridge 4")
    seat = Seat(gm, pane="clock")
    seat.click("Bridge")
    assert "2/4" in seat.press("+++-")
    assert gm["Bridge.filled"] == 2


@pytest.mark.parametrize("size", [(80, 23), WIDE, (200, 55)])
def test_the_time_is_set_from_the_pane_at_every_size(new, size):
    gm = new("d6")
    Seat(gm, size).press("2", "right", "down", "enter", "17:15", "enter")
    assert gm["time"] == "17:15"


def test_a_core_with_nothing_to_add_leaves_no_empty_column(new):
    assert Seat(new("d10"), WIDE, "clock").rows()[2].index("╮", 60) == 119
