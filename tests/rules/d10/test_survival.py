from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

STOCKED = "set stock.food=99 stock.water=99"


def standing(table, *paths):
    return tuple(table[f"Mara.{path}"] for path in paths)


@pytest.mark.rule("d10.fatigue")
def test_strain_past_the_maximum_is_not_added_and_one_is_down_until_rested(new):
    table = new("d10", "add Mara con=2", STOCKED, "tire Mara 5")
    assert standing(table, "fatigue", "status") == (5, "ok")
    table.do("tire Mara", "wait 9h", "rest 2h")
    assert standing(table, "fatigue", "status") == (5, "down")
    table.do("rest 5h")
    assert standing(table, "fatigue", "status") == (4, "ok")


@pytest.mark.rule("d10.fatigue")
def test_any_other_point_past_the_maximum_kills(new):
    table = new("d10", "add Mara con=2", "tire Mara over=11h")
    assert "Stopped just short" in table.do("wait 1d answer=stop")
    assert (table["time"], *standing(table, "fatigue", "status")) == ("11:59", 5, "ok")
    table.do("wait 1s")
    assert table["Mara.status"] == "dead"


@pytest.mark.rule("table.effort")
def test_ten_energy_is_a_point_and_the_rest_is_carried(new):
    table = new("d10", "add Mara con=3", "set stock.scrap-wood=9", "house siege.security.work-energy=7")
    for fatigue, carried in (0, 7), (1, 4), (2, 1):
        table.do("reinforce by=Mara")
        assert standing(table, "fatigue", "effort") == (fatigue, carried)


@pytest.mark.rule("d10.rest")
def test_rest_needs_a_full_one_within_a_day_and_is_capped(new):
    table = new("d10", "add Mara con=5", STOCKED, "tire Mara 8", "rest 6h59m", "wait 1m")
    assert table["Mara.fatigue"] == 8
    for line, left in ("rest 7h", 6), ("rest 1h", 5), ("rest 3h", 3), ("wait 20h", 3), ("rest 3h", 3):
        table.do(line)
        assert table["Mara.fatigue"] == left, line


@pytest.mark.rule("d10.rest")
def test_sleeps_with_no_gap_add_up(new):
    table = new("d10", "add Mara con=4", STOCKED, "tire Mara 3", "rest 4h", "rest 3h")
    assert table["Mara.fatigue"] == 1


@pytest.mark.rule("d10.recovery", "d10.rest")
def test_a_full_rest_heals_constitution_less_all_remaining_fatigue(new):
    table = new("d10", "add Mara con=4", "set Mara.hp=10", "tire Mara 3", "rest 8h")
    assert standing(table, "strain", "hunger", "thirst", "hp") == (1, 1, 1, 10 + 4 - 3)
    table.do("tire Mara 3", STOCKED, "house d10.water.relief-hours=99", "set Mara.hunger=3 Mara.strain=3", "rest 7h")
    assert standing(table, "fatigue", "hp") == (4, 11)
    table.do("set Mara.fatigue=0 Mara.hp=28", "rest 7h")
    assert table["Mara.hp"] == 29


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_a_point_every_eight_and_every_six_hours(new):
    table = new("d10", "add Mara con=6", "wait 23h59m")
    assert standing(table, "hunger", "thirst") == (2, 3)
    table.do("wait 1m")
    assert standing(table, "hunger", "thirst") == (3, 4)


@pytest.mark.rule("d10.hunger", "d10.thirst")
@pytest.mark.parametrize(("verb", "lack", "hours", "start"), [("eat", "hunger", 8, 2), ("drink", "thirst", 3, 2)])
def test_a_point_comes_off_only_so_often(new, verb, lack, hours, start):
    table = new("d10", "add Mara con=6", "wait 16h", STOCKED, f"{verb} Mara", "wait 1h", f"{verb} Mara")
    table.do(f"wait {hours * 60 - 61}m", f"{verb} Mara")
    assert table[f"Mara.{lack}"] == start - 1
    table.do("wait 1m", f"{verb} Mara")
    assert table[f"Mara.{lack}"] == start - 2


@pytest.mark.rule("d10.hunger")
def test_meals_come_from_the_stock_until_it_is_empty(new):
    table = new("d10", "add Mara", "add Ben", "set stock.food=3.5 stock.water=99", "rest 16h")
    assert (table["stock.food"], table["Mara.hunger"], table["Ben.hunger"]) == (0.5, 0, 1)


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_eating_restarts_the_clock_and_the_gm_scales_it_or_feeds_by_hand(new):
    table = new("d10", "add Mara con=6", STOCKED, "house d10.food.from-stock=false", "pace Mara water 50")
    table.do("wait 7h", "eat Mara", "wait 7h59m")
    assert (table["Mara.hunger"], table["stock.food"], table["stock.water"]) == (0, 98, 99 - 4)
    table.do("wait 1m")
    assert table["Mara.hunger"] == 1


def test_a_team_eats_only_what_it_carries_and_the_absent_need_nothing(new):
    table = new("d10", "add Mara", "add Ben", STOCKED, "give Mara water", "away Scouts Mara", "absent Ben", "wait 8h")
    assert standing(table, "hunger", "thirst") == (1, 0)
    table.do("back Ben", "wait 5h")
    assert (table["stock.food"], table["stock.water"]) == (99, 98)


@pytest.mark.rule("d10.portions")
def test_portions_convert_and_small_ones_add_up(new):
    table = new("d10", "add Mara con=6", "wait 8h", "portions food extra-large", "portions food large")
    assert table["stock.food"] == 4 * 2 + 2
    table.do("eat Mara small", *["eat Mara tiny"] * 3)
    assert table["Mara.hunger"] == 1
    table.do("eat Mara tiny")
    assert (table["Mara.hunger"], table["stock.food"]) == (0, 9)
    table.do("eat Mara small", "wait 8h")
    assert (table["Mara.hunger"], table["stock.food"]) == (0, 8)
    assert "short" in table.refuses("drink Mara")


@pytest.mark.rule("d10.bleeding")
def test_each_wound_bleeds_by_itself(new):
    table = new("d10", "add Mara con=4", "wound Mara gash", "wait 5m", "wound Mara cut", "wait 15m")
    assert table["Mara.hp"] == 29 - 2 * 3
    table.do("bandage Mara gash", "wait 10m", "bandage Mara", "wait 1h")
    assert table["Mara.hp"] == 29 - 2 * 4


@pytest.mark.rule("d10.bleeding")
def test_at_zero_it_is_a_point_an_hour_until_one_past_the_maximum(new):
    table = new("d10", "add Mara con=2", STOCKED, "set Mara.hp=3", "wound Mara", "wound Mara", "wait 10m")
    assert standing(table, "hp", "status", "fatigue") == (0, "down", 0)
    table.do("wait 5h59m")
    assert standing(table, "status", "fatigue") == ("down", 5)
    table.do("wait 1m")
    assert table["Mara.status"] == "dead"


@pytest.mark.rule("d10.bleeding", "d10.rest")
def test_treatment_stops_the_dying_and_lets_rest_remove_it(new):
    table = new("d10", "add Mara con=6", STOCKED, "wound Mara", "set Mara.hp=0", "rest 7h")
    assert standing(table, "fatigue", "hp") == (7, 0)
    table.do("bandage Mara", "rest 7h")
    assert standing(table, "fatigue", "hp", "status") == (4, 2, "ok")


@pytest.mark.rule("d10.illness")
def test_a_roll_strictly_under_constitution_ends_it_after_a_full_rest(new):
    table = new("d10", "add Mara con=4 str=6 luck=4", STOCKED, "sicken Mara flu")
    assert table.value("odds check Mara str") == 0.3
    assert "Lucky" not in table.do("wait 1d dice=4")
    assert standing(table, "effective.con", "max-hp", "max-fatigue") == (3, 29, 7)
    table.do("wait 3d dice=2", "rest 6h", "wait 1m")
    assert table["Mara.effective.con"] == 3
    table.do("rest 7h")
    assert standing(table, "effective.con", "illnesses") == (4, [])


@pytest.mark.rule("d10.illness")
def test_at_no_constitution_each_day_is_a_point_until_death(new):
    table = new("d10", "add Mara con=2", STOCKED, "sicken Mara flu", "wait 7d dice=9,9")
    assert standing(table, "effective.con", "fatigue", "status") == (0, 5, "ok")
    table.do("wait 1d")
    assert table["Mara.status"] == "dead"


@pytest.mark.rule("d10.illness")
def test_a_stubborn_illness_waits_for_medicine(new):
    table = new("d10", "add Mara con=4", STOCKED, "sicken Mara tetanus stubborn", "wait 9d", "rest 8h")
    assert table.value("odds check Mara con") == 0.1
    table.do("cure Mara")
    assert table.value("odds check Mara con") == 0.4


@pytest.mark.rule("d10.illness", "gritty.bonds")
def test_hope_is_advantage_on_the_recovery_roll(new):
    table = new("d10", "add Mara con=4", STOCKED, "bond Mara Cole rival", "bond Mara Cole settled", "sicken Mara flu")
    table.do("wait 1d dice=9,3")
    assert standing(table, "hope", "illnesses.flu.mending") == (0, True)


@pytest.mark.rule("d10.infection")
@pytest.mark.parametrize(("unit", "seconds"), [("minutes", 60), ("hours", 3600), ("days", 86400)])
def test_three_plus_constitution_to_turn(new, unit, seconds):
    table = new("d10", "add Mara con=2 str=4", STOCKED, f"house d10.infection.unit={unit}", "infect Mara")
    table.do(f"wait {5 * seconds - 1}s")
    assert table["Mara.status"] == "ok"
    table.do("wait 1s", "rise Mara")
    assert (table["Mara.status"], table["Risen-Mara.zombie"], table["Risen-Mara.str"]) == ("turned", True, 4)


@pytest.mark.rule("d10.infection")
def test_a_switch_makes_every_hit_by_a_zombie_infect(new):
    table = new("d10", "add Mara con=6", "foe Walker", "attack Walker Mara dice=2,1")
    assert not table["Mara.infected"]
    table.do("house d10.infection.every-hit=true", "attack Walker Mara dice=2,1")
    assert table["Mara.infected"]


def test_a_year_reads_in_four_sentences_and_one_undo_takes_it_back(new):
    table = new("d10", *["random"] * 6, "set stock.food=9000 stock.water=9000")
    before = table.state()
    assert table.do("wait 365d") == (
        "Everyone: drank (×1460). Everyone: ate (×1095). Everyone: a day with no full rest (×365). "
        "365d later: it is Day 366 06:00."
    )
    assert (table["stock.food"], table["stock.water"]) == (9000 - 6 * 3 * 365, 9000 - 6 * 4 * 365)
    table.do("undo")
    assert table.state() == before


def test_what_several_share_is_listed_once_and_the_hidden_apart(new):
    table = new("d10", "add Mara", "add Ben", "add Spy secret", "wound Ben")
    listed = [due["what"] for due in table["due"]]
    assert listed[:3] == ["Ben: bleeds", "Mara and Ben: water", "Spy: water"]


TROUBLES = [
    "wound Ada", "wound Bo", "set Bo.hp=3", "sicken Ada flu", "sicken Cy fever", "infect Cy", "tire Bo 4",
    "fear Ada dark kind=place dice=10", "madden Bo 1", "set stock.food=7.5", "set stock.water=20", "pace Cy water 35",
    "gain water 3 by=Bo", "fate earn Ada", "check Cy int takes=30h", "train Cy chess months=1", "set Ada.hope=1",
    "trauma Cy dreams nightly", "timer Patrol 7h repeat", "absent Bo", "away Scouts Ada",
]  # fmt: skip


@pytest.mark.rule("table.clock")
@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    troubles=st.sets(st.sampled_from(range(len(TROUBLES))), min_size=4),
    cuts=st.sets(st.one_of(st.integers(1, 4 * 86400), st.integers(1, 96).map((3600).__mul__)), min_size=2, max_size=7),
)
def test_any_split_of_a_wait_gives_the_same_state(new, troubles, cuts):
    table = new("d10", "add Ada con=6", "add Bo con=3", "add Cy con=5")
    table.do("house d10.fate.game-time=true d10.growth.month-days=2", *(TROUBLES[at] for at in sorted(troubles)))
    table.do(f"wait {max(cuts)}s")
    whole = table.state()
    table.do("undo", *(f"wait {later - earlier}s" for earlier, later in pairwise([0, *sorted(cuts)])))
    assert table.state() == whole


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_a_drink_due_with_a_missed_meal_comes_first(new):
    table = new("d10", "add Mara con=3", "wait 18h", "tire Mara", "set stock.water=1", "wait 6h")
    assert (table["Mara.status"], table["Mara.thirst"], table["Mara.hunger"]) == ("ok", 2, 3)


@pytest.mark.rule("d10.rest")
def test_the_cap_is_for_each_rest_and_the_ruling_says_when_it_bites(new):
    table = new("d10", "add Mara con=4", STOCKED, "tire Mara 6")
    assert "at most 2 at Con 4" in table.do("rest 14h")
    assert table["Mara.fatigue"] == 4
    assert "at most" not in table.do("rest 7h", "rest 7h")
    assert table["Mara.fatigue"] == 0


@pytest.mark.rule("d10.bleeding")
def test_one_felled_without_a_wound_is_dying_until_bandaged_or_healed(new):
    for mend, hp in ("bandage Mara", 0), ("heal Mara 5", 5):
        table = new("d10", "add Mara con=6", "set Mara.hp=1", "hurt Mara 1", "wait 2h", mend, "wait 2h")
        assert (table["Mara.fatigue"], table["Mara.hp"]) == (2, hp)


@pytest.mark.rule("d10.infection")
def test_a_cure_for_one_who_is_only_bitten_is_the_antidote(new):
    table = new("d10", "add Mara", "sicken Mara fever", "infect Mara", "cure Mara")
    assert table["Mara.infected"]
    table.do("cure Mara")
    assert not table["Mara.infected"]
    assert "not ill" in table.refuses("cure Mara")


@pytest.mark.rule("d10.insanity")
def test_one_who_has_snapped_reads_as_hostile_and_still_takes_turns(new):
    table = new("d10", "add Mara wil=1 dex=2", "add Ben", "madden Mara 9", "madden Mara 9", "fight")
    assert (table["Mara.status"], table["fight.turn"]) == ("hostile", "Mara")
