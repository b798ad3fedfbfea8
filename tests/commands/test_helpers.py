import pytest

from gmscreen.commands.registry import CORES


@pytest.mark.rule("table.random")
@pytest.mark.parametrize("core", CORES)
def test_a_draw_rolls_its_dice_and_further_tables_from_left_to_right(new, core):
    gm = new(core, 'house table.random.pet=cat,dog,"{1d4+1} rats" table.random.yard=weeds,"{pet} and {pet}"')
    assert gm.do("draw yard dice=2,3,4,1") == "Yard: 5 rats and cat. [2 on a d2]"
    gm.do("draw pet 2 dice=2,1")
    assert gm["last.drawn"] == ["dog", "cat"]


@pytest.mark.rule("table.random")
def test_a_draw_is_secret_unless_made_public(new):
    gm = new("d6")
    assert [gm.run(line).parts[0].public for line in ("draw omen", "draw omen public")] == [False, True]


@pytest.mark.rule("table.random")
def test_every_shipped_result_can_be_drawn(new):
    gm = new("d6")
    for name, results in gm["house.table.random"].items():
        for face in range(1, len(results) + 1):
            assert "{" not in gm.do(f"draw {name} dice={face}")


@pytest.mark.rule("table.random")
@pytest.mark.parametrize("result", ["{loop}", "{loop}{loop}"])
def test_a_table_that_never_ends_is_refused(new, result):
    assert "mend table.random.loop" in new("d6", f"house table.random.loop={result}").refuses("draw loop")


@pytest.mark.rule("table.strangers")
@pytest.mark.parametrize("core", CORES)
def test_a_stranger_has_a_name_traits_and_a_need_and_can_join(new, core):
    gm = new(core)
    reply = gm.run("stranger")
    name, traits, need = (reply.value[each] for each in ("name", "traits", "need"))
    assert len(name.split()) == len(traits) == 2
    assert need in gm["house.table.strangers.needs"]
    assert not any(part.public for part in reply.parts)
    gm.do(f'stranger join "{name}"')
    assert gm[f'"{name}".traits'][-2:] == traits
    assert need in gm[f'"{name}".notes']
    gm.do(f'hurt "{name}" 1', "undo", "undo")
    assert gm[f'"{name}".need'] == need


@pytest.mark.rule("table.strangers")
def test_strangers_never_share_a_name(new):
    gm = new("d6", "house table.strangers.given-names=Al,Bo table.strangers.family-names=Ray", "add Al")
    assert gm.value("stranger")["name"] == "Bo Ray"
    assert len({gm.value("stranger")["name"] for _ in range(5)}) == 5


@pytest.mark.rule("table.strangers")
def test_what_the_gm_gives_a_stranger_is_kept(new):
    met = new("d6").value('stranger "Old Maud" traits=pilot need="a runway"')
    assert (met["name"], met["traits"], met["need"]) == ("Old Maud", ["pilot"], "a runway")


@pytest.mark.rule("table.shortcuts")
@pytest.mark.parametrize("core", CORES)
def test_a_shortcut_is_one_undo_step(new, core):
    gm = new(core, "shortcut bang noise gunshot; wait 10m; roll d6; roll d8")
    before = gm.state()
    assert "d6: 5. d8: 7." in gm.do("do bang dice=5,7")
    assert (gm["time"], gm["last.total"]) == ("06:10", 7)
    gm.do("undo")
    assert gm.state() == before


@pytest.mark.rule("table.shortcuts")
def test_words_after_the_name_fill_the_blanks_and_stay_words(new):
    gm = new("d6", 'add "Jo; force"', "add Al", 'shortcut hit hurt $1 $2; note "ouch; $1"; note $1 took $2')
    assert gm.do('do hit "Jo; force" 2') == "Jo; force takes 2. [HP 6 → 4] ouch; Jo; force Jo; force took 2"
    gm.do("do hit Jo,Al 1")
    assert (gm["Jo.hp"], gm["Al.hp"]) == (3, 5)
    assert "takes 2 words" in gm.refuses("do hit Al")


@pytest.mark.rule("table.shortcuts")
def test_a_refusal_part_way_undoes_all_of_it(new):
    gm = new("d6", "shortcut bang noise gunshot; hurt Nobody 1")
    assert "bang, at `hurt Nobody 1`" in gm.refuses("do bang")


@pytest.mark.rule("table.shortcuts")
@pytest.mark.parametrize(
    ("before", "line", "named"),
    [
        ([], "shortcut a do a", "cannot run itself (a → a)"),
        (["shortcut a wait 1m", "shortcut b do a"], "shortcut a do b", "(a → b → a)"),
        (['house table.shortcuts.a="do b" table.shortcuts.b="do a"'], "do a", "cannot run itself"),
        ([], "shortcut a do $1", "own name"),
        ([], "shortcut a $1 a", "No command"),
        ([], "shortcut a undo", "`undo` cannot be part"),
        ([], "shortcut a odds do a", "`odds` cannot be part"),
        ([], "shortcut a nosie gunshot", "Did you mean noise?"),
        ([], "shortcut a ;", "table.shortcuts.a"),
        (["shortcut b wait 1m", 'shortcut a house table.shortcuts.b="do a"; do b'], "do a", "cannot change"),
        (["shortcut a " + "roll d6;" * 11], "shortcut b " + "do a;" * 10, "at most 100 commands"),
    ],
)
def test_no_shortcut_runs_for_ever(new, before, line, named):
    assert named in new("d6", *before).refuses(line)


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_each_helper_is_reached_by_keys(new, core):
    gm = new(core, "shortcut bang roll 2d1")
    assert "Oracle: " in gm.press("#", ":", "oracle", "enter")
    assert "needs" in gm.press("@")
    assert "2d1: 2." in gm.press("!", "b")


def test_the_world_pane_makes_and_edits_them(new):
    gm = new("d6", "stranger Maud")
    gm.press("9", "end", "enter", "bang", "tab", "noise gunshot; wait 1m", "enter", "end", "enter")
    assert (gm["noise"], gm["time"]) == (40, "06:01")
    gm.press("9", "end", "up", "a", "meal", "tab", "soup, stew", "enter")
    gm.press("9", "end", "up", "right", "enter", "soup, cold", "enter", "down", "x", "+", "pie", "enter")
    assert gm["house.table.random.meal"] == ["soup, cold", "pie"]
