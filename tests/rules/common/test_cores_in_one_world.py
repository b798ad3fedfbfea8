"""What the d6, d10 and d20 cores each do about places, groups, sleep, conditions and NPCs."""

import pytest

CORES = ("d6", "d10", "d20")
HARMLESS = {"d6": "result=failure", "d10": "result=miss", "d20": "result=success"}
CHECK = {"d6": "", "d10": "dex", "d20": "dex"}
every_core = pytest.mark.parametrize("core", CORES)


@every_core
@pytest.mark.rule("table.teams")
def test_nobody_attacks_across_places(new, core):
    gm = new(core, "add Mara", "add Ben", "away Scouts Mara", "foe Walker team=Scouts")
    assert "is not where" in gm.refuses("attack Walker Ben")
    assert "is not where" in gm.refuses("attack Ben Walker")


@pytest.mark.rule("table.teams")
@pytest.mark.parametrize(
    ("core", "line"),
    [
        ("d6", "treat Mara Ben"),
        ("d10", "contest Mara Ben str"),
        ("d20", "treat Mara Ben"),
        ("d20", "check Ben dex help"),
    ],
)
def test_nobody_helps_or_treats_across_places(new, core, line):
    gm = new(core, "add Mara traits=doctor", "add Ben", "hurt Ben 1", "away Scouts Mara")
    assert "table.teams" in gm.refuses(line)


@pytest.mark.rule("table.foes")
@pytest.mark.parametrize(
    ("core", "dice", "path", "left"),
    [
        ("d6", "5,1,2,2,6,6", "hp", 6 - 2),
        ("d10", "9,1,1,9,2", "hp", 31 - (1 + 3) - (2 + 3)),
        ("d20", "2,15,3", "harm", 2),
    ],
)
def test_three_of_a_mob_reach_a_target_and_each_attacks(new, core, dice, path, left):
    scores = "con=6 dex=6" if core == "d10" else ""
    gm = new(core, f"add Mara {scores}", "foe Walkers count=12 group")
    assert "3 attacks on Mara, 2 hits" in gm.do(f"attack Walkers Mara dice={dice}")
    assert gm[f"Mara.{path}"] == left


@every_core
def test_a_declared_result_holds_for_all_of_a_mob(new, core):
    gm = new(core, "add Mara", "foe Walkers count=2 group", f"attack Walkers Mara {HARMLESS[core]}")
    assert (gm["last.attacks"], gm["last.hits"]) == (2, 0)


@pytest.mark.rule("d10.fate")
def test_fate_turns_only_the_last_hit_of_a_mob_into_a_miss(new):
    gm = new("d10", "add Mara con=6 dex=6", "foe Walkers count=12 group", "attack Walkers Mara dice=9,1,9,2,1", "fate")
    assert gm["Mara.hp"] == 31 - (1 + 3)


@pytest.mark.rule("table.foes")
@pytest.mark.parametrize(
    ("core", "dice", "path", "left"),
    [("d6", "1,1,6,1", "hp", 5), ("d10", "1,9,2", "hp", 31 - 5), ("d20", "15,2", "harm", 1)],
)
def test_each_foe_makes_the_cores_ordinary_attack_in_the_foes_turn(new, core, dice, path, left):
    scores = "con=6 dex=6" if core == "d10" else ""
    gm = new(core, f"add Mara {scores}", "foe Walker count=2", "fight", f"foes attack dice={dice}")
    assert gm[f"Mara.{path}"] == left


@every_core
@pytest.mark.rule("table.noise")
def test_a_blow_makes_the_fight_loud_once(new, core):
    gm = new(core, "add Mara", "foe Runner", "fight")
    assert gm["noise"] == 0
    line = f"attack Runner Mara {HARMLESS[core]}"
    assert gm.run(line).parts[0].event.kind == "check"
    gm.do(line)
    assert gm["noise"] == 15


@pytest.mark.rule("d6.sleep")
@pytest.mark.parametrize(("core", "path"), [("d6", "hp"), ("d10", "hp"), ("d20", "harm")])
@pytest.mark.parametrize("blow", ["hurt Mara 1", "attack Walker Mara {}"])
def test_being_hurt_or_attacked_breaks_a_sleep(new, core, path, blow):
    gm = new(core, "add Mara", "gain food 9", "gain water 9", "foe Walker", "hurt Mara 1", "rest 4h")
    gm.do(blow.format(HARMLESS[core]))
    before = gm[f"Mara.{path}"]
    gm.do("rest 4h")
    assert gm[f"Mara.{path}"] == before


@every_core
@pytest.mark.rule("table.conditions")
def test_a_condition_gives_its_edge(new, core):
    gm = new(core, "add Mara", "foe Brute", "condition Mara grabbed dis", "attack Mara Brute")
    assert gm["last.edge"] == "disadvantage"


@pytest.mark.rule("table.conditions")
def test_a_hampered_foe_is_easier_to_get_clear_of_under_d20(new):
    gm = new("d20", "add Mara", "foe Brute", "condition Brute pinned dis", "attack Brute Mara dice=2,15")
    assert (gm["last.edge"], gm["Mara.harm"]) == ("advantage", 0)


@pytest.mark.rule("table.npcs")
@pytest.mark.parametrize(
    ("core", "dice", "path", "left"), [("d6", "6,6", "hp", 5), ("d10", "4,1", "hp", 26 - 2), ("d20", "15", "harm", 1)]
)
def test_an_npc_is_checked_and_attacked_and_keeps_their_hurt_on_joining(new, core, dice, path, left):
    gm = new(core, "add Mara", "npc Amos", f"check Amos {CHECK[core]} result=success", f"attack Mara Amos dice={dice}")
    assert gm[f"Amos.{path}"] == left
    gm.do("side Amos party")
    assert gm[f"Amos.{path}"] == left


@pytest.mark.rule("d10.hunger")
def test_an_npc_needs_no_meals_until_they_join(new):
    gm = new("d10", "npc Amos", "wait 5d", "side Amos party", "wait 5h")
    assert gm["Amos.fatigue"] == 0


@every_core
def test_a_survivor_is_added_with_their_player(new, core):
    assert new(core, "add Mara player=Sam")["Mara.player"] == "Sam"
