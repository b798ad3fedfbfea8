from tests.seat import Seat

TALL = (160, 48)


def test_the_pane_follows_the_campaign_and_a_what_if_is_one_key(new):
    gm = new("d6", "set day=4 security=50 stock.scrap-wood=2 stock.scrap-metal=1")
    assert all(words in gm.press("6") for words in ("10-20", "Breach   31%", "✓ barrier", "✗ snare"))
    assert "Breach   40%" in gm.press("6", "ng", "ns")
    gm.press("6", "right", "jjjj", "enter")
    assert gm["perimeter-status"] == "Barricaded"


def test_between_steps_the_pane_forecasts_and_counts_the_kills_needed(new):
    """Of 17, a barrier stops 2, and Reinforced falls from 50% to 15% under 16."""
    seat = Seat(new("d6", "set security=50", "deploy barrier force", "siege step baseline=17"))
    assert all(words in seat.press("6") for words in ("50% of a breach", "Forecast   15%", "15 kills"))
    assert "over: " in seat.press("s")


def test_a_tall_pane_has_the_tables_and_lays_from_them(new):
    gm = new("d6", "set day=7 stock.scrap-metal=2 stock.twine=1")
    seat = Seat(gm, TALL)
    assert all(words in seat.press("6") for words in ("Day 10     30-40", "kills 1d3", "Brute      5 HP"))
    seat.press("right", "end", *["up"] * 3, "enter")
    assert gm["perimeter-status"] == "Watched"


def test_a_tall_meters_pane_makes_the_noise_that_it_lists(new):
    gm = new("d6")
    Seat(gm, TALL).press("3", "right", "enter")
    assert gm["noise"] == 40
