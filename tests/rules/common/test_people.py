import pytest

from gmscreen.rules.kernel import Due, Event, Person, pending
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.kernel.time.digest import digest


def test_each_survivor_keeps_a_letter(new):
    gm = new("d6", "add Mara", "add Marco", "add 美咲", "remove Mara", "add Mo")
    assert [gm[f"{name}.letter"] for name in ("Marco", "美咲", "Mo")] == ["a", "b", "m"]


@pytest.mark.rule("table.edge")
def test_edges_do_not_stack_and_disadvantage_wins(new):
    gm = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Sam saved")
    assert "left over" in gm.refuses("check Mara adv memory dice=1,1,1,1")
    gm.do("check Mara adv dis dice=6")
    assert gm["last.edge"] == "disadvantage"


@pytest.mark.rule("table.effort")
def test_a_pe_cost_is_only_logged_under_d6(new):
    gm = new("d6", "add Mara")
    assert "10 PE" in gm.do("reinforce by=Mara")
    assert gm["Mara.hp"] == 6


@pytest.mark.rule("table.harm")
def test_one_command_on_several_targets_is_one_ruling(new):
    gm = new("d6", "add Mara,Ben,Cy", "hurt Mara,Ben 2", "hurt all 1", "heal Cy 5")
    assert [gm[f"{name}.hp"] for name in ("Mara", "Ben", "Cy")] == [3, 3, 6]
    gm.do("undo", "undo")
    assert [gm[f"{name}.hp"] for name in ("Mara", "Ben", "Cy")] == [4, 4, 6]


@pytest.mark.rule("table.turns")
def test_coming_and_going_mid_round_skips_and_repeats_nobody(new):
    gm = new("d6", "add Ada,Bo,Cy", "foe Dog", "fight Cy Ada Bo", "next", "fight add Dog", "fight remove Cy")
    turns = [gm["fight.turn"]]
    for line in ("fight remove Ada", "next", "next"):
        gm.do(line)
        turns.append(gm["fight.turn"])
    assert (turns, gm["fight.round"]) == (["Ada", "Bo", "Dog", "Bo"], 2)


@pytest.mark.rule("table.turns")
def test_a_rolled_order_and_those_who_cannot_act(new):
    gm = new("d6", "add Ada,Bo,Cy", "fight rolled dice=3,18,9", "hurt Cy 6", "next")
    assert (gm["fight.order"], gm["fight.turn"]) == (["Bo", "Cy", "Ada"], "Ada")


@pytest.mark.rule("table.foes")
def test_foes_by_count_and_as_a_group(new):
    gm = new("d6", "foe Walker count=2", "foe Walker", "foe Pack count=3 kind=dog group", "hurt Pack 9")
    assert gm["Walker-3.hp"] == 2
    assert (gm["Pack.count"], gm["Pack.hp"], gm["Pack.status"]) == (2, 2, "ok")
    gm.do("hurt Pack 2", "hurt Pack 2")
    assert gm["Pack.status"] == "dead"
    assert "2,000" in gm.refuses("foe Walker count=2000")


@pytest.mark.rule("table.foes", "table.secrets")
def test_a_bite_is_a_secret_countdown(new):
    gm = new("d6", "add Mara,Ben")
    assert not any(part.public for part in gm.run("infect Mara,Ben dice=2,2").parts)
    gm.do("antidote Ben", "wait 8h")
    assert (gm["Mara.status"], gm["Ben.status"]) == ("turned", "ok")


@pytest.mark.rule("table.teams", "table.stock")
def test_a_team_has_its_own_scene_and_supplies(new):
    gm = new("d6", "add Mara,Ben,Cy", "set stock.water=5", "give Ben water 1", "away Scouts Mara,Ben")
    gm.do("noise gunshot by=Mara", "use water by=Mara")
    assert (gm["noise"], gm["scene"], gm["stock.water"]) == (0, [], 4)
    assert "only 0 water" in gm.refuses("use water by=Mara")
    gm.do("calm Scouts dice=5,2 answer=handful")
    assert gm["fight.order"] == ["Mara", "Ben", "Walker 1", "Walker 2"]
    gm.do("home Scouts")
    assert gm["Mara.team"] is None


@pytest.mark.rule("table.teams")
def test_only_those_at_the_base_defend_it(new):
    gm = new("d6", "add Mara,Ben", "away Scouts Mara", "siege baseline=30 dice=1")
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (6, 3)


@pytest.mark.rule("table.roster")
def test_an_absent_survivor_is_set_aside(new):
    gm = new("d6", "add Mara", "infect Mara 2h", "wait 1h", "absent Mara", "siege baseline=30 dice=1")
    assert "absent" in gm.refuses("check Mara")
    gm.do("back Mara", "wait 59m")
    assert (gm["Mara.hp"], gm["Mara.status"]) == (6, "ok")
    gm.do("wait 1m")
    assert gm["Mara.status"] == "turned"


@pytest.mark.rule("table.roster")
def test_a_death_passes_on_gear_and_marks_the_bereaved(new):
    gm = new("d6", "add Mara,Ben", "gain pistol by=Mara", "bond Ben Mara friend", "kill Mara answer=Ben,grieve")
    assert (gm["Mara.status"], gm["Ben.gear.pistol"], len(gm["Ben.traumas"])) == ("dead", 1, 1)
    assert "dead" in gm.refuses("check Mara")


@pytest.mark.rule("table.stock")
def test_items_move_between_the_stock_and_people(new):
    gm = new("d6", "add Mara,Ben", 'gain "Scrap Wood" 3', "give Mara scrap 2", "give Ben scrap from=Mara")
    assert [gm[f"{holder}.scrap-wood"] for holder in ("stock", "Mara.gear", "Ben.gear")] == [1, 1, 1]
    gm.do("stow Mara", "relabel scrap planks", "set stock.planks-=0.5")
    assert gm["stock"] == {"planks": 1.5}
    assert "only" in gm.refuses("give Mara planks 2")


@pytest.mark.rule("table.notes", "table.secrets")
def test_what_is_secret(new):
    gm = new("d6", "add Mara,Ben", "hide Ben")
    lines = "note a door", "tell a door", "hurt Mara 1", "hurt Mara 1 secret", "hurt Ben 1"
    assert [gm.run(line).parts[0].public for line in lines] == [False, True, True, False, False]


@pytest.mark.rule("table.force")
def test_force_waives_requirements_and_costs(new):
    gm = new("d6", "set stock.twine=1")
    assert "1 scrap wood short" in gm.refuses("deploy snare")
    assert "Forced" in gm.do("deploy snare force")
    assert gm["stock.twine"] == 1


@pytest.mark.rule("table.roster")
def test_someone_brought_back_shares_no_letter(new):
    gm = new("d6", "add Mara", "kill Mara", "add Max", "set Mara.status=ok")
    assert (gm["Max.letter"], gm["Mara.letter"]) == ("m", "")


@pytest.mark.rule("table.foes")
def test_a_house_horde_past_the_limit_is_refused(new):
    gm = new("d6", "house gritty.walkers.sizes.horde=1d6+2000", "noise gunshot")
    assert "At most 2,000" in gm.refuses("calm dice=6 answer=horde")


def letters(gm):
    return {who.name: who.letter for who in gm.campaign.game().all(Person) if not who.gone}


def test_a_foe_keeps_its_letter_while_others_come_and_go(new):
    gm = new("d6", "add Mara", "foe Walker count=3", "foe Dog", "fight")
    before = letters(gm)
    assert len(set(before.values()) - {""}) == 5
    gm.do("next", 'kill "Walker 1"', "next", "foe Runner", "sweep", "add Zoe")
    after = letters(gm)
    assert all(after[name] == before[name] for name in ("Mara", "Walker 2", "Walker 3", "Dog"))
    assert len(set(after.values()) - {""}) == 6


def test_foes_leave_survivors_their_initials(new):
    gm = new("d6", "foe Dog", "foe Runner count=3", "foe Raider", "add Dana,Rosa,Ada,Ben")
    assert [gm[f"{name}.letter"] for name in ("Dana", "Rosa", "Ada", "Ben")] == ["d", "r", "a", "b"]


def test_a_survivor_has_a_letter_though_foes_took_them_all(new):
    gm = new("d6", "foe Walker count=30", "add Mara")
    given = [letter for letter in letters(gm).values() if letter]
    assert gm["Mara.letter"]
    assert len(given) == len(set(given)) == 26


def test_a_foe_brought_back_has_a_letter_of_its_own(new):
    gm = new("d6", "foe Dog", "kill Dog", "foe Rat", "set Dog.status=ok")
    assert len(set(letters(gm).values()) - {""}) == 2


def test_what_falls_due_says_whether_it_is_secret(new):
    gm = new("d6", "add Mara", "infect Mara 3h", "timer Stew 1h", "reveal Stew", "timer Ambush 2h")
    secret = {spell(due.text): due.secret for due, _ in pending(gm.campaign.game())}
    assert [secret[text] for text in ("Stew", "Ambush", "Mara turns", "dawn")] == [False, True, True, False]


def test_a_due_that_several_share_is_listed_once_and_apart_from_the_hidden(new, monkeypatch):
    game = new("d6", "add Mara,Ben,Cy", "hide Cy").campaign.game()
    monkeypatch.setitem(
        game.rulebook.due_sources, "person", [lambda game, who: [Due(1, "coughs", public=True, who=who)]]
    )
    listed = [(spell(due.text), due.secret) for due, _ in pending(game)[:2]]
    assert listed == [("Mara and Ben: coughs", False), ("Cy: coughs", True)]


def test_a_wait_merges_routine_sentences_and_loses_no_other_event(new):
    game = new("d6", "add Mara,Ben").campaign.game()
    for who in game.all(Person):
        game.say(f"{who}: tires.", event=Event("tired", who.id, amount=1))
        game.say(f"{who}: dies.", event=Event("gone", who.id, "dead"))
    parts = digest(game, game.parts)
    assert [spell(part.text) for part in parts] == ["Mara and Ben: tires.", "Mara: dies.", "Ben: dies."]
    assert [part.event.subject for part in parts] == ["", *(who.id for who in game.all(Person))]
