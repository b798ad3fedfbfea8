"""Nothing comes free: scenes, delegated tasks, lessons and heavy work each have their price."""

import pytest

from gmscreen.rules.siege.items.gear import described
from gmscreen.rules.siege.scenes.prompts import all_scenes

START = "begin name=Ana age=30 companions=Ben:son,Cy:friend setting=suburban weather=clear"


@pytest.fixture
def trio(new):
    return lambda *lines: new("siege", "house siege.mornings.incursion.vulnerable=0", START, *lines)


@pytest.mark.rule("siege.crisis")
def test_a_raid_is_fought_by_those_who_went_and_its_loot_comes_home_after(trio):
    gm = trio("crisis bold-raid who=Ben", "choose 1 dice=61,1")
    assert (gm["fight.order"], gm["stock.hatchet"]) == (["Ana", "Ben", "Walker"], 0)
    gm.do("kill Walker", "fight end", "next")
    assert gm["stock.hatchet"] == 1


@pytest.mark.rule("siege.crisis")
def test_a_near_miss_in_a_scene_wins_and_costs_stress(duo):
    gm = duo("crisis lingering-dead")
    assert "melee weapons 55% (40% without stress +10)" in gm.press("space", size=(160, 48))
    gm.do("choose 2 dice=55")
    assert (gm["last.won"], gm["Ana.stress"]) == (True, 20)


@pytest.mark.rule("siege.crisis")
def test_the_screen_asks_before_a_choice_takes_the_last_pe(duo):
    gm = duo("set Ana.pe=10", "crisis faint-signal")
    assert "they will go down" in gm.press("space", "1")
    gm.press("space", "1", "n")
    assert (gm["Ana.pe"], len(gm["prompts"])) == (10, 1)


@pytest.mark.rule("siege.crisis")
def test_the_low_road_past_a_signal_has_a_gain_and_a_failure_says_so(duo):
    gm = duo("crisis faint-signal", "choose 2")
    assert gm["Ana.pe"] == 60
    gm.do("undo")
    text = gm.do("choose 1 dice=61")
    assert ("It goes badly." in text, "goes well" in text) == (True, False)


@pytest.mark.rule("siege.npcs")
def test_no_scene_calls_a_known_neighbour_a_stranger(duo):
    gm = duo("neighbour Pruitt", "crisis stranger")
    assert gm["prompts"][0]["title"] == "Meeting Pruitt"
    for scene in all_scenes(gm.campaign.game()).values():
        assert not scene.stranger or "a stranger" not in f"{scene.title} {scene.text}".lower()


@pytest.mark.rule("siege.delegation")
def test_a_delegated_hunt_has_the_citys_odds_and_the_roads_risk(duo):
    gm = duo("set world.setting=urban Ben.morale=81 Ben.skills.hunting=learned", "delegate Ben hunting dice=100,36")
    assert (gm["last.chance"], gm["stock.fresh-meat"]) == (20, 0)
    gm.do("delegate Ben hunting dice=1")
    assert gm["last.encounter"] is True


@pytest.mark.rule("siege.delegation")
def test_delegated_first_aid_uses_up_cloth_and_antiseptics(duo):
    gm = duo("set Ben.morale=81 Ben.skills.first-aid=learned")
    assert "1 antiseptic" in gm.refuses("delegate Ben first-aid")
    gm.do("gain cloth-scraps", "gain antiseptics", "delegate Ben first-aid dice=1")
    assert (gm["stock.sterile-bandages"], gm["stock.cloth-scraps"], gm["stock.antiseptics"]) == (3, 0, 0)


@pytest.mark.rule("siege.garden")
def test_sowing_takes_gardening_and_fertilizer(duo):
    gm = duo("garden restore Ana", "gain seeds")
    assert "Gardening" in gm.refuses("garden plant Ana radishes")
    gm.do("set Ana.skills.gardening=practicing")
    assert "fertilizer" in gm.refuses("garden plant Ana radishes")
    gm.do("gain fertilizer", "garden plant Ana radishes dice=1")
    assert (gm["stock.fertilizer"], len(gm["garden.plants"])) == (0, 1)


@pytest.mark.rule("siege.security")
def test_an_exhausted_child_can_fail_to_board_up(duo):
    gm = duo("set Ben.age=9 Ben.pe=25", "reinforce by=Ben dice=76")
    assert (gm["last.outcome"], gm["security"], gm["Ben.actions"]) == ("failure", 15, 0)
    gm.do("undo", "reinforce by=Ben dice=1")
    assert gm["security"] == 25


@pytest.mark.rule("siege.skills")
def test_a_refusal_to_craft_recommends_practice(duo):
    refusal = duo().refuses("craft Ana snare")
    assert ("`practice`" in refusal, "check" in refusal) == (True, False)


@pytest.mark.rule("siege.downtime")
def test_a_companion_knows_of_one_place_close_by(duo):
    gm = duo("location Shed miles=1/2", "location Hut miles=1/2", "location Mill miles=1")
    gm.do("hide Shed", "hide Hut", "hide Mill", "consult Ana Ben", "dawn", "consult Ana Ben force")
    assert (gm["Shed.hidden"], gm["Hut.hidden"]) == (False, True)
    gm.do("reveal Hut", "add Cy", "consult Ana Cy force")
    assert gm["Mill.hidden"] is True


@pytest.mark.rule("siege.mentoring")
def test_nobody_is_taught_teaching_or_what_the_teacher_learned_today(duo):
    gm = duo("set Ben.skills.teaching=learned Ben.practice.hunting=2", "check Ben hunting dice=1")
    assert "giving lessons" in gm.refuses("mentor Ben Ana teaching answer=passed")
    assert "only today" in gm.refuses("mentor Ben Ana hunting answer=passed")


def test_a_book_goes_by_its_title(duo):
    goods = {"nails": 2, "a-naturalist-at-sea": 1}
    assert described(duo().campaign.game(), goods) == '2 nails and "A Naturalist at Sea"'


@pytest.mark.rule("siege.energy")
def test_one_key_rests_the_idle_until_they_catch_up_and_then_everyone(duo):
    gm = duo("house siege.delegation.actions=4", "set Ben.pe=10", "act Ana major", "act Ana major")
    gm.press("_")
    assert (gm["Ana.pe"], gm["Ana.actions"], gm["Ben.actions"]) == (30, 1, 1)
    assert gm["Ben.pe"] > 10
    gm.do("idle")
    assert (gm["Ana.actions"], gm["Ben.actions"]) == (0, 0)


@pytest.mark.rule("siege.daylight")
def test_nobody_gains_actions_by_joining_late(trio):
    gm = trio(
        "house siege.delegation.actions=4", "act Ana major", "act Ana major", "add Dee", "neighbour Eli", "recruit Eli"
    )
    assert (gm["Ana.actions"], gm["Dee.actions"], gm["Eli.actions"]) == (1, 1, 1)


@pytest.mark.rule("siege.inventory")
def test_the_tables_know_an_item_in_the_singular_and_the_plural(duo):
    gm = duo("gain Hatchets 2", 'gain "Canned Good"', "foe Walker")
    assert (gm["provisions"]["food"], gm["durability.Hatchets"]) == (1, duo("gain Hatchet")["durability.Hatchet"])
    gm.do("attack Ana Walker weapon=hatchet dice=1")
