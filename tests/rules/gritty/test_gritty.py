import pytest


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
    table = new("d6", "noise gunshot", "noise gunshot")
    assert (table["noise"], len(table["scene"])) == (40, 2)
    table.do("calm dice=1", "noise gunshot")
    assert table["noise"] == 80


def marked(new, start, marks, *house):
    table = new("d6", *house, f"group Millers trust={start}", *(f"trust Millers {mark}" for mark in marks.split()))
    return table["Millers.trust"], table["Millers.good"], table["Millers.bad"]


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
    table = new("d6", "group Millers", "set stock.food=2", "trade Millers give=food:2 get=twine:3", "dawn")
    table.do("trust Millers betrayal stole the truck")
    assert [(entry["day"], entry["text"]) for entry in table["Millers.log"]] == [
        (1, "✓ traded 2 food for 3 twine."),
        (2, "betrayal: stole the truck."),
    ]
    assert table["stock"] == {"twine": 3}


@pytest.mark.rule("gritty.trauma")
def test_a_trauma_weighs_on_what_it_is_about(new):
    table = new("d6", "add Mara", "trauma Mara paranoia", "trauma Mara dreams nightly", "check Mara about=Social")
    assert table["last.edge"] == "disadvantage"
    table.do("dawn", "dawn", "overcome Mara dreams", "overcome Mara paranoia", "dawn", "check Mara about=social")
    assert (table["Mara.hp"], table["Mara.scars"], table["last.edge"]) == (4, ["dreams", "paranoia"], "none")


@pytest.mark.rule("gritty.breakdown")
def test_three_traumas_raise_an_alert_and_no_more(new):
    table = new("d6", "add Mara", "trauma Mara guilt")
    assert "break down" not in table.do("trauma Mara anger")
    assert "break down" in table.do("trauma Mara grief")
    table.do("check Mara")
    assert table["last.edge"] == "none"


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
    table = new("d6", "add Ben,Joy traits=mechanic", "add A,B,C", "project Truck trait=Mechanic", f"work Truck {crew}")
    assert table["last.edge"] == edge


@pytest.mark.rule("gritty.projects")
def test_materials_and_spans(new):
    table = new("d6", "add Ben", "set stock.scrap-wood=3")
    assert "1 scrap wood short" in table.refuses("project Fence materials=scrap-wood:4")
    table.do("project Fence need=2 materials=scrap-wood:2 span=2d", "wait 20h", "work Fence Ben dice=5,5", "dawn")
    assert table["stock.scrap-wood"] == 1
    assert "next test" in table.refuses("work Fence Ben")
    table.do("dawn", "work Fence Ben dice=6,1")
    assert table["Fence.done"]


@pytest.mark.rule("gritty.complication")
@pytest.mark.parametrize(
    ("answer", "after"),
    [("none", (1, 1, 0, True)), ("supplies", (1, 0, 0, True)), ("weather", (0, 1, 0, True)),
     ("noise", (1, 1, 20, True)), ("time", (1, 1, 0, False))],
)  # fmt: skip
def test_a_failed_test_offers_a_complication(new, answer, after):
    table = new("d6", "add Ben", "set stock.nails=2", "project Fence materials=nails", "set Fence.progress=1")
    table.do(f"work Fence Ben dice=1,1 answer={answer}")
    state = table["Fence.progress"], table["stock.nails"], table["noise"]
    table.do("dawn")
    assert (*state, not table.run("work Fence Ben").error) == after


@pytest.mark.rule("gritty.bonds")
def test_a_lost_or_betrayed_bond_is_a_trauma(new):
    table = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Jo ally", "bond Mara Sam lost")
    table.do("bond Mara Jo betrayed", "check Mara about=grief")
    assert (len(table["Mara.traumas"]), table["last.edge"]) == (2, "disadvantage")
    assert "lost already" in table.refuses("bond Mara Sam saved")


@pytest.mark.rule("gritty.bonds")
def test_settling_with_a_rival_brings_closure(new):
    table = new("d6", "add Mara", "add Ida traits=doctor", "trauma Mara anger", "bond Mara Vex enemy", "hurt Mara 3")
    table.do("bond Mara Vex settled answer=anger")
    assert table["Mara.scars"] == ["anger"]
    table.do("undo", "bond Mara Vex settled answer=hope", "treat Ida Mara dice=1,1,5")
    assert (table["Mara.hp"], table["Mara.hope"]) == (5, 0)


@pytest.mark.rule("gritty.trauma")
def test_the_log_keeps_how_a_trauma_came_and_went(new):
    table = new("d6", "add Mara")
    assert "about=" in table.refuses("trauma Mara survivor guilt about=helping")
    assert "took it by force" in table.do("trauma Mara guilt about=helping took it by force")
    assert "gave it back" in table.do("overcome Mara guilt gave it back")
    assert table["Mara.scars"] == ["guilt"]


@pytest.mark.rule("gritty.bonds")
def test_a_grief_that_is_still_open_is_not_doubled(new):
    table = new("d6", "add Mara", *["bond Mara Sam friend", "bond Mara Sam lost"] * 2, "overcome Mara grief")
    assert table["Mara.traumas"] == []


@pytest.mark.rule("gritty.bonds")
def test_a_loss_weighs_on_what_the_gm_names(new):
    table = new("d6", "add Mara", "bond Mara Sam friend", "bond Mara Sam betrayed about=trusting")
    table.do("check Mara about=trusting")
    assert table["last.edge"] == "disadvantage"
    assert "about=" in table.refuses("bond Mara Jo friend about=trusting")
    assert "someone else" in table.refuses("bond Mara mara friend")


@pytest.mark.rule("gritty.bonds")
def test_closure_overcomes_the_oldest_trauma_unless_hope_is_chosen(new):
    table = new("d6", "add Mara", "trauma Mara guilt", "trauma Mara anger", "bond Mara Kit rival")
    table.do("bond Mara Kit settled")
    assert (table["Mara.scars"], table["Mara.hope"]) == (["guilt"], 0)


@pytest.mark.rule("table.noise")
def test_a_loud_event_by_another_word_is_the_same_kind(new):
    table = new("d6", "noise gunfire", "noise gunshot", "noise shouting", 'noise "car alarm"')
    assert table["noise"] == 40 + 15 + 30
    assert "what made the noise" in table.refuses("noise 20")


@pytest.mark.rule("gritty.walkers")
def test_a_scene_lapses_only_at_a_dawn_after_eight_quiet_hours(new):
    table = new("d6", "add Mara", "noise gunshot", "wait 16h1m")
    assert table["scene"] == ["gunshot"]
    assert "lapses" not in table.do("noise smash", "wait 7h59m")
    assert (table["day"], table["scene"]) == (2, ["gunshot", "smash"])
    assert "The scene at the base was never ended, and lapses with no walker check." in table.do("wait 1d")
    assert "end scene: walkers" not in table.press("1")
    table.do("noise gunshot")
    assert (table["scene"], table["noise"]) == (["gunshot"], 40)
