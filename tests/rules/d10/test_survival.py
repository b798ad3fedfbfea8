from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

STOCKED = "set stock.food=99 stock.water=99"


def standing(gm, *paths):
    return tuple(gm[f"Mara.{path}"] for path in paths)


@pytest.mark.rule("d10.fatigue")
def test_strain_past_the_maximum_is_not_added_and_one_is_down_until_rested(new):
    gm = new("d10", "add Mara con=2", STOCKED, "tire Mara 5")
    assert standing(gm, "fatigue", "status") == (5, "ok")
    gm.do("tire Mara", "wait 4h", "rest 2h")
    assert standing(gm, "fatigue", "status") == (5, "down")
    gm.do("wait 1h")
    assert standing(gm, "fatigue", "status") == (4, "ok")


@pytest.mark.rule("d10.fatigue")
def test_any_other_point_past_the_maximum_kills(new):
    gm = new("d10", "add Mara con=2", "tire Mara over=11h")
    assert "Stopped just short" in gm.do("wait 1d answer=stop")
    assert (gm["time"], *standing(gm, "fatigue", "status")) == ("11:59", 5, "ok")
    gm.do("wait 1s")
    assert gm["Mara.status"] == "dead"


@pytest.mark.rule("table.effort")
def test_ten_energy_is_a_point_and_the_rest_is_carried(new):
    gm = new("d10", "add Mara con=3", "set stock.scrap-wood=9", "house siege.security.work-energy=7")
    for fatigue, carried in (0, 7), (1, 4), (2, 1):
        gm.do("reinforce by=Mara")
        assert standing(gm, "fatigue", "effort") == (fatigue, carried)


@pytest.mark.rule("d10.rest")
def test_rest_needs_a_full_one_within_a_day_and_is_capped(new):
    gm = new("d10", "add Mara con=5", STOCKED, "tire Mara 8", "rest 6h59m", "wait 1m")
    assert gm["Mara.fatigue"] == 8
    steps = [("rest 7h", 6), ("rest 1h", 6), ("wait 1m", 6), ("rest 3h", 4), ("wait 20h", 4), ("rest 3h", 4)]
    for line, left in steps:
        gm.do(line)
        assert gm["Mara.fatigue"] == left, line


@pytest.mark.rule("d10.rest")
def test_sleeps_with_no_gap_add_up(new):
    gm = new("d10", "add Mara con=4", STOCKED, "tire Mara 3", "rest 4h", "rest 3h")
    assert gm["Mara.fatigue"] == 1


@pytest.mark.rule("d10.recovery", "d10.rest")
def test_a_full_rest_heals_constitution_less_all_remaining_fatigue(new):
    gm = new("d10", "add Mara con=4", "set Mara.hp=10", "tire Mara 3", "rest 8h")
    assert standing(gm, "strain", "hunger", "thirst", "hp") == (1, 1, 1, 10 + 4 - 2)  # The hunger comes after the rest.
    gm.do("tire Mara 3", STOCKED, "house d10.water.relief-hours=99", "set Mara.hunger=3 Mara.strain=3", "rest 7h")
    assert standing(gm, "fatigue", "hp") == (4, 12)
    gm.do("set Mara.fatigue=0 Mara.hp=28", "rest 7h")
    assert gm["Mara.hp"] == 29


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_a_point_every_eight_and_every_six_hours(new):
    gm = new("d10", "add Mara con=6", "wait 23h59m")
    assert standing(gm, "hunger", "thirst") == (2, 3)
    gm.do("wait 1m")
    assert standing(gm, "hunger", "thirst") == (3, 4)


@pytest.mark.rule("d10.hunger", "d10.thirst")
@pytest.mark.parametrize(("verb", "lack", "hours", "start"), [("eat", "hunger", 8, 2), ("drink", "thirst", 3, 2)])
def test_a_point_comes_off_only_so_often(new, verb, lack, hours, start):
    gm = new("d10", "add Mara con=6", "wait 16h", STOCKED, f"{verb} Mara", "wait 1h", f"{verb} Mara")
    gm.do(f"wait {hours * 60 - 61}m", f"{verb} Mara")
    assert gm[f"Mara.{lack}"] == start - 1
    gm.do("wait 1m", f"{verb} Mara")
    assert gm[f"Mara.{lack}"] == start - 2


@pytest.mark.rule("d10.hunger")
def test_meals_come_from_the_stock_until_it_is_empty(new):
    gm = new("d10", "add Mara", "add Ben", "set stock.food=3.5 stock.water=99", "rest 16h")
    assert (gm["stock.food"], gm["Mara.hunger"], gm["Ben.hunger"]) == (0.5, 0, 1)


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_eating_restarts_the_clock_and_the_gm_scales_it_or_feeds_by_hand(new):
    gm = new("d10", "add Mara con=6", STOCKED, "house d10.food.from-stock=false", "pace Mara water 50")
    gm.do("wait 7h", "eat Mara", "wait 7h59m")
    assert (gm["Mara.hunger"], gm["stock.food"], gm["stock.water"]) == (0, 98, 99 - 4)
    gm.do("wait 1m")
    assert gm["Mara.hunger"] == 1


def test_a_team_eats_only_what_it_carries_and_the_absent_need_nothing(new):
    gm = new("d10", "add Mara", "add Ben", STOCKED, "give Mara water", "away Scouts Mara", "absent Ben", "wait 8h")
    assert standing(gm, "hunger", "thirst") == (1, 0)
    gm.do("back Ben", "wait 5h")
    assert (gm["stock.food"], gm["stock.water"]) == (99, 98)


@pytest.mark.rule("d10.portions")
def test_portions_convert_and_small_ones_add_up(new):
    gm = new("d10", "add Mara con=6", "wait 8h", "portions food extra-large", "portions food large")
    assert gm["stock.food"] == 4 * 2 + 2
    gm.do("eat Mara small", *["eat Mara tiny"] * 3)
    assert gm["Mara.hunger"] == 1
    gm.do("eat Mara tiny")
    assert (gm["Mara.hunger"], gm["stock.food"]) == (0, 9)
    gm.do("eat Mara small", "wait 8h")
    assert (gm["Mara.hunger"], gm["stock.food"]) == (0, 8)
    assert "short" in gm.refuses("drink Mara")


@pytest.mark.rule("d10.bleeding")
def test_each_wound_bleeds_by_itself(new):
    gm = new("d10", "add Mara con=4", "wound Mara gash", "wait 5m", "wound Mara cut", "wait 15m")
    assert gm["Mara.hp"] == 29 - 2 * 3
    gm.do("bandage Mara gash", "wait 10m", "bandage Mara", "wait 1h")
    assert gm["Mara.hp"] == 29 - 2 * 4


@pytest.mark.rule("d10.bleeding")
def test_at_zero_it_is_a_point_an_hour_until_one_past_the_maximum(new):
    gm = new("d10", "add Mara con=2", STOCKED, "set Mara.hp=3", "wound Mara", "wound Mara", "wait 10m")
    assert standing(gm, "hp", "status", "fatigue") == (0, "down", 0)
    gm.do("wait 5h59m")
    assert standing(gm, "status", "fatigue") == ("down", 5)
    gm.do("wait 1m")
    assert gm["Mara.status"] == "dead"


@pytest.mark.rule("d10.bleeding", "d10.rest")
def test_treatment_stops_the_dying_and_lets_rest_remove_it(new):
    gm = new("d10", "add Mara con=6", STOCKED, "wound Mara", "set Mara.hp=0", "rest 7h")
    assert standing(gm, "fatigue", "hp") == (7, 0)
    gm.do("bandage Mara", "rest 7h")
    assert standing(gm, "fatigue", "hp", "status") == (4, 2, "ok")


@pytest.mark.rule("d10.illness")
def test_a_roll_strictly_under_constitution_ends_it_after_a_full_rest(new):
    gm = new("d10", "add Mara con=4 str=6 luck=4", STOCKED, "sicken Mara flu")
    assert gm.value("odds check Mara str") == 0.3
    assert "Lucky" not in gm.do("wait 1d dice=4")
    assert standing(gm, "effective.con", "max-hp", "max-fatigue") == (3, 29, 7)
    gm.do("wait 3d dice=2", "rest 6h", "wait 1m")
    assert gm["Mara.effective.con"] == 3
    gm.do("rest 7h")
    assert standing(gm, "effective.con", "illnesses") == (4, [])


@pytest.mark.rule("d10.illness")
def test_at_no_constitution_each_day_is_a_point_until_death(new):
    gm = new("d10", "add Mara con=2", STOCKED, "sicken Mara flu", "wait 7d dice=9,9")
    assert standing(gm, "effective.con", "fatigue", "status") == (0, 5, "ok")
    gm.do("wait 1d")
    assert gm["Mara.status"] == "dead"


@pytest.mark.rule("d10.illness")
def test_a_stubborn_illness_waits_for_medicine(new):
    gm = new("d10", "add Mara con=4", STOCKED, "sicken Mara tetanus stubborn", "wait 9d", "rest 8h")
    assert gm.value("odds check Mara con") == 0.1
    gm.do("cure Mara")
    assert gm.value("odds check Mara con") == 0.4


@pytest.mark.rule("d10.illness", "gritty.bonds")
def test_hope_is_advantage_on_the_recovery_roll(new):
    gm = new("d10", "add Mara con=4", STOCKED, "bond Mara Cole rival", "bond Mara Cole settled", "sicken Mara flu")
    gm.do("wait 1d dice=9,3")
    assert standing(gm, "hope", "illnesses.flu.mending") == (0, True)


@pytest.mark.rule("d10.infection")
@pytest.mark.parametrize(("unit", "seconds"), [("minutes", 60), ("hours", 3600), ("days", 86400)])
def test_three_plus_constitution_to_turn(new, unit, seconds):
    gm = new("d10", "add Mara con=2 str=4", STOCKED, f"house d10.infection.unit={unit}", "infect Mara")
    gm.do(f"wait {5 * seconds - 1}s")
    assert gm["Mara.status"] == "ok"
    gm.do("wait 1s", "rise Mara")
    assert (gm["Mara.foe"], gm["Mara.zombie"], gm["Mara.str"]) == (True, True, 4)


@pytest.mark.rule("d10.infection")
def test_a_switch_makes_every_hit_by_a_zombie_infect(new):
    gm = new("d10", "add Mara con=6", "foe Walker", "attack Walker Mara dice=2,1")
    assert not gm["Mara.infected"]
    gm.do("house d10.infection.every-hit=true", "attack Walker Mara dice=2,1")
    assert gm["Mara.infected"]


@pytest.mark.long
def test_a_year_reads_in_four_sentences_and_one_undo_takes_it_back(new):
    gm = new("d10", *["random"] * 6, "set stock.food=9000 stock.water=9000")
    before = gm.state()
    assert gm.do("wait 365d") == (
        "Everyone: drank (×1460). Everyone: ate (×1095). Everyone: a day with no full rest (×365). "
        "365d later: it is Day 366 06:00."
    )
    assert (gm["stock.food"], gm["stock.water"]) == (9000 - 6 * 3 * 365, 9000 - 6 * 4 * 365)
    gm.do("undo")
    assert gm.state() == before


def test_what_several_share_is_listed_once_and_the_hidden_apart(new):
    gm = new("d10", "add Mara", "add Ben", "add Spy secret", "wound Ben")
    listed = [due["what"] for due in gm["due"]]
    assert listed[:3] == ["Ben: bleeds", "Mara and Ben: water", "Spy: water"]


TROUBLES = [
    "wound Ada", "wound Bo", "set Bo.hp=3", "sicken Ada flu", "sicken Cy fever", "infect Cy", "tire Bo 4",
    "fear Ada dark kind=place dice=10", "madden Bo 1", "set stock.food=7.5", "set stock.water=20", "pace Cy water 35",
    "gain water 3 by=Bo", "fate earn Ada", "check Cy int takes=30h", "train Cy chess months=1", "set Ada.hope=1",
    "trauma Cy dreams nightly", "timer Patrol 7h repeat", "absent Bo", "away Scouts Ada",
]  # fmt: skip


@pytest.mark.long
@pytest.mark.rule("table.clock")
@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    troubles=st.sets(st.sampled_from(range(len(TROUBLES))), min_size=4),
    cuts=st.sets(st.one_of(st.integers(1, 4 * 86400), st.integers(1, 96).map((3600).__mul__)), min_size=2, max_size=7),
)
def test_any_split_of_a_wait_gives_the_same_state(new, troubles, cuts):
    gm = new("d10", "add Ada con=6", "add Bo con=3", "add Cy con=5")
    gm.do("house d10.fate.game-time=true d10.growth.month-days=2", *(TROUBLES[at] for at in sorted(troubles)))
    gm.do(f"wait {max(cuts)}s")
    whole = gm.state()
    gm.do("undo", *(f"wait {later - earlier}s" for earlier, later in pairwise([0, *sorted(cuts)])))
    assert gm.state() == whole


@pytest.mark.rule("d10.hunger", "d10.thirst")
def test_a_drink_due_with_a_missed_meal_comes_first(new):
    gm = new("d10", "add Mara con=3", "wait 18h", "tire Mara", "set stock.water=1", "wait 6h")
    assert (gm["Mara.status"], gm["Mara.thirst"], gm["Mara.hunger"]) == ("ok", 2, 3)


@pytest.mark.rule("d10.rest")
@pytest.mark.parametrize(
    ("lines", "shed"),
    [
        (["rest 14h"], 2),
        (["rest 8h", "rest 2h"], 2),
        (["rest 7h", "rest 7h", "rest 7h"], 2),
        (["rest 25h"], 3),
        (["rest 2d"], 4),
        (["rest 1d", "rest 1d"], 4),
    ],
)
def test_the_cap_is_for_each_day_of_sleep_however_it_is_typed(new, lines, shed):
    gm = new("d10", "add Mara con=4", STOCKED, "tire Mara 6")
    assert "at most 2 at Con 4" in gm.do(*lines)
    assert gm["Mara.fatigue"] == 6 - shed


@pytest.mark.rule("d10.fatigue")
def test_one_who_has_passed_out_is_resting(new):
    gm = new("d10", "add Mara con=4", STOCKED, "tire Mara 8", "wait 6h59m")
    assert standing(gm, "status", "fatigue") == ("down", 7)
    gm.do("wait 1m")
    assert standing(gm, "status", "fatigue") == ("ok", 5)
    gm.do("tire Mara 3", "wait 1h")  # After a full rest, an hour removes a point.
    assert standing(gm, "status", "fatigue") == ("ok", 6)
    gm.do("set Mara.passed-out=true", "wait 1h")
    assert gm["Mara.status"] == "ok"


@pytest.mark.rule("d10.rest")
def test_a_rest_counts_before_the_hunger_and_thirst_of_its_last_moment(new):
    gm = new("d10", "add Mara con=4", "wait until 22:00", "tire Mara 2", "rest 8h")
    assert standing(gm, "status", "strain", "hunger", "thirst") == ("ok", 0, 3, 4)


@pytest.mark.rule("gritty.trauma")
@pytest.mark.parametrize("lines", [["night"], ["wait until 22:00", "rest 8h"], ["wait until 22:00", "rest 9h"]])
def test_a_nightmare_comes_after_the_healing_of_the_night(new, lines):
    gm = new("d10", "add Mara con=4", STOCKED, "trauma Mara dreams nightly", *lines)
    assert gm["Mara.hp"] == 29 - 1


@pytest.mark.rule("d10.thirst")
@pytest.mark.parametrize(("answer", "thirsts"), [("", [1, 0, 0]), (" answer=Mara", [0, 0, 1])])
def test_the_last_water_goes_to_those_nearest_to_death_unless_the_gm_says(new, answer, thirsts):
    gm = new("d10", "add Mara con=6", "add Ben con=1", "add Ida con=3", "set stock.water=2", "tire Ben 4")
    gm.do(f"wait 6h{answer}")
    assert [gm[f"{name}.thirst"] for name in ("Mara", "Ben", "Ida")] == thirsts
    assert gm["stock.water"] == 0


@pytest.mark.rule("d10.fear")
@pytest.mark.parametrize(
    ("fear", "covered"),
    [
        ('"armed people"', ["Raider"]),
        ("gunmen kind=armed-people", ["Raider"]),
        ("creatures", ["Dog", "Walker"]),
        ("spiders kind=creature", []),
        ("Dog", ["Dog"]),
    ],
)
def test_a_fear_of_a_kind_covers_every_foe_of_that_kind(new, fear, covered):
    foes = ("Raider", "Dog", "Walker", "Beggar")
    gm = new("d10", "add Mara wil=3 str=3", *(f"foe {each}" for each in foes), f"fear Mara {fear} dice=9")
    for foe in foes:
        gm.do(f"attack Mara {foe} aim=body mod=9 dice=9,3")
        assert gm["last.damage"] == (3 if foe in covered else 6), foe


@pytest.mark.rule("d10.heavy-blow")
@pytest.mark.parametrize(("part", "to_hit", "running"), [("right-arm", 7, 4), ("left-leg", 9, 2), ("head", 9, 4)])
def test_a_lasting_effect_hinders_by_itself(new, part, to_hit, running):
    gm = new("d10", "add Mara str=4 dex=4", "foe Walker", f"maim Mara {part}", "attack Mara Walker dice=5,1")
    assert gm["last.total"] == to_hit
    gm.do("check Mara dex about=running dice=5")
    assert gm["last.target"] == running


@pytest.mark.rule("d10.bleeding")
def test_one_felled_without_a_wound_is_dying_until_bandaged_or_healed(new):
    for mend, hp in ("bandage Mara", 0), ("heal Mara 5", 5):
        gm = new("d10", "add Mara con=6", "set Mara.hp=1", "hurt Mara 1", "wait 2h", mend, "wait 2h")
        assert (gm["Mara.fatigue"], gm["Mara.hp"]) == (2, hp)


@pytest.mark.rule("d10.infection")
def test_a_cure_for_one_who_is_only_bitten_is_the_antidote(new):
    gm = new("d10", "add Mara", "sicken Mara fever", "infect Mara", "cure Mara")
    assert gm["Mara.infected"]
    gm.do("cure Mara")
    assert not gm["Mara.infected"]
    assert "not ill" in gm.refuses("cure Mara")


@pytest.mark.rule("d10.insanity")
def test_one_who_has_snapped_reads_as_hostile_and_still_takes_turns(new):
    gm = new("d10", "add Mara wil=1 dex=2", "add Ben", "madden Mara 9", "madden Mara 9", "fight")
    assert (gm["Mara.status"], gm["fight.turn"]) == ("hostile", "Mara")
