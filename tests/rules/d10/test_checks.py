import icepool
import pytest
from icepool import d10

DOCTOR = "add Mara int=4 con=3 occupation=doctor hobbies=fishing,hunting,gardening"


def outcome(gm, line):
    return gm.value(line)["outcome"]


@pytest.mark.rule("d10.check", "d10.training")
@pytest.mark.parametrize(
    ("options", "target"), [("", 4), ("about=doctor", 7), ("about=Fishing", 5), ("about=chess", 4), ("mod=-2", 2)]
)
def test_at_or_under_the_target_succeeds(new, options, target):
    gm = new("d10", DOCTOR)
    assert outcome(gm, f"check Mara int {options} dice={target}") == "success"
    assert outcome(gm, f"check Mara intelligence {options} dice={target + 1}") == "failure"


@pytest.mark.rule("d10.check")
def test_no_face_succeeds_or_fails_by_itself_but_the_gm_may_declare(new):
    gm = new("d10", DOCTOR)
    assert outcome(gm, "check Mara int mod=-4 dice=1") == "failure"
    assert outcome(gm, "check Mara int mod=6 dice=10") == "success"
    assert outcome(gm, "check Mara int mod=6 result=failure") == "failure"


@pytest.mark.rule("d10.training")
def test_a_task_that_needs_training(new):
    gm = new("d10", DOCTOR)
    assert "d10.training" in gm.refuses("check Mara int about=chemistry trained")
    gm.do("check Mara int about=fishing trained", "check Mara int about=chemistry trained force")


@pytest.mark.rule("table.edge")
def test_an_edge_keeps_the_better_or_the_worse(new):
    gm = new("d10", DOCTOR, "foe Guard dex=4")
    assert outcome(gm, "check Mara int adv dice=9,4") == "success"
    assert outcome(gm, "check Mara int adv dis dice=9,4") == "failure"
    assert outcome(gm, "attack Mara Guard adv dice=1,4") == "hit"
    assert outcome(gm, "attack Mara Guard dis dice=1,4") == "miss"


def test_a_project_takes_training_and_the_attribute_named(new):
    gm = new("d10", "add Ben str=2 occupation=mechanic", "project Truck trait=mechanic")
    assert gm.value("odds work Truck Ben stat=str") == 0.5


@pytest.mark.rule("d10.task-time")
@pytest.mark.parametrize(
    ("options", "seconds"), [("takes=60s", 51), ("takes=1h", 51 * 60), ("takes=59s", 59), ("takes=1h mod=-20", 3600)]
)
def test_a_fifteen_takes_fifteen_percent_off(new, options, seconds):
    assert new("d10", "add Mara int=6").value(f"check Mara int {options} dice=9")["seconds"] == seconds


@pytest.mark.rule("d10.task-time")
def test_the_end_of_a_task_falls_due(new):
    gm = new("d10", "add Mara int=6", "check Mara int about=lock takes=1h dice=9")
    assert "done with lock" in gm.do("wait next")
    assert gm["time"] == "06:51"


@pytest.mark.rule("d10.opposed")
def test_a_contest_adds_the_die_and_a_tie_goes_to_the_second(new):
    gm = new("d10", "add Mara str=4 con=3", "foe Guard str=2 per=5")
    assert gm.value("contest Mara Guard str dice=4,5")["winner"] == "Mara"
    assert gm.value("contest Mara Guard str dice=3,5")["winner"] == "Guard"
    assert gm.value("contest Mara Guard str against=per dice=6,5")["winner"] == "Guard"
    gm.do("tire Mara")
    assert outcome(gm, "contest Mara Guard str dice=4,5") == "failure"
    assert outcome(gm, "contest Mara Guard str result=success") == "success"


@pytest.mark.rule("d10.lucky-chance")
def test_lucky_chance_is_one_new_roll_that_must_be_taken(new):
    gm = new("d10", "add Mara dex=2 str=5 luck=3", "add Ben", "foe Guard dex=6 luck=3")
    assert outcome(gm, "check Mara dex dice=3") == "failure"
    assert outcome(gm, "check Mara dex dice=3,1 answer=reroll") == "success"
    assert outcome(gm, "check Mara str dice=3,9 answer=reroll") == "failure"
    assert outcome(gm, "attack Mara Guard dice=3,4,1 answer=reroll") == "hit"
    assert outcome(gm, "contest Mara Guard dex dice=3,10,5 answer=reroll") == "success"
    for line in ("check Mara dex dice=3,3,1", "check Ben dex dice=1,2", "check Guard dex dice=3,1"):
        assert "left over" in gm.refuses(f"{line} answer=reroll,reroll")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("check Mara str", d10 <= 4),
        ("check Mara str adv", icepool.lowest(d10, d10) <= 4),
        ("check Mara str dis fate", icepool.highest(d10, d10) <= 9),
        ("check Mara str answer=reroll", d10.reroll([6], depth=1) <= 4),
        ("fear Mara zombies", d10 < 2),
        ("contest Mara Guard str", d10 + 4 > d10 + 3),
        ("contest Mara Guard str adv", icepool.highest(d10, d10) + 4 > d10 + 3),
        ("contest Guard Mara str answer=reroll", d10 + 3 > d10.reroll([6], depth=1) + 4),
        ("attack Mara Guard", d10 + 4 >= 9),
        ("attack Mara Guard aim=head unaware dis", icepool.lowest(d10, d10) + 4 - 3 >= 3),
    ],
)
def test_odds_agree_with_icepool(new, line, expected):
    gm = new("d10", "add Mara str=5 wil=3 luck=6", "tire Mara", "foe Guard str=3 dex=6 luck=3")
    assert gm.value(f"odds {line}") == float(expected.probability(True))
    assert gm["Mara.fate"] == 1


@pytest.mark.rule("d10.fear")
def test_seven_against_four_fails_by_four(new):
    gm = new("d10", "add Mara wil=4 con=6", "set stock.food=99 stock.water=99")
    assert outcome(gm, "fear Mara dogs dice=3") == "success"
    assert gm.value("fear Mara cellar kind=place dice=4")["hours"] == 1
    failed = gm.value("fear Mara zombies dice=7")
    assert (failed["margin"], failed["hours"]) == (4, 4 * 24)
    gm.do("fear Mara zombies dice=4", "wait 95h")
    assert [fear["name"] for fear in gm["Mara.fears"]] == ["zombies"]
    gm.do("wait 1h")
    assert gm["Mara.fears"] == []


@pytest.mark.rule("d10.fear")
def test_going_closer_is_at_minus_two_and_half_speed(new):
    gm = new("d10", "add Mara wil=5 dex=3")
    gm.refuses("approach Mara")
    gm.do("fear Mara cellar kind=place dice=9")
    assert gm.value("approach Mara dice=2")["feet"] == 15 // 2
    assert gm.value("approach Mara dice=3")["feet"] == 0


@pytest.mark.rule("d10.insanity")
def test_a_failed_natural_ten_costs_sanity_and_one_too_many_turns_hostile(new):
    gm = new("d10", "add Mara wil=2", "set stock.food=99 stock.water=99")
    gm.do("check Mara wil mod=8 dice=10", "check Mara str dice=10", "check Mara wil dice=9")
    assert gm["Mara.insanity"] == 0
    gm.do("check Mara wil dice=10,3", "fear Mara dark kind=place dice=10,1")
    assert (gm["Mara.insanity"], gm["Mara.hostile"]) == (2, False)
    gm.do("madden Mara 2", "attack Mara Mara result=miss", "wait 1d")
    assert (gm["Mara.insanity"], gm["Mara.hostile"]) == (1, True)
    gm.do("wait 2d")
    assert (gm["Mara.insanity"], gm["Mara.hostile"]) == (0, False)


@pytest.mark.parametrize(
    ("cause", "rule"), [("tire Mara 9", "d10.fatigue"), ("hurt Mara 99", "d10.bleeding"), ("kill Mara", "table.roster")]
)
def test_the_down_and_the_dead_cannot_act(new, cause, rule):
    gm = new("d10", "add Mara", "foe Guard", cause)
    for line in ("check Mara str", "attack Mara Guard", "contest Mara Guard str", "fear Mara dark"):
        assert rule in gm.refuses(line)
    gm.do("check Mara str force")


@pytest.mark.rule("d10.fear")
def test_the_kind_of_a_fear_is_asked_only_where_the_name_does_not_say(new):
    gm = new("d10", "add Mara wil=4", "foe Raider")
    for of, hours in ("zombies", 96), ("Raider", 96), ("room", 4):
        assert "default" not in gm.do(f"fear Mara {of} dice=7")
        assert gm["last.hours"] == hours
    assert "default" not in gm.do("fear Mara cellar dice=3")
    assert gm.value("fear Mara cellar dice=7 answer=place")["hours"] == 4
    assert gm.value("fear Mara howling dice=7")["hours"] == 96
