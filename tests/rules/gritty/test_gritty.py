import pytest

from gmscreen.rules.gritty.check_options import what_may_apply
from gmscreen.rules.gritty.trust import Group, trust_log
from gmscreen.rules.kernel import Person


@pytest.mark.rule("gritty.walkers")
@pytest.mark.parametrize(
    ("events", "die", "outcome"), [(1, 4, "quiet"), (1, 5, "walkers"), (2, 4, "walkers"), (5, 3, "quiet")]
)
def test_the_walker_check(new, events, die, outcome):
    assert new("d6", *["noise gunshot"] * events, f"calm dice={die}")["last.outcome"] == outcome


@pytest.mark.rule("gritty.walkers")
def test_a_quiet_scene_takes_no_roll(new):
    assert "left over" in new("d6", "noise smash", "calm dice=1").refuses("calm dice=6")


@pytest.mark.rule("gritty.walkers", "table.foes")
def test_the_size_is_suggested_and_the_gm_decides(new):
    assert new("d6", "noise smash", "calm dice=6")["last.size"] == "handful"
    assert new("d6", "wait 14h", "noise explosion", "calm dice=6")["last.size"] == "horde"
    assert new("d6", "noise smash", "calm dice=6,1,2,3,4 answer=horde")["Walkers.count"] == 10


@pytest.mark.rule("table.noise")
def test_repeats_in_a_scene_raise_the_meter_once(new):
    gm = new("d6", "noise gunshot", "noise gunshot")
    assert (gm["noise"], len(gm["scene"])) == (40, 2)
    gm.do("calm dice=1", "noise gunshot")
    assert gm["noise"] == 80


def marked(new, start, marks, *house):
    gm = new("d6", *house, f"group Millers trust={start}", *(f"trust Millers {mark}" for mark in marks.split()))
    return gm["Millers.trust"], gm["Millers.good"], gm["Millers.bad"]


@pytest.mark.rule("gritty.trust")
@pytest.mark.parametrize(
    ("start", "marks", "state"),
    [
        ("neutral", "+ - + -", ("neutral", 2, 2)),
        ("neutral", "+ - + - +", ("trusted", 0, 0)),
        ("neutral", "- + - -", ("hostile", 0, 0)),
        ("hostile", "+ + +", ("neutral", 0, 0)),
        ("trusted", "- + + +", ("trusted", 0, 1)),
        ("hostile", "+ - - -", ("hostile", 1, 0)),
    ],
)
def test_three_of_a_kind_move_trust(new, start, marks, state):
    assert marked(new, start, marks) == state


@pytest.mark.rule("gritty.trust-streak")
def test_in_a_row(new):
    assert marked(new, "neutral", "+ + - + +", "house gritty.trust-streak=on") == ("neutral", 2, 0)
    assert marked(new, "neutral", "+ - + + +", "house gritty.trust-streak=on") == ("trusted", 0, 0)


@pytest.mark.rule("gritty.betrayal", "gritty.sacrifice")
def test_betrayal_and_sacrifice_skip_the_count(new):
    assert marked(new, "trusted", "+ - betrayal") == ("hostile", 0, 0)
    assert marked(new, "hostile", "+ - sacrifice") == ("neutral", 0, 0)
    assert marked(new, "trusted", "+ - sacrifice") == ("trusted", 0, 0)


@pytest.mark.rule("gritty.trust")
def test_the_log_is_dated_and_never_cleared(new):
    gm = new("d6", "group Millers", "set stock.food=2", "trade Millers give=food:2 get=twine:3", "dawn")
    gm.do("trust Millers betrayal stole the truck")
    assert [(entry["day"], entry["text"]) for entry in gm["Millers.log"]] == [
        (1, "✓ traded 2 food for 3 twine."),
        (2, "betrayal: stole the truck."),
    ]
    assert gm["stock"] == {"twine": 3}


@pytest.mark.rule("gritty.trauma")
def test_a_trauma_weighs_on_what_it_is_about(new):
    gm = new("d6", "add Mara", "trauma Mara paranoia", "trauma Mara dreams nightly", "check Mara about=Social")
    assert gm["last.edge"] == "disadvantage"
    gm.do("dawn", "dawn", "overcome Mara dreams", "overcome Mara paranoia", "dawn", "check Mara about=social")
    assert (gm["Mara.hp"], gm["Mara.scars"], gm["last.edge"]) == (4, ["dreams", "paranoia"], "none")


@pytest.mark.rule("gritty.breakdown")
def test_three_traumas_raise_an_alert_and_no_more(new):
    gm = new("d6", "add Mara", "trauma Mara guilt")
    assert "break down" not in gm.do("trauma Mara anger")
    assert "break down" in gm.do("trauma Mara grief")
    gm.do("check Mara")
    assert gm["last.edge"] == "none"


@pytest.mark.rule("gritty.projects")
@pytest.mark.parametrize(
    ("crew", "edge"),
    [
        ("Ben", "none"),
        ("A", "disadvantage"),
        ("Ben helper=Joy", "advantage"),
        ("Ben helper=A,B", "none"),
        ("Ben helper=A,B,C", "disadvantage"),
        ("Ben helper=Joy,A,B,C", "disadvantage"),
    ],
)
def test_who_works_decides_the_edge(new, crew, edge):
    gm = new("d6", "add Ben,Joy traits=mechanic", "add A,B,C", "project Truck trait=Mechanic", f"work Truck {crew}")
    assert gm["last.edge"] == edge


@pytest.mark.rule("gritty.projects")
def test_materials_and_spans(new):
    gm = new("d6", "add Ben", "set stock.scrap-wood=3")
    assert "1 scrap wood short" in gm.refuses("project Fence materials=scrap-wood:4")
    gm.do("project Fence need=2 materials=scrap-wood:2 span=2d", "wait 20h", "work Fence Ben dice=5,5", "dawn")
    assert gm["stock.scrap-wood"] == 1
    assert "next test" in gm.refuses("work Fence Ben")
    gm.do("dawn", "work Fence Ben dice=6,1")
    assert gm["Fence.done"]


@pytest.mark.rule("gritty.complication")
@pytest.mark.parametrize(
    ("answer", "after"),
    [("none", (1, 1, 0, True)), ("supplies", (1, 0, 0, True)), ("weather", (0, 1, 0, True)),
     ("noise", (1, 1, 20, True)), ("time", (1, 1, 0, False))],
)  # fmt: skip
def test_a_failed_test_offers_a_complication(new, answer, after):
    gm = new("d6", "add Ben", "set stock.nails=2", "project Fence materials=nails", "set Fence.progress=1")
    gm.do(f"work Fence Ben dice=1,1 answer={answer}")
    state = gm["Fence.progress"], gm["stock.nails"], gm["noise"]
    gm.do("dawn")
    assert (*state, not gm.run("work Fence Ben").error) == after


@pytest.mark.rule("gritty.bonds")
def test_a_lost_or_betrayed_bond_is_a_trauma(new):
    gm = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Jo ally", "bond Mara Sam lost")
    gm.do("bond Mara Jo betrayed", "check Mara about=grief")
    assert (len(gm["Mara.traumas"]), gm["last.edge"]) == (2, "disadvantage")
    assert "lost already" in gm.refuses("bond Mara Sam saved")


@pytest.mark.rule("gritty.bonds")
def test_settling_with_a_rival_brings_closure(new):
    gm = new("d6", "add Mara", "add Ida traits=doctor", "trauma Mara anger", "bond Mara Vex enemy", "hurt Mara 3")
    gm.do("bond Mara Vex settled answer=anger")
    assert gm["Mara.scars"] == ["anger"]
    gm.do("undo", "bond Mara Vex settled answer=hope", "treat Ida Mara dice=1,1,5")
    assert (gm["Mara.hp"], gm["Mara.hope"]) == (5, 0)


@pytest.mark.rule("gritty.trauma")
def test_the_log_keeps_how_a_trauma_came_and_went(new):
    gm = new("d6", "add Mara")
    assert "about=" in gm.refuses("trauma Mara survivor guilt about=helping")
    assert "took it by force" in gm.do("trauma Mara guilt about=helping took it by force")
    assert "gave it back" in gm.do("overcome Mara guilt gave it back")
    assert gm["Mara.scars"] == ["guilt"]


@pytest.mark.rule("gritty.bonds")
def test_a_grief_that_is_still_open_is_not_doubled(new):
    gm = new("d6", "add Mara", *["bond Mara Sam friend", "bond Mara Sam lost"] * 2, "overcome Mara grief")
    assert gm["Mara.traumas"] == []


@pytest.mark.rule("gritty.bonds")
def test_a_loss_weighs_on_what_the_gm_names(new):
    gm = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Sam betrayed about=trusting")
    gm.do("check Mara about=trusting")
    assert gm["last.edge"] == "disadvantage"
    assert "about=" in gm.refuses("bond Mara Jo friend about=trusting")
    assert "someone else" in gm.refuses("bond Mara mara friend")


@pytest.mark.rule("gritty.bonds")
def test_closure_overcomes_the_oldest_trauma_unless_hope_is_chosen(new):
    gm = new("d6", "add Mara", "trauma Mara guilt", "trauma Mara anger", "bond Mara Kit rival")
    gm.do("bond Mara Kit settled")
    assert (gm["Mara.scars"], gm["Mara.hope"]) == (["guilt"], 0)


@pytest.mark.rule("table.noise")
def test_a_loud_event_by_another_word_is_the_same_kind(new):
    gm = new("d6", "noise gunfire", "noise gunshot", "noise shouting", 'noise "car alarm"')
    assert gm["noise"] == 40 + 15 + 30
    assert "what made the noise" in gm.refuses("noise 20")


@pytest.mark.rule("gritty.walkers")
def test_a_scene_lapses_only_at_a_dawn_after_eight_quiet_hours(new):
    gm = new("d6", "add Mara", "noise gunshot", "wait 16h1m")
    assert gm["scene"] == ["gunshot"]
    assert "lapses" not in gm.do("noise smash", "wait 7h59m")
    assert (gm["day"], gm["scene"]) == (2, ["gunshot", "smash"])
    assert "The scene at the base was never ended, and lapses with no walker check." in gm.do("wait 1d")
    assert "end scene: walkers" not in gm.press("1")
    gm.do("noise gunshot")
    assert (gm["scene"], gm["noise"]) == (["gunshot"], 40)


@pytest.mark.rule("gritty.trust", "gritty.betrayal", "gritty.sacrifice")
def test_each_entry_of_the_trust_log_is_a_value(new):
    gm = new("d6", "group Millers", "group Wardens", "trust Millers + betrayal forgiven", "trust Wardens - spied")
    gm.do("trade Millers get=twine mark=none", "wait 1d 2h", "trust Millers sacrifice", "trust Millers betrayal a trap")
    game = gm.campaign.game()
    log = trust_log(game, game.all(Group)[0], 20)[::-1]
    assert [(entry.day, entry.time, entry.kind, entry.amount, entry.reason) for entry in log] == [
        (1, "06:00", "good", 0, "betrayal forgiven"),
        (1, "06:00", "trade", 0, "traded nothing for 1 twine"),
        (2, "08:00", "sacrifice", 0, ""),
        (2, "08:00", "trusted", 1, ""),
        (2, "08:00", "betrayal", 0, "a trap"),
        (2, "08:00", "hostile", -2, ""),
    ]
    assert [entry.number - log[0].number for entry in log] == [0, 2, 4, 4, 5, 5]


def events(gm, line):
    return [(part.event.kind, part.event.outcome, part.event.note) for part in gm.run(line).parts if part.event]


@pytest.mark.rule("gritty.trauma", "gritty.projects")
def test_traumas_and_finished_projects_are_events(new):
    gm = new("d6", "add Mara", "project Fence need=1")
    assert events(gm, "trauma Mara guilt") == [("trauma", "suffered", "guilt")]
    assert events(gm, "overcome Mara guilt") == [("trauma", "overcome", "guilt")]
    assert ("finished", "", "") in events(gm, "work Fence Mara dice=6,6")


@pytest.mark.rule("gritty.trauma")
def test_what_may_apply_to_a_check(new):
    gm = new("d6", "add Mara traits=doctor,runner", "add Ben traits=cook", "trauma Mara guilt about=helping")
    gm.do("trauma Mara anger", "overcome Mara anger", "trauma Ben grief")
    game = gm.campaign.game()
    applying = what_may_apply(game, game.all(Person)[0])
    assert applying.traumas == (("guilt", ("helping",)),)
    assert applying.traits == ("doctor", "runner")


@pytest.mark.rule("gritty.bonds")
def test_a_bond_mentions_whoever_has_a_record(new):
    gm = new("d6", "add Mara,Ben,Cy", "hide Cy")
    mara, ben, _ = (who.id for who in gm.campaign.game().all(Person))
    assert gm.run("bond Mara ben friend").parts[0].mentions() == [mara, ben]
    assert gm.run("bond Mara Ben saved").parts[0].mentions() == [mara, ben]
    mentioned = gm.run("bond Mara Sam friend").parts[0].mentions()
    assert mentioned == [mara, gm.campaign.game().all(Person)[-1].id]
    assert not gm.run("bond Mara Cy rival").parts[0].public
