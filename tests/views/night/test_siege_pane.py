from tests.seat import Seat

WIDE = (120, 36)


def test_the_pane_follows_the_campaign_and_a_what_if_is_one_key(new):
    gm = new("d6", "set day=4 security=50 stock.scrap-wood=2 stock.scrap-metal=1")
    seat = Seat(gm, WIDE, "siege")
    assert all(words in seat.text() for words in ("10-20", "Breach   31%", "✓ barrier", "✗ snare"))
    assert "Breach   40%" in seat.press("ng", "ns")
    seat.click("✓ barrier")
    seat.press("enter")
    assert gm["perimeter-status"] == "Barricaded"


def test_between_steps_the_pane_forecasts_and_counts_the_kills_needed(new):
    """Of 17, a barrier stops 2, and Reinforced falls from 50% to 15% under 16."""
    seat = Seat(new("d6", "set security=50", "deploy barrier force", "siege step baseline=17"), WIDE)
    assert all(words in seat.press("6") for words in ("50% of a breach", "Breach   15%", "15 kills", "▶ Barriers"))
    seat.press("s", "escape")
    assert "is over: " in seat.text()


def test_a_figure_is_overruled_where_it_stands(new):
    gm = new("d6", "siege step baseline=17")
    Seat(gm).press("6", "right", "enter", "20", "enter")
    assert gm["siege.horde"] == 20


def test_the_picture_has_what_is_laid_and_the_weak_points(new):
    gm = new("d6", "deploy snare force", "deploy snare force", "weakness cellar")
    text = Seat(gm, WIDE).press("6")
    assert all(words in text for words in ("× snare ×2 ×", ". no barrier .", "─ ✗ cellar ─"))


def test_the_chart_has_a_column_for_each_horde_that_can_come(new):
    """Medium noise adds a tenth, rounded up: baselines of 10 to 20 give 11, and then 13 to 22."""
    rows = Seat(new("d6", "set day=4 noise=30"), WIDE, "siege").rows()
    axis = next(place for place, row in enumerate(rows) if " 11 " in row and " 22 " in row)
    assert rows[axis].split("│")[-2].split() == [str(horde) for horde in (11, *range(13, 23))]
    assert len(rows[axis - 1].split("│")[-2].split()) == 11


def test_after_the_siege_come_the_past_nights_and_those_ahead(new):
    gm = new("d6", "set day=7 security=100", "siege baseline=20 special=none")
    text = Seat(gm, WIDE).press("6")
    assert "Day 7 ✓" in text
    assert "Day 10  30-40" in text


def test_the_plan_is_made_by_keys_and_by_mouse(new):
    gm = new("d6", "add Ana,Ben", "set day=4 security=50")
    seat = Seat(gm, WIDE, "siege")
    assert "stops 1d2" in seat.press("P")
    seat.click("Ben fight")
    seat.press("enter")
    assert gm["roles"] == {"Ana": "fight", "Ben": "brace"}


def test_the_choices_are_on_the_pane_and_the_overview(new):
    gm = new("siege", "add Ana", "set day=4 security=50", "begin", "siege step baseline=20")
    gm.do(*["dismiss"] * len(gm["prompts"]))
    for pane, keys in [("siege", ["T", "4", "enter"]), ("overview", ["space", "4"])]:
        seat = Seat(gm, WIDE, pane)
        assert "A horde of 20 is coming" in seat.text()
        seat.press(*keys)
        assert gm["siege.chosen"] == ["approach"]
        gm.do("undo")


def test_under_another_core_the_breach_is_offered_as_a_fight(new):
    gm = new("d6", "add Ana", "siege baseline=8 dice=1")
    seat = Seat(gm, WIDE, "siege")
    assert "fight them" in seat.text()
    seat.press("F")
    assert len(gm["fight.order"]) == 3
