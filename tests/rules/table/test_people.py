import pytest


def test_each_survivor_keeps_a_letter(new):
    table = new("d6", "add Mara", "add Marco", "add 美咲", "remove Mara", "add Mo")
    assert [table[f"{name}.letter"] for name in ("Marco", "美咲", "Mo")] == ["a", "b", "m"]


@pytest.mark.rule("table.edge")
def test_edges_do_not_stack_and_disadvantage_wins(new):
    table = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Sam saved")
    assert "left over" in table.refuses("check Mara adv memory dice=1,1,1,1")
    table.do("check Mara adv dis dice=6")
    assert table["last.edge"] == "disadvantage"


@pytest.mark.rule("table.effort")
def test_a_pe_cost_is_only_logged_under_d6(new):
    table = new("d6", "add Mara")
    assert "10 PE" in table.do("reinforce by=Mara")
    assert table["Mara.hp"] == 6


@pytest.mark.rule("table.harm")
def test_one_command_on_several_targets_is_one_ruling(new):
    table = new("d6", "add Mara,Ben,Cy", "hurt Mara,Ben 2", "hurt all 1", "heal Cy 5")
    assert [table[f"{name}.hp"] for name in ("Mara", "Ben", "Cy")] == [3, 3, 6]
    table.do("undo", "undo")
    assert [table[f"{name}.hp"] for name in ("Mara", "Ben", "Cy")] == [4, 4, 6]


@pytest.mark.rule("table.turns")
def test_coming_and_going_mid_round_skips_and_repeats_nobody(new):
    table = new("d6", "add Ada,Bo,Cy", "foe Dog", "fight Cy Ada Bo", "next", "fight add Dog", "fight remove Cy")
    turns = [table["fight.turn"]]
    for line in ("fight remove Ada", "next", "next"):
        table.do(line)
        turns.append(table["fight.turn"])
    assert (turns, table["fight.round"]) == (["Ada", "Bo", "Dog", "Bo"], 2)


@pytest.mark.rule("table.turns")
def test_a_rolled_order_and_those_who_cannot_act(new):
    table = new("d6", "add Ada,Bo,Cy", "fight rolled dice=3,18,9", "hurt Cy 6", "next")
    assert (table["fight.order"], table["fight.turn"]) == (["Bo", "Cy", "Ada"], "Ada")


@pytest.mark.rule("table.foes")
def test_foes_by_count_and_as_a_group(new):
    table = new("d6", "foe Walker count=2", "foe Walker", "foe Pack count=3 kind=dog group", "hurt Pack 9")
    assert table["Walker-3.hp"] == 2
    assert (table["Pack.count"], table["Pack.hp"], table["Pack.status"]) == (2, 2, "ok")
    table.do("hurt Pack 2", "hurt Pack 2")
    assert table["Pack.status"] == "dead"
    assert "2,000" in table.refuses("foe Walker count=2000")


@pytest.mark.rule("table.foes", "table.secrets")
def test_a_bite_is_a_secret_countdown(new):
    table = new("d6", "add Mara,Ben")
    assert not any(part.public for part in table.run("infect Mara,Ben dice=2,2").parts)
    table.do("antidote Ben", "wait 8h")
    assert (table["Mara.status"], table["Ben.status"]) == ("turned", "ok")


@pytest.mark.rule("table.teams", "table.stock")
def test_a_team_has_its_own_scene_and_supplies(new):
    table = new("d6", "add Mara,Ben,Cy", "set stock.water=5", "give Ben water 1", "away Scouts Mara,Ben")
    table.do("noise gunshot by=Mara", "use water by=Mara")
    assert (table["noise"], table["scene"], table["stock.water"]) == (0, [], 4)
    assert "only 0 water" in table.refuses("use water by=Mara")
    table.do("calm Scouts dice=5,2 answer=handful")
    assert table["fight.order"] == ["Mara", "Ben", "Walker 1", "Walker 2"]
    table.do("home Scouts")
    assert table["Mara.team"] is None


@pytest.mark.rule("table.teams")
def test_only_those_at_the_base_defend_it(new):
    table = new("d6", "add Mara,Ben", "away Scouts Mara", "siege baseline=30 dice=1")
    assert (table["Mara.hp"], table["Ben.hp"]) == (6, 3)


@pytest.mark.rule("table.roster")
def test_an_absent_survivor_is_set_aside(new):
    table = new("d6", "add Mara", "infect Mara 2h", "wait 1h", "absent Mara", "siege baseline=30 dice=1")
    assert "absent" in table.refuses("check Mara")
    table.do("back Mara", "wait 59m")
    assert (table["Mara.hp"], table["Mara.status"]) == (6, "ok")
    table.do("wait 1m")
    assert table["Mara.status"] == "turned"


@pytest.mark.rule("table.roster")
def test_a_death_passes_on_gear_and_marks_the_bereaved(new):
    table = new("d6", "add Mara,Ben", "gain pistol by=Mara", "bond Ben Mara friend", "kill Mara answer=Ben,grieve")
    assert (table["Mara.status"], table["Ben.gear.pistol"], len(table["Ben.traumas"])) == ("dead", 1, 1)
    assert "dead" in table.refuses("check Mara")


@pytest.mark.rule("table.stock")
def test_items_move_between_the_stock_and_people(new):
    table = new("d6", "add Mara,Ben", 'gain "Scrap Wood" 3', "give Mara scrap 2", "give Ben scrap from=Mara")
    assert [table[f"{holder}.scrap-wood"] for holder in ("stock", "Mara.gear", "Ben.gear")] == [1, 1, 1]
    table.do("stow Mara", "relabel scrap planks", "set stock.planks-=0.5")
    assert table["stock"] == {"planks": 1.5}
    assert "only" in table.refuses("give Mara planks 2")


@pytest.mark.rule("table.notes", "table.secrets")
def test_what_is_secret(new):
    table = new("d6", "add Mara,Ben", "hide Ben")
    lines = "note a door", "note public a door", "hurt Mara 1", "hurt Mara 1 secret", "hurt Ben 1"
    assert [table.run(line).parts[0].public for line in lines] == [False, True, True, False, False]


@pytest.mark.rule("table.force")
def test_force_waives_requirements_and_costs(new):
    table = new("d6", "set stock.twine=1")
    assert "1 scrap wood short" in table.refuses("deploy snare")
    assert "Forced" in table.do("deploy snare force")
    assert table["stock.twine"] == 1


@pytest.mark.rule("table.roster")
def test_someone_brought_back_shares_no_letter(new):
    table = new("d6", "add Mara", "kill Mara", "add Max", "set Mara.status=ok")
    assert (table["Max.letter"], table["Mara.letter"]) == ("m", "")


@pytest.mark.rule("table.foes")
def test_a_house_horde_past_the_limit_is_refused(new):
    table = new("d6", "house gritty.walkers.sizes.horde=1d6+2000", "noise gunshot")
    assert "At most 2,000" in table.refuses("calm dice=6 answer=horde")
