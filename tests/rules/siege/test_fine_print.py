"""Where one rule meets the edge of another."""

import pytest

STOCKED = "set stock.food=9 stock.water=9"


@pytest.mark.rule("siege.afflictions", "siege.rations")
def test_the_selfish_cannot_eat_a_ration_that_is_not_there(duo):
    table = duo("set Ben.afflictions=Selfish stock.water=2", "rations")
    assert (table["Ana.nourishment"], table["Ben.nourishment"]) == ("starving", "hungry")


@pytest.mark.rule("siege.resolve")
def test_a_trait_does_not_count_as_the_affliction_of_the_same_name(duo):
    assert duo("set Ben.traits=Selfish", "stress Ben +30 dice=1,2")["Ben.afflictions"] == ["Selfish"]


@pytest.mark.rule("siege.stress")
def test_a_change_greater_than_the_scale_stops_at_its_end(duo):
    table = duo("stress Ana +200", "stress Ben -200")
    assert (table["Ana.stress"], table["Ben.stress"]) == (100, 0)


@pytest.mark.rule("siege.stress")
def test_a_full_night_eases_the_well_fed_and_a_watch_wears_on_them(duo):
    table = duo(STOCKED, "eat Ana", "eat Ana", "eat Ben", "eat Ben", "night watch=Ben answer=quiet")
    assert (table["Ana.stress"], table["Ben.stress"]) == (5, 12)


@pytest.mark.rule("siege.projects", "siege.garden")
def test_a_garden_is_not_started_without_a_gardener(duo):
    table = duo("set stock.seeds=1 stock.water=1 stock.fertilizer=1")
    assert "Gardening" in table.refuses("project Beds kind=garden")
    table.do("set Ben.skills.gardening=practicing", "project Beds kind=garden")
    assert table["stock.seeds"] == 0


@pytest.mark.rule("table.stock", "siege.security")
def test_a_brace_serves_under_the_name_that_a_save_gives_it(duo):
    table = duo("set stock.window/door-brace=2", "reinforce braced")
    assert (table["security"], table["stock.brace"], table["stock.window-door-brace"]) == (30, 1, 1)


@pytest.mark.rule("siege.crafting", "siege.perimeter")
@pytest.mark.parametrize(("made", "laid"), [("barrier", "reinforced-section"), ("reinforced-section", "barrier")])
def test_a_defence_is_made_and_laid_by_either_name(duo, made, laid):
    table = duo("set stock.scrap-wood=2 stock.scrap-metal=1 Ana.skills.shelter-building=learned")
    table.do(f"craft Ana {made}", f"deploy {laid}")
    assert (table["perimeter-status"], table["stock.reinforced-section"]) == ("Barricaded", 0)
    assert "No defence 'moat'" in table.refuses("deploy moat force")


@pytest.mark.rule("siege.events")
def test_poor_sanitation_brings_spoilage_but_not_to_an_empty_larder(duo):
    def mould(food, seed):
        table = duo("begin", f"set sanitation=40 stock.food={food} world.quiet-days=1", "step event force", seed=seed)
        return "unexpected-spoilage" in [prompt["scene"] for prompt in table["prompts"]]

    assert [(mould(9, seed), mould(0, seed)) for seed in (1, 2, 3)] == [(True, False)] * 3


@pytest.mark.rule("siege.rivals")
def test_the_siege_key_stops_for_the_rivals_on_day_11(duo):
    table = duo("begin", "set day=11 security=100 Rivals.disposition=50")
    assert "Hold the line together" in table.press("s")
    assert table["siege.day"] == 0
    table.press("s", "1")
    assert table["siege.attackers"] == table["siege.horde"] + table["siege.screamed"] - 15


@pytest.mark.rule("siege.morale", "siege.afflictions", "siege.virtues")
@pytest.mark.parametrize(
    ("nature", "change"), [("afflictions=Hopeless", -2), ("virtues=Hopeful", 2), ("afflictions=Selfish", -5)]
)
def test_a_leaders_nature_moves_morale_once(duo, nature, change):
    assert duo(STOCKED, f"set Ana.{nature}", "dawn")["Ben.morale"] == 70 - 2 + change


@pytest.mark.rule("siege.last-stand")
def test_the_siege_key_stops_for_a_last_stand(duo):
    table = duo("location Shed", "scavenge Ben Shed dice=1", "dismiss")
    assert "Cut a way through" in table.press("s")
    assert table["siege.day"] == 0


@pytest.mark.rule("siege.armor", "siege.crafting")
def test_armour_that_a_save_calls_broken_is_still_armour(duo):
    table = duo("set stock.broken-leather-jacket=1 stock.armor-patch-kit=1", "set durability.broken-leather-jacket=0")
    table.do("patch Ana broken-leather-jacket")
    assert (table["durability.broken-leather-jacket"], table["stock.armor-patch-kit"]) == (5, 0)


@pytest.mark.rule("siege.delegation")
def test_by_the_switch_a_companion_works_only_beside_a_player_or_by_delegation(duo):
    table = duo("house siege.delegation.only=true", "set Ben.morale=81 Ben.skills.first-aid=learned")
    assert "delegate" in table.refuses("clean Ben")
    table.do("tap Ben", "build compost Ana helper=Ben", "delegate Ben first-aid dice=1", "act Ben rest")
    assert (table["stock.sterile-bandages"], table["Ben.actions"]) == (3, 0)


@pytest.mark.rule("siege.melee")
def test_an_animal_holds_no_weapon(duo):
    table = duo("add Rex animal=dog", "gain Machete", "foe Walker")
    table.do("attack Rex Walker dice=1")
    assert (table["Walker.hp"], table["durability.machete"]) == (1, 20)
    assert "animal" in table.refuses("attack Rex Walker weapon=machete")


@pytest.mark.rule("siege.injuries")
def test_a_hit_shows_the_dice_that_made_it_serious(duo):
    table = duo("foe Walker")
    said = table.do("attack Walker Ana answer=dodge dice=100,10,51")
    assert "Ana, a serious injury: 10 against 10, yes. Ana, a bite: 51 against 50, no." in said


@pytest.mark.rule("siege.crisis")
def test_a_choice_left_to_chance_shows_its_die(duo):
    table = duo("crisis the-rats")
    assert "It goes well: 70 against 70, yes." in table.do("choose 1 dice=70")


@pytest.mark.rule("siege.crisis")
def test_a_scene_can_be_given_to_someone_else_where_it_is_asked(duo):
    table = duo("set security=100", "begin", "crisis the-rats")
    table.do("next answer=by,Ben,1 dice=1")
    assert (table["Ana.pe"], table["Ben.pe"]) == (50, 40)


@pytest.mark.rule("siege.morale")
def test_causes_of_morale_that_cancel_out_are_still_shown(duo):
    table = duo("set Ben.nourishment=sustained security=100", "siege")
    assert "Morale stays as it is (moderate sanitation -2, the walls held +2): Ben." in table.do("step morale")
    assert table["Ben.morale"] == 70


@pytest.mark.rule("siege.setup")
def test_the_set_up_warns_of_an_item_that_only_resembles_a_known_one(duo):
    said = duo().do("begin items=bandages,crowbar,harmonium")
    assert "Bandages has no effect by that name. Did you mean sterile bandages?" in said
    assert said.count("has no effect") == 1
