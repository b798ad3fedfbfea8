"""The d20 core. Expected values are the text's, or those of our rulings."""

import pytest

from gmscreen.rules.kernel import Person


@pytest.fixture
def gm(new):
    return new("d20", "add Rook dex=15 cha=9 calling=courier", "add Ida")


@pytest.mark.rule("d20.stats")
@pytest.mark.parametrize(("score", "bonus"), [(15, 2), (13, 1), (11, 0), (10, 0), (9, -1), (1, -5), (20, 5)])
def test_a_bonus_is_half_of_what_is_over_ten(new, score, bonus):
    gm = new("d20", f"add Rook wis={score}")
    assert (gm["Rook.wis"], gm["Rook.wis-bonus"], gm["Rook.str"]) == (score, bonus, 10)
    gm.do("check Rook wisdom dice=14")
    assert gm["last.total"] == 14 + bonus


@pytest.mark.rule("d20.stats")
def test_scores_run_from_one_to_twenty_unless_forced(gm):
    for line in "add Ox str=21", "add Ox int=0", "set Rook.dex+=6":
        assert "d20.stats" in gm.refuses(line)
    gm.do("add Ox str=22 force", "set Rook.dex+=1")
    assert (gm["Ox.str-bonus"], gm["Rook.dex-bonus"]) == (6, 3)
    assert "Cha 9, average -10" in gm.do("why Rook.cha-bonus")


@pytest.mark.rule("d20.stats")
def test_random_survivors_are_legal_and_never_share_a_name(new):
    gm = new("d20", *["random"] * 30, "random Doc calling=medic")
    people = [sheet for id, sheet in gm.state().items() if id.startswith("person:")]
    assert len({who["name"] for who in people}) == 31
    assert all(sorted(who["scores"].values()) == [9, 10, 11, 12, 13, 15] and who["calling"] for who in people)
    assert gm["Doc.int"] == 15


@pytest.mark.rule("d20.roll")
@pytest.mark.parametrize(("face", "outcome"), [(8, "failure"), (9, "cost"), (12, "cost"), (13, "success")])
def test_the_three_bands(gm, face, outcome):
    assert gm.value(f"check Ida str dice={face}")["outcome"] == outcome


@pytest.mark.rule("d20.roll")
def test_calling_gear_and_help_count_once_each(gm):
    assert gm.value("check Rook dex calling gear help dice=10")["total"] == 15
    assert gm.value("check Rook dex gear gear plus=gear,calling about=courier dice=10")["total"] == 14
    assert gm.value("check Rook dex about=courier dice=10")["total"] == 13
    assert gm.value("check Rook dex mod=-3 dice=15")["total"] == 14


@pytest.mark.rule("d20.naturals")
def test_naturals_ignore_the_arithmetic(gm):
    assert gm.value("check Rook dex mod=30 dice=1")["outcome"] == "failure"
    best = gm.value("check Rook cha mod=-30 dice=20")
    assert (best["outcome"], best["extra"]) == ("success", True)
    assert gm.value("check Rook dex dice=18")["extra"] is False
    assert (gm.value("odds check Rook dex mod=30"), gm.value("odds check Rook dex mod=-30")) == (0.95, 0.05)


@pytest.mark.rule("table.edge")
def test_an_edge_keeps_the_better_or_the_worse(gm):
    assert gm.value("check Ida str adv dice=1,20")["extra"] is True
    assert gm.value("check Ida str dis dice=1,20")["outcome"] == "failure"
    assert gm.value("check Ida str adv dis dice=13,9")["outcome"] == "cost"
    assert [gm.value(f"odds check Ida str {edge}") for edge in ("", "adv", "dis")] == [0.4, 0.64, 0.16]


@pytest.mark.rule("d20.cost")
def test_each_cost_lands_on_the_campaign(gm):
    gm.do("set stock.rope=1 stock.food=1")
    before = gm.state()
    assert "hard choice" in gm.do("check Ida str dice=10")
    assert {id for id, thing in gm.state().items() if thing != before[id]} == {"last"}
    gm.do(*(f"check Ida str dice=10 answer={cost}" for cost in ("time", "noise", "supplies", "wound", "wound")))
    assert (gm["time"], gm["noise"], gm["scene"]) == ("06:30", 15, ["clatter"])
    assert (gm["stock"], len(gm["Ida.wounds"]), gm["last.outcome"]) == ({"rope": 1}, 2, "cost")
    gm.do("cost Ida supplies")
    assert "nothing to lose" in gm.do("cost Ida supplies")


@pytest.mark.rule("d20.cost")
def test_a_cost_away_from_the_base_spares_the_base(gm):
    gm.do("set stock.food=3", "gain rope by=Rook", "away Scouts Rook", "cost Rook supplies", "cost Rook noise")
    assert (gm["stock.food"], gm["Rook.gear"], gm["noise"]) == (3, {}, 0)


@pytest.mark.rule("d20.cost")
def test_a_failure_offers_a_move_and_forces_none(gm):
    assert "A move, if you want one" in gm.do("check Ida str dice=2")
    assert (gm["last.move"], gm["time"], gm["Ida.wounds"]) == ("none", "06:00", [])
    gm.do("check Ida str dice=2 answer=detour", "check Ida str dice=2 answer=fall")
    assert (gm["time"], gm["Ida.harm"]) == ("07:00", 2)
    gm.do("check Ida str dice=2,3 answer=ambush")
    assert gm["fight.order"] == ["Rook", "Ida", "Walker 1", "Walker 2", "Walker 3"]


@pytest.mark.rule("d20.cost")
def test_the_gm_can_change_and_add_costs(gm):
    gm.do("house d20.costs.time.minutes=15", "house d20.costs.ammo.supplies=2", "set stock.rounds=5")
    gm.do("check Ida str dice=9 answer=time takes=5m", "cost Ida ammo")
    assert (gm["time"], gm["stock.rounds"]) == ("06:20", 3)


@pytest.mark.rule("gritty.projects", "d20.cost")
def test_a_project_test_with_a_cost_is_progress_and_that_cost(gm):
    gm.do("project Route need=3 trait=courier", "work Route Rook dice=8 answer=time")
    assert (gm["last.total"], gm["Route.progress"], gm["time"]) == (9, 1, "06:30")
    gm.do("dawn", "work Route Rook stat=cha dice=8 answer=noise")
    assert (gm["last.outcome"], gm["Route.progress"], gm["noise"]) == ("failure", 1, 20)


@pytest.mark.rule("d20.golden-rule")
def test_only_the_gm_kills(gm):
    assert "lives unless you say otherwise" in gm.do("hurt Rook 1000")
    gm.do("infect Rook 1h")
    assert "death's door" in gm.do("wait 2h")
    gm.do("set security=0", "siege baseline=400 dice=1", "check Rook con dice=1 answer=fall")
    assert (gm["Rook.status"], gm["Ida.status"]) == ("ok", "ok")
    assert "at death's door: the" in gm.press()
    gm.press("right", "x")
    assert gm["Rook.spared-from"] == ""
    gm.press("u", "right", "enter", "t", "enter")
    assert gm["Rook.status"] == "turned"


@pytest.mark.rule("d20.wounds")
def test_wounds_heal_oldest_first(gm):
    gm.do("hurt Rook 2 a fall", "hurt Rook 3 glass", "heal Rook 3")
    assert gm["Rook.wounds"] == [{"name": "glass", "harm": 2}]
    gm.do("rest 7h", "wait 1m", "rest 4h")
    assert gm["Rook.harm"] == 2
    gm.do("rest 4h")
    assert gm["Rook.harm"] == 1
    gm.do("house d20.wounds.penalty=2")
    assert gm.value("check Rook dex dice=13")["total"] == 13
    gm.do("wound Ida a broken arm")
    assert gm["Ida.wounds"] == [{"name": "a broken arm", "harm": 1}]


@pytest.mark.rule("d20.wounds")
def test_nightmares_deepen_one_wound(gm):
    gm.do("trauma Rook dreams nightly", "wait 30d")
    assert gm["Rook.wounds"] == [{"name": "nightmares", "harm": 30}]


@pytest.mark.rule("d20.wounds", "gritty.bonds")
def test_hope_is_advantage_on_one_recovery_roll(gm):
    assert "no wound" in gm.refuses("recover Rook")
    gm.do("hurt Rook 5", "bond Rook Strand rival", "bond Rook Strand settled", "check Rook con dice=15")
    assert (gm["Rook.hope"], gm.value("odds recover Rook")) == (1, 0.64)
    gm.do("treat Ida Rook dice=2,13", "recover Rook dice=20", "recover Rook dice=8")
    assert (gm["Rook.hope"], gm["Rook.harm"]) == (0, 2)


@pytest.mark.rule("d20.wounds")
def test_someone_out_cold_cannot_act_or_dodge(gm):
    gm.do("set Rook.out-cold=true", "foe Walker", "attack Walker Rook")
    assert "down" in gm.refuses("check Rook str")
    assert gm["Rook.harm"] == 1


@pytest.mark.rule("d20.attack")
def test_attacks_wear_a_foe_down(gm):
    gm.do("foe Brute", "attack Rook Brute dice=8", "attack Rook Brute dice=11 answer=wound")
    assert (gm["Brute.harm"], gm["Rook.harm"]) == (1, 1)
    gm.do("attack Rook Brute loud=gunshot dice=11")
    assert (gm["last.outcome"], gm["Brute.harm"], gm["noise"]) == ("success", 2, 40)
    gm.do("attack Rook Brute dice=20")
    assert gm["Brute.status"] == "dead"


@pytest.mark.rule("d20.attack")
def test_a_survivor_rolls_against_a_foes_attack(gm):
    gm.do("foe Brute", "attack Brute Rook dice=11", "attack Brute Rook dice=7 answer=time")
    assert (gm["Rook.harm"], gm["time"]) == (0, "06:30")
    gm.do("attack Brute Rook dice=6")
    assert (gm["Rook.harm"], gm["Brute.harm"]) == (2, 0)


def test_by_keys(new):
    gm = new("d20")
    gm.press("a", "Rook", "tab", "courier", "tab", "tab", "15", "enter", "G")
    assert (gm["Rook.dex"], sum(id.startswith("person:") for id in gm.state())) == (15, 2)
    gm.do("set Rook.letter=r", "dice players")
    gm.press("crd", "7", "enter", "t")
    assert gm["time"] == "06:30"
    gm.press(";rd", "cg", "enter", "9", "enter")
    assert (gm["last.total"], gm["last.outcome"]) == (13, "success")
    gm.press("7aw", "enter", "f", "iw", "10", "enter", "n")
    assert (gm["Walker.status"], gm["noise"]) == ("dead", 15 + 15)  # The fight, and the cost.


@pytest.mark.rule("d20.cost")
def test_a_suggested_move_can_bite_and_gives_way_to_the_one_chosen(new):
    gm = new("d20", "add Rook")
    assert "spill" not in {gm.value("setback Rook")["suggested"] for _ in range(40)}
    assert "if you want one" in gm.do("setback Rook answer=none")
    assert gm.do("setback Rook answer=split") == "For Rook, someone is cut off from the rest."


def test_a_roll_has_a_headline_its_working_and_an_event(new):
    part = new("d20", "add Rook dex=14").run("check Rook dex dice=11").parts[0]
    assert part.shown(lambda _: None) == "Rook, Dexterity: it works. [13 (rolled 11, Dex +2)]"
    assert (part.event.kind, part.event.outcome) == ("check", "success")


@pytest.mark.rule("d20.roll")
def test_several_who_do_one_thing_together_spend_its_time_once(new):
    gm = new("d20", "add Rook", "add Ida", "check Rook,Ida dex takes=10m dice=15,15")
    assert gm["time"] == "06:10"
    gm.do("check Rook dex takes=10m dice=15")
    assert gm["time"] == "06:20"


@pytest.mark.rule("d20.cost")
def test_the_first_supply_to_go_is_known_in_the_singular_too(new):
    gm = new("d20", "add Rook", "gain rope", "gain battery 2", "house d20.first-to-go=batteries", "cost Rook supplies")
    assert (gm["stock.rope"], gm["stock.battery"]) == (1, 1)


def test_random_survivors_take_callings_that_nobody_has(new):
    game = new("d20", *["random"] * 8).campaign.game()
    assert len({who.calling for who in game.all(Person)}) == 8


def test_a_bare_roll_is_said_once(new):
    gm = new("d20", "add Rook dex=12")
    assert gm.run("check Rook str dice=15").parts[0].working == "rolled 15"
    assert gm.run("check Rook dex dice=15").parts[0].working == "16 (rolled 15, Dex +1)"
