"""How long we last, against the clock itself."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

pytestmark = pytest.mark.rule("table.lasting")


def test_without_a_rule_of_the_core_it_is_one_a_head(new):
    gm = new("d6", "add Mara", "add Ben", "add Ida", "absent Ida", "set stock.food=5 stock.water=1")
    assert gm["lasting"] == {"food": 2.5, "water": 0.5, "first": None, "limit": None, "at": None}
    gm.do("give Ben food 2", "away Scouts Ben", "house table.reckon.water=0")
    assert gm.do("lasting") == "The base: food 3 days and water not needed. Scouts: food 2 days and water not needed."
    assert "3 days     3 at 1 a day" in gm.press("8")
    assert "nobody to feed" in new("d6").refuses("lasting")


def test_d10_counts_three_meals_and_four_drinks_a_day(new):
    gm = new("d10", "add Mara con=4", "add Ben con=2", "set stock.food=18 stock.water=8")
    assert (gm["lasting.food"], gm["lasting.water"]) == (3, 1)
    assert (gm["lasting.first"], gm["lasting.limit"]) == ("Ben", "death by thirst")
    gm.do("pace all water 50")
    assert gm["lasting.water"] == 0.5


@settings(derandomize=True, max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(st.integers(1, 5), st.sampled_from([50, 100, 170]), st.integers(0, 5)), min_size=1, max_size=3),
    st.integers(0, 25),
    st.integers(0, 25),
)
def test_d10_names_the_death_that_the_clock_brings(new, people, food, water):
    gm = new("d10")
    for at, (con, pace, hours) in enumerate(people):
        gm.do(f"add P{at} con={con}", f"pace P{at} food {pace}", f"wait {hours}h")
    gm.do(f"set stock.food={food} stock.water={water}")
    foreseen = gm["lasting"]
    stopped = gm.do("wait 100d answer=stop")
    assert f"{foreseen['first']} dies ({foreseen['limit'].removeprefix('death by ')}) on {foreseen['at']}" in stopped


@pytest.mark.parametrize(("food", "water", "day"), [(6, 20, 7), (20, 4, 5), (1, 20, 2)])
def test_the_siege_core_starves_when_the_clock_says(new, food, water, day):
    """A dog has half a ration. Sustained takes two shortfalls to starve, and Hungry one."""
    gm = new("siege", "add Ana", "add Rex animal=dog", f"set stock.canned-goods={food} stock.water={water}")
    assert gm["lasting.food"] == pytest.approx(food / 1.5)
    assert (gm["lasting.first"], gm["lasting.at"]) == ("Ana", f"Day {day} 06:00")
    gm.do(*["dawn"] * (day - 2))
    assert gm["Ana.nourishment"] == "hungry"
    gm.do("dawn")
    assert gm["Ana.nourishment"] == "starving"
