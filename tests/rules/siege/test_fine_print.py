"""Where one rule meets the edge of another."""

import pytest

STOCKED = "set stock.food=9 stock.water=9"


@pytest.mark.rule("siege.afflictions", "siege.rations")
def test_the_selfish_cannot_eat_a_ration_that_is_not_there(duo):
    gm = duo("set Ben.afflictions=Selfish stock.water=2", "rations")
    assert (gm["Ana.nourishment"], gm["Ben.nourishment"]) == ("starving", "hungry")


@pytest.mark.rule("siege.resolve")
def test_a_trait_does_not_count_as_the_affliction_of_the_same_name(duo):
    assert duo("set Ben.traits=Selfish", "stress Ben +30 dice=1,2")["Ben.afflictions"] == ["Selfish"]


@pytest.mark.rule("siege.stress")
def test_a_change_greater_than_the_scale_stops_at_its_end(duo):
    gm = duo("stress Ana +200", "stress Ben -200")
    assert (gm["Ana.stress"], gm["Ben.stress"]) == (100, 0)


@pytest.mark.rule("siege.stress")
def test_a_full_night_eases_the_well_fed_and_a_watch_wears_on_them(duo):
    gm = duo(STOCKED, "eat Ana", "eat Ana", "eat Ben", "eat Ben", "night watch=Ben answer=quiet")
    assert (gm["Ana.stress"], gm["Ben.stress"]) == (5, 12)


@pytest.mark.rule("siege.projects", "siege.garden")
def test_a_garden_is_not_started_without_a_gardener(duo):
    gm = duo("set stock.seeds=1 stock.water=1 stock.fertilizer=1")
    assert "Gardening" in gm.refuses("project Beds kind=garden")
    gm.do("set Ben.skills.gardening=practicing", "project Beds kind=garden")
    assert gm["stock.seeds"] == 0


@pytest.mark.rule("table.stock", "siege.security")
def test_a_brace_serves_under_the_name_that_a_save_gives_it(duo):
    gm = duo("set stock.window/door-brace=2", "reinforce braced")
    assert (gm["security"], gm["stock.brace"], gm["stock.window-door-brace"]) == (30, 1, 1)


@pytest.mark.rule("siege.crafting", "siege.perimeter")
@pytest.mark.parametrize(("made", "laid"), [("barrier", "reinforced-section"), ("reinforced-section", "barrier")])
def test_a_defence_is_made_and_laid_by_either_name(duo, made, laid):
    gm = duo("set stock.scrap-wood=2 stock.scrap-metal=1 Ana.skills.shelter-building=learned")
    gm.do(f"craft Ana {made}", f"deploy {laid}")
    assert (gm["perimeter-status"], gm["stock.reinforced-section"]) == ("Barricaded", 0)
    assert "No defence 'moat'" in gm.refuses("deploy moat force")


@pytest.mark.rule("siege.events")
def test_poor_sanitation_brings_spoilage_but_not_to_an_empty_larder(duo):
    def mould(food, seed):
        gm = duo("begin", f"set sanitation=40 stock.food={food} world.quiet-days=1", "step event force", seed=seed)
        return "unexpected-spoilage" in [prompt["scene"] for prompt in gm["prompts"]]

    assert [(mould(9, seed), mould(0, seed)) for seed in (1, 2, 3)] == [(True, False)] * 3


@pytest.mark.rule("siege.rivals")
def test_the_siege_key_stops_for_the_rivals_on_day_11(duo):
    gm = duo("begin", "set day=11 security=100 Rivals.disposition=50")
    assert "Hold the line together" in gm.press("s", "y")
    assert gm["siege.day"] == 0
    gm.press("s", "y", "1")
    assert gm["siege.attackers"] == gm["siege.horde"] + gm["siege.screamed"] - 15


@pytest.mark.rule("siege.morale", "siege.afflictions", "siege.virtues")
@pytest.mark.parametrize(
    ("nature", "change"), [("afflictions=Hopeless", -2), ("virtues=Hopeful", 2), ("afflictions=Selfish", -5)]
)
def test_a_leaders_nature_moves_morale_once(duo, nature, change):
    assert duo(STOCKED, f"set Ana.{nature}", "dawn")["Ben.morale"] == 70 - 2 + change


@pytest.mark.rule("siege.last-stand")
def test_the_siege_key_stops_for_a_last_stand(duo):
    gm = duo("location Shed", "set Ben.player=true", "scavenge Ben Shed dice=1", "dismiss")
    assert "Cut a way through" in gm.press("s", "y")
    assert gm["siege.day"] == 0


@pytest.mark.rule("siege.armor", "siege.crafting")
def test_armour_that_a_save_calls_broken_is_still_armour(duo):
    gm = duo("set stock.broken-leather-jacket=1 stock.armor-patch-kit=1", "set durability.broken-leather-jacket=0")
    gm.do("patch Ana broken-leather-jacket")
    assert (gm["durability.broken-leather-jacket"], gm["stock.armor-patch-kit"]) == (5, 0)


@pytest.mark.rule("siege.delegation")
def test_by_the_switch_a_companion_works_only_beside_a_player_or_by_delegation(duo):
    gm = duo("house siege.delegation.only=true", "set Ben.morale=81 Ben.skills.first-aid=learned")
    gm.do("gain cloth-scraps", "gain antiseptics")
    assert "delegate" in gm.refuses("clean Ben")
    gm.do("tap Ben", "build compost Ana helper=Ben", "delegate Ben first-aid dice=1")
    assert (gm["stock.sterile-bandages"], gm["Ben.actions"]) == (3, 0)


@pytest.mark.rule("siege.melee")
def test_an_animal_holds_no_weapon(duo):
    gm = duo("add Rex animal=dog", "gain Machete", "foe Walker")
    gm.do("attack Rex Walker dice=1")
    assert (gm["Walker.hp"], gm["durability.machete"]) == (1, 20)
    assert "animal" in gm.refuses("attack Rex Walker weapon=machete")


@pytest.mark.rule("siege.injuries")
def test_a_hit_shows_the_dice_that_made_it_serious(duo):
    gm = duo("foe Walker")
    said = gm.do("attack Walker Ana answer=dodge dice=100,10,51")
    assert "Ana: a serious injury? Yes. [10 against 10] Ana: a bite? No. [51 against 50]" in said


@pytest.mark.rule("siege.crisis")
def test_a_choice_left_to_chance_shows_its_die(duo):
    gm = duo("crisis the-rats")
    assert "It goes well. [70 against 70]" in gm.do("choose 1 dice=70")


@pytest.mark.rule("siege.crisis")
def test_a_scene_can_be_given_to_someone_else_where_it_is_asked(duo):
    gm = duo("set security=100", "begin", "crisis the-rats")
    gm.do("next answer=by,Ben,1 dice=1")
    assert (gm["Ana.pe"], gm["Ben.pe"]) == (50, 40)


@pytest.mark.rule("siege.morale")
def test_causes_of_morale_that_cancel_out_are_still_shown(duo):
    gm = duo("set Ben.nourishment=sustained security=100", "siege")
    assert "Morale stays as it is: Ben. [moderate sanitation -2, the walls held +2]" in gm.do("step morale")
    assert gm["Ben.morale"] == 70


@pytest.mark.rule("siege.setup")
def test_the_set_up_warns_of_an_item_that_only_resembles_a_known_one(duo):
    said = duo().do("begin items=bandages,crowbar,harmonium")
    assert "Bandages has no effect by that name. Did you mean sterile bandages?" in said
    assert said.count("has no effect") == 1
