"""How long we last, against the clock itself."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

pytestmark = pytest.mark.rule("table.lasting")


def test_without_a_rule_of_the_core_it_is_one_a_head(new):
    table = new("d6", "add Mara", "add Ben", "add Ida", "absent Ida", "set stock.food=5 stock.water=1")
    assert table["lasting"] == {"food": 2.5, "water": 0.5, "first": None, "limit": None, "at": None}
    table.do("give Ben food 2", "away Scouts Ben", "house table.reckon.water=0")
    assert (
        table.do("lasting") == "The base: food 3 days and water not needed. Scouts: food 2 days and water not needed."
    )
    assert "3 days     3 at 1 a day" in table.press("8")
    assert "nobody to feed" in new("d6").refuses("lasting")


def test_d10_counts_three_meals_and_four_drinks_a_day(new):
    table = new("d10", "add Mara con=4", "add Ben con=2", "set stock.food=18 stock.water=8")
    assert (table["lasting.food"], table["lasting.water"]) == (3, 1)
    assert (table["lasting.first"], table["lasting.limit"]) == ("Ben", "death by thirst")
    table.do("pace all water 50")
    assert table["lasting.water"] == 0.5


@settings(derandomize=True, max_examples=30, deadline=None, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(st.integers(1, 5), st.sampled_from([50, 100, 170]), st.integers(0, 5)), min_size=1, max_size=3),
    st.integers(0, 25),
    st.integers(0, 25),
)
def test_d10_names_the_death_that_the_clock_brings(new, people, food, water):
    table = new("d10")
    for at, (con, pace, hours) in enumerate(people):
        table.do(f"add P{at} con={con}", f"pace P{at} food {pace}", f"wait {hours}h")
    table.do(f"set stock.food={food} stock.water={water}")
    foreseen = table["lasting"]
    stopped = table.do("wait 100d answer=stop")
    assert f"{foreseen['first']} dies ({foreseen['limit'].removeprefix('death by ')}) on {foreseen['at']}" in stopped


@pytest.mark.parametrize(("food", "water", "day"), [(6, 20, 7), (20, 4, 5), (1, 20, 2)])
def test_the_siege_core_starves_when_the_clock_says(new, food, water, day):
    """A dog has half a ration. Sustained takes two shortfalls to starve, and Hungry one."""
    table = new("siege", "add Ana", "add Rex animal=dog", f"set stock.canned-goods={food} stock.water={water}")
    assert table["lasting.food"] == pytest.approx(food / 1.5)
    assert (table["lasting.first"], table["lasting.at"]) == ("Ana", f"Day {day} 06:00")
    table.do(*["dawn"] * (day - 2))
    assert table["Ana.nourishment"] == "hungry"
    table.do("dawn")
    assert table["Ana.nourishment"] == "starving"
