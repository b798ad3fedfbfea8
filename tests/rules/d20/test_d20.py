"""The d20 core. Expected values are the text's, or those of our rulings."""

import pytest


@pytest.fixture
def table(new):
    return new("d20", "add Rook dex=15 cha=9 calling=courier", "add Ida")


@pytest.mark.rule("d20.stats")
@pytest.mark.parametrize(("score", "bonus"), [(15, 2), (13, 1), (11, 0), (10, 0), (9, -1), (1, -5), (20, 5)])
def test_a_bonus_is_half_of_what_is_over_ten(new, score, bonus):
    table = new("d20", f"add Rook wis={score}")
    assert (table["Rook.wis"], table["Rook.wis-bonus"], table["Rook.str"]) == (score, bonus, 10)
    table.do("check Rook wisdom dice=14")
    assert table["last.total"] == 14 + bonus


@pytest.mark.rule("d20.stats")
def test_scores_run_from_one_to_twenty_unless_forced(table):
    for line in "add Ox str=21", "add Ox int=0", "set Rook.dex+=6":
        assert "d20.stats" in table.refuses(line)
    table.do("add Ox str=22 force", "set Rook.dex+=1")
    assert (table["Ox.str-bonus"], table["Rook.dex-bonus"]) == (6, 3)
    assert "Cha 9, average -10" in table.do("why Rook.cha-bonus")


@pytest.mark.rule("d20.stats")
def test_random_survivors_are_legal_and_never_share_a_name(new):
    table = new("d20", *["random"] * 30, "random Doc calling=medic")
    people = [sheet for id, sheet in table.state().items() if id.startswith("person:")]
    assert len({who["name"] for who in people}) == 31
    assert all(sorted(who["scores"].values()) == [9, 10, 11, 12, 13, 15] and who["calling"] for who in people)
    assert table["Doc.int"] == 15


@pytest.mark.rule("d20.roll")
@pytest.mark.parametrize(("face", "outcome"), [(8, "failure"), (9, "cost"), (12, "cost"), (13, "success")])
def test_the_three_bands(table, face, outcome):
    assert table.value(f"check Ida str dice={face}")["outcome"] == outcome


@pytest.mark.rule("d20.roll")
def test_calling_gear_and_help_count_once_each(table):
    assert table.value("check Rook dex calling gear help dice=10")["total"] == 15
    assert table.value("check Rook dex gear gear plus=gear,calling about=courier dice=10")["total"] == 14
    assert table.value("check Rook dex about=courier dice=10")["total"] == 13
    assert table.value("check Rook dex mod=-3 dice=15")["total"] == 14


@pytest.mark.rule("d20.naturals")
def test_naturals_ignore_the_arithmetic(table):
    assert table.value("check Rook dex mod=30 dice=1")["outcome"] == "failure"
    best = table.value("check Rook cha mod=-30 dice=20")
    assert (best["outcome"], best["extra"]) == ("success", True)
    assert table.value("check Rook dex dice=18")["extra"] is False
    assert (table.value("odds check Rook dex mod=30"), table.value("odds check Rook dex mod=-30")) == (0.95, 0.05)


@pytest.mark.rule("table.edge")
def test_an_edge_keeps_the_better_or_the_worse(table):
    assert table.value("check Ida str adv dice=1,20")["extra"] is True
    assert table.value("check Ida str dis dice=1,20")["outcome"] == "failure"
    assert table.value("check Ida str adv dis dice=13,9")["outcome"] == "cost"
    assert [table.value(f"odds check Ida str {edge}") for edge in ("", "adv", "dis")] == [0.4, 0.64, 0.16]


@pytest.mark.rule("d20.cost")
def test_each_cost_lands_on_the_campaign(table):
    table.do("set stock.rope=1 stock.food=1")
    before = table.state()
    assert "hard choice" in table.do("check Ida str dice=10")
    assert {id for id, thing in table.state().items() if thing != before[id]} == {"last"}
    table.do(*(f"check Ida str dice=10 answer={cost}" for cost in ("time", "noise", "supplies", "wound", "wound")))
    assert (table["time"], table["noise"], table["scene"]) == ("06:30", 15, ["clatter"])
    assert (table["stock"], len(table["Ida.wounds"]), table["last.outcome"]) == ({"rope": 1}, 2, "cost")
    table.do("cost Ida supplies")
    assert "nothing to lose" in table.do("cost Ida supplies")


@pytest.mark.rule("d20.cost")
def test_a_cost_away_from_the_base_spares_the_base(table):
    table.do("set stock.food=3", "gain rope by=Rook", "away Scouts Rook", "cost Rook supplies", "cost Rook noise")
    assert (table["stock.food"], table["Rook.gear"], table["noise"]) == (3, {}, 0)


@pytest.mark.rule("d20.cost")
def test_a_failure_offers_a_move_and_forces_none(table):
    assert "A move, if you want one" in table.do("check Ida str dice=2")
    assert (table["last.move"], table["time"], table["Ida.wounds"]) == ("none", "06:00", [])
    table.do("check Ida str dice=2 answer=detour", "check Ida str dice=2 answer=fall")
    assert (table["time"], table["Ida.harm"]) == ("07:00", 2)
    table.do("check Ida str dice=2,3 answer=ambush")
    assert table["fight.order"] == ["Rook", "Ida", "Walker 1", "Walker 2", "Walker 3"]


@pytest.mark.rule("d20.cost")
def test_the_gm_can_change_and_add_costs(table):
    table.do("house d20.costs.time.minutes=15", "house d20.costs.ammo.supplies=2", "set stock.rounds=5")
    table.do("check Ida str dice=9 answer=time takes=5m", "cost Ida ammo")
    assert (table["time"], table["stock.rounds"]) == ("06:20", 3)


@pytest.mark.rule("gritty.projects", "d20.cost")
def test_a_project_test_with_a_cost_is_progress_and_that_cost(table):
    table.do("project Route need=3 trait=courier", "work Route Rook dice=8 answer=time")
    assert (table["last.total"], table["Route.progress"], table["time"]) == (9, 1, "06:30")
    table.do("dawn", "work Route Rook stat=cha dice=8 answer=noise")
    assert (table["last.outcome"], table["Route.progress"], table["noise"]) == ("failure", 1, 20)


@pytest.mark.rule("d20.golden-rule")
def test_only_the_gm_kills(table):
    assert "lives unless you say otherwise" in table.do("hurt Rook 1000")
    table.do("infect Rook 1h")
    assert "death's door" in table.do("wait 2h")
    table.do("set security=0", "siege baseline=400 dice=1", "check Rook con dice=1 answer=fall")
    assert (table["Rook.status"], table["Ida.status"]) == ("ok", "ok")
    assert "at death's door: the" in table.press()
    table.press("right", "x")
    assert table["Rook.spared-from"] == ""
    table.press("u", "right", "enter", "t", "enter")
    assert table["Rook.status"] == "turned"


@pytest.mark.rule("d20.wounds")
def test_wounds_heal_oldest_first(table):
    table.do("hurt Rook 2 a fall", "hurt Rook 3 glass", "heal Rook 3")
    assert table["Rook.wounds"] == [{"name": "glass", "harm": 2}]
    table.do("rest 7h", "wait 1m", "rest 4h")
    assert table["Rook.harm"] == 2
    table.do("rest 4h")
    assert table["Rook.harm"] == 1
    table.do("house d20.wounds.penalty=2")
    assert table.value("check Rook dex dice=13")["total"] == 13
    table.do("wound Ida a broken arm")
    assert table["Ida.wounds"] == [{"name": "a broken arm", "harm": 1}]


@pytest.mark.rule("d20.wounds")
def test_nightmares_deepen_one_wound(table):
    table.do("trauma Rook dreams nightly", "wait 30d")
    assert table["Rook.wounds"] == [{"name": "nightmares", "harm": 30}]


@pytest.mark.rule("d20.wounds", "gritty.bonds")
def test_hope_is_advantage_on_one_recovery_roll(table):
    assert "no wound" in table.refuses("recover Rook")
    table.do("hurt Rook 5", "bond Rook Strand rival", "bond Rook Strand settled", "check Rook con dice=15")
    assert (table["Rook.hope"], table.value("odds recover Rook")) == (1, 0.64)
    table.do("treat Ida Rook dice=2,13", "recover Rook dice=20", "recover Rook dice=8")
    assert (table["Rook.hope"], table["Rook.harm"]) == (0, 2)


@pytest.mark.rule("d20.wounds")
def test_someone_out_cold_cannot_act_or_dodge(table):
    table.do("set Rook.out-cold=true", "foe Walker", "attack Walker Rook")
    assert "down" in table.refuses("check Rook str")
    assert table["Rook.harm"] == 1


@pytest.mark.rule("d20.attack")
def test_attacks_wear_a_foe_down(table):
    table.do("foe Brute", "attack Rook Brute dice=8", "attack Rook Brute dice=11 answer=wound")
    assert (table["Brute.harm"], table["Rook.harm"]) == (1, 1)
    table.do("attack Rook Brute loud=gunshot dice=11")
    assert (table["last.outcome"], table["Brute.harm"], table["noise"]) == ("success", 2, 40)
    table.do("attack Rook Brute dice=20")
    assert table["Brute.status"] == "dead"


@pytest.mark.rule("d20.attack")
def test_a_survivor_rolls_against_a_foes_attack(table):
    table.do("foe Brute", "attack Brute Rook dice=11", "attack Brute Rook dice=7 answer=time")
    assert (table["Rook.harm"], table["time"]) == (0, "06:30")
    table.do("attack Brute Rook dice=6")
    assert (table["Rook.harm"], table["Brute.harm"]) == (2, 0)


def test_by_keys(new):
    table = new("d20")
    table.press("a", "Rook", "tab", "courier", "tab", "tab", "15", "enter", "G")
    assert (table["Rook.dex"], sum(id.startswith("person:") for id in table.state())) == (15, 2)
    table.do("set Rook.letter=r", "dice players")
    table.press("crd", "7", "enter", "t")
    assert table["time"] == "06:30"
    table.press(";rd", "cg", "enter", "9", "enter")
    assert (table["last.total"], table["last.outcome"]) == (13, "success")
    table.press("7aw", "enter", "f", "iw", "10", "enter", "n")
    assert (table["Walker.status"], table["noise"]) == ("dead", 15)


@pytest.mark.rule("d20.cost")
def test_a_suggested_move_can_bite_and_gives_way_to_the_one_chosen(new):
    table = new("d20", "add Rook")
    assert "spill" not in {table.value("setback Rook")["suggested"] for _ in range(40)}
    assert "if you want one" in table.do("setback Rook answer=none")
    assert table.do("setback Rook answer=split") == "For Rook, someone is cut off from the rest."
