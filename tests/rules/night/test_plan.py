"""The plan, the tactics, and a breach indoors."""

import re
from fractions import Fraction

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.night.forecast.summary import get_forecast
from gmscreen.rules.night.tactics import breach_after, offers
from tests.every_roll import every_roll

pytestmark = pytest.mark.rule("siege.plan", "siege.tactics", "siege.damage")


@pytest.fixture
def house(new):
    return lambda core, *lines: new(core, "add Ana", "add Ben", "set day=4 time=19:00 security=50", *lines)


def test_the_forecast_counts_the_plan(house):
    """10 to 20, less d2 and 1: 16 or more get through in 3 or 2 of the 11 hordes."""
    gm = house("d6", "role Ana fight", "role Ben brace")
    assert get_forecast(gm.campaign.game())["breach"] == Fraction(5 * 50 + 17 * 15, 2200)


@pytest.mark.parametrize("core", ["d6", "siege"])
def test_the_forecast_agrees_with_every_roll_of_a_planned_siege(house, core):
    quarters = "house siege.security-tiers.reinforced.breach.few.percent=25"
    small = ["house siege.baselines.second.least=18", "house siege.baselines.second.most=20"]
    gm = house(core, quarters, *small, "role party fight", "deploy barrier force", "set time=19:00")
    nights = [(game.value, chance) for game, chance in every_roll(gm.campaign, "siege planned", percent_step=25)]
    forecast = get_forecast(gm.campaign.game())
    assert forecast["breach"] == sum(chance for night, chance in nights if night["breaches"])
    assert forecast["damage"] == sum(night["damage"] * chance for night, chance in nights)


def test_a_bare_siege_uses_no_plan(house):
    gm = house("siege", "role party fight", "siege baseline=20 dice=51")
    assert (gm["last.attackers"], gm["Ana.pe"], gm["Ana.stress"]) == (20, 50, 10)
    gm.do("undo", "siege planned baseline=20 dice=1,2,51")
    assert (gm["last.attackers"], gm["Ana.pe"], gm["Ana.stress"], gm["Ben.stress"]) == (17, 40, 20, 15)


def test_a_fighter_brings_their_weapon_and_their_state(house):
    gm = house("siege", "gain hatchet", "set Ben.morale=30 Ben.stress=70", "role party fight")
    gm.do("siege planned baseline=20 dice=2,2,99")
    assert gm["siege.killed"] == (2 + 1) + (2 + 1 - 1 - 1)


def test_someone_too_tired_shelters(house):
    gm = house("siege", "set Ben.pe=10", "role Ben fight")
    assert "too tired" in gm.do("siege planned baseline=20 dice=99")
    assert (gm["Ben.pe"], gm["siege.killed"]) == (10, 0)


@pytest.mark.parametrize(
    ("core", "lines", "left"), [("d6", [], 50), ("siege", [], 46), ("siege", ["role Ben brace"], 48)]
)
def test_a_night_that_held_wears_the_walls_under_the_siege_core(house, core, lines, left):
    assert house(core, *lines, "siege planned baseline=20 dice=99")["security"] == left


@pytest.mark.parametrize("core", CORES)
def test_each_pause_has_one_of_four_choices(house, core):
    gm = house(core, "weakness cellar")
    assert "No choice is open" in gm.refuses("tactic 1")
    gm.do("siege step baseline=20")
    for _ in range(2):
        choices = gm["tactics"]
        assert len(choices) == 4
        assert "cellar" in choices[1]
        assert "Ben" in choices[3] or "Ana" in choices[3]
        assert "1 to 4" in gm.refuses("tactic 5")
        gm.do("tactic 1")
        assert gm["tactics"] == []
        gm.do("siege step")
    assert gm["siege.killed"] > 0


def test_the_gear_and_the_traps_shape_the_choices(house):
    assert "traps" in house("d6", "deploy snare force", "siege step")["tactics"][2]
    gm = house("d6", "gain fuel", "siege step baseline=20")
    assert "firebomb" in gm["tactics"][2]
    gm.do("tactic 3 dice=4,3")
    assert (gm["siege.attackers"], gm["stock"], gm["noise"]) == (13, {}, 15)


def test_a_choice_at_the_walls_shows_its_exact_odds(house):
    """The skillet's d2 takes 17 under 16 half of the time: 50% or 15%."""
    gm = house("d6", "siege step baseline=17", "siege step")
    game = gm.campaign.game()
    assert breach_after(game, offers(game)[2].tactic) == Fraction(50 + 15, 200)


def test_a_breach_waits_indoors_and_does_no_harm_until_it_is_answered(house):
    gm = house("siege", 'weakness "back door"')
    assert "back door, into the kitchen" in gm.do("siege baseline=20 dice=1")
    assert (gm["next-step"], gm["siege.inside"], gm["Ana.pe"], gm["Ana.stress"]) == ("indoors", 4, 50, 10)
    gm.do("tactic 2 dice=45,46,46,46,99")
    assert (gm["Ana.pe"], len(gm["Ana.injuries"]), gm["Ana.stress"], gm["Ben.stress"]) == (25, 1, 27, 22)
    assert gm["next-step"] != "indoors"
    gm.do("undo", "dawn")
    assert (gm["siege.inside"], gm["Ana.injuries"]) == (0, [])


@pytest.mark.parametrize("core", CORES)
def test_a_breach_can_be_fought(house, core):
    gm = house(core)
    assert "follows a breach" in gm.refuses("siege fight")
    gm.do("siege baseline=20 dice=1", "siege fight")
    assert len(gm["fight.order"]) == 2 + 4


@pytest.mark.rule("siege.security")
def test_boards_alone_stop_at_70_and_an_open_weak_point_stops_everything(new):
    gm = new("d6", "weakness cellar", "set stock.scrap-wood=9 stock.brace=3 security=30")
    for line, security in [("reinforce", 40), ("reinforce", 45), ("set security=62", 62), ("reinforce braced", 70)]:
        gm.do(line)
        assert gm["security"] == security
    assert "cellar" in gm.refuses("reinforce braced")
    gm.do("reinforce cellar")
    assert gm["security"] == 70
    assert "brace" in gm.refuses("reinforce")
    gm.do("reinforce braced")
    assert gm["security"] == 75


@pytest.mark.parametrize("core", ["d6", "d10", "d20"])
def test_the_night_offers_its_breach_as_a_fight_before_anyone_sleeps(house, core):
    gm = house(core)
    night = "night dice=11,1 answer=siege"
    gm.do(f"{night},fight")
    assert (gm["day"], len(gm["fight.order"])) == (4, 2 + 4)
    gm.do("fight end", "night")
    assert gm["day"] == 5
    gm.do("undo", "undo", "undo", night)
    assert (gm["day"], gm["fight.order"]) == (5, [])


def test_a_choice_indoors_shows_all_that_it_will_cost(house):
    gm = house("siege", 'weakness "back door"', "siege baseline=20 dice=1")
    stress, morale = map(int, re.search(r"stress (\S+), morale (\S+)\)", gm["tactics"][0]).groups())
    before = gm["Ben.stress"], gm["Ben.morale"]
    gm.do("tactic 1 dice=99,99,99,99")
    assert (gm["Ben.stress"], gm["Ben.morale"]) == (before[0] + stress, before[1] + morale)
    assert stress >= 12
