from tests.seat import Seat


def test_a_gauge_names_its_tiers_and_a_cause_is_removed_by_mouse(new):
    gm = new("d6", "noise gunshot", "noise smash")
    seat = Seat(gm, pane="meters")
    assert any(row.split()[1:5] == ["Low", "Medium", "High", "Severe"] for row in seat.rows())
    seat.click("+15  smash")
    seat.press("x")
    assert gm["noise"] == 40


def test_a_second_loud_event_brings_walkers_on_one_more_face(new):
    seat = Seat(new("d6", "noise gunshot"), (120, 36), "meters")
    assert "on a d6 of 5 or more" in seat.text()
    assert "on a d6 of 4 or more" in seat.press("ns")


def test_the_chart_has_each_days_last_reading(new):
    rows = Seat(new("d6", "set noise=63", "dawn", "set noise=17"), (120, 36), "meters").rows()
    axis = next(place for place, row in enumerate(rows) if "Day 1 " in row and "Day 2 " in row)
    for day, reading in ("Day 1", "63"), ("Day 2", "17"):
        column = rows[axis].index(day)
        assert reading in [row[column : column + 2] for row in rows[:axis]]


def test_a_wide_pane_makes_the_noise_that_it_lists(new):
    gm = new("d6")
    seat = Seat(gm, (160, 48), "meters")
    seat.click("gunshot")
    seat.press("enter")
    assert gm["noise"] == 40


def test_a_cores_own_meter_is_in_sight_on_a_low_terminal(new):
    assert "Sanitation" in Seat(new("siege"), (80, 19), "meters").text()
