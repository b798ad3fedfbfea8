import pytest

from gmscreen.commands.parsing.completion import complete


@pytest.fixture
def gm(new):
    return new("d6", 'add "Mary Ann" hp=8', "add Marco,O'Brien,Inès", 'add "Mrs. Pruitt"', "group Millers")


@pytest.mark.parametrize("name", ["mary-ann", "MARY_ANN", '"mary ann"', "mary", "“Mary Ann”"])
def test_names_as_people_type_them(gm, name):
    gm.do(f"HURT {name} 1")
    assert gm['"Mary Ann".hp'] == 7


def test_accents_apostrophes_and_dots(gm):
    gm.do("hurt ines,o’brien,mrs 2")
    assert [gm[path] for path in ("INES.hp", "O'Brien.hp", '"Mrs. Pruitt.hp"')] == [4, 4, 4]


def test_an_exact_name_wins_over_a_longer_one(gm):
    gm.do("add Marc", "hurt marc 1")
    assert (gm["Marc.hp"], gm["Marco.hp"]) == (5, 6)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("hurt mar 1", "Mary Ann or Marco"),
        ("hurt Marko 1", "Did you mean Marco?"),
        ("hrut Marco 1", "Did you mean hurt"),
        ("hurt Marco", "needs AMOUNT"),
        ("hurt Marco 1.5", "whole number"),
        ("hurt Marco -1", "from 0"),
        ("check Marco avd", "Did you mean adv?"),
        ("check Marco abuot=x", "Did you mean about?"),
        ('add "Jo', "never closed"),
        ("add Jo Ann", "Quote a name"),
        ("add noise", "cannot be a name"),
        ("add Force", "NAME"),
        ("add " + "x" * 81, "80"),
        ("note " + "x" * 10_000, "10,000"),
        ("rename Marco ines", "already"),
        ("set Marco.name=ines", "already"),
        ("set Marco.hp=7", "max-hp"),
        ("set Marco.hp=lots", "must be a number"),
        ("set Marco.hpp=1", "Did you mean hp?"),
        ("set Marco.down=true", "worked out"),
        ("set Marco.team=x", "own command"),
        ("set Millers.trust=fond", "'hostile', 'neutral' or 'trusted'"),
        ("set security=101", "0 to 100"),
        ("set noise=30 Nobody.hp=1", "Nobody"),
        ("get last.outcome", "outcome"),
        ("house siege.round-dwon=true", "siege.round-down"),
        ("house d6.hit-points=0", "d6.hit-points"),
        ("redo", "nothing to redo"),
    ],
)
def test_bad_input_names_its_cause(gm, line, said):
    message = gm.refuses(line)
    assert said in message and "\n" not in message


def test_free_text_is_kept_as_typed(gm):
    assert gm.do('note the "secret" door, dice=4 force; it\'s "open') == 'the "secret" door, dice=4 force; it\'s "open'


def test_nothing_that_a_terminal_obeys_gets_in(gm):
    gm.do('add "Jo\x1b[31m\u202e\x02"')
    assert gm["Jo.name"] == "Jo[31m"


def test_the_log_follows_a_rename(gm):
    gm.do("hurt Marco 1", "rename Marco Polo", "undo", "undo", "redo", "redo")
    [_, hurt] = gm.campaign.rulings(2)
    assert hurt.parts[0].shown(gm.campaign.game().name_of).startswith("Polo takes 1")


def test_things_of_two_kinds_can_share_a_name(gm):
    gm.do("project Marco need=2", "set Marco.need=4")
    assert (gm["Marco.hp"], gm["Marco.need"]) == (6, 4)
    assert "project:Marco" in gm.refuses("remove Marco")
    gm.do("remove project:Marco")


@pytest.mark.rule("table.corrections")
def test_set_edits_lists_and_sets_off_no_rule(gm):
    gm.do("set Marco.traits=quick,strong Marco.traits+=doctor Marco.traits-=QUICK noise=70 noise-=5")
    assert (gm["Marco.traits"], gm["noise"], gm["scene"]) == (["strong", "doctor"], 65, [])


@pytest.mark.rule("table.house")
def test_a_house_rule_holds_for_one_campaign(new):
    gm = new("d6", "house d6.hit-points=10 table.loud.chainsaw=35", "add Mara", "noise chainsaw")
    assert (gm["Mara.hp"], gm["noise"], new("d6", "add Mara")["Mara.hp"]) == (10, 35, 6)
    gm.do("house d6.hit-points=default")
    assert gm["house.d6.hit-points"] == 6


@pytest.mark.rule("table.undo")
def test_questions_and_refusals_are_no_undo_step_and_a_new_ruling_ends_redo(gm):
    gm.do("hurt Marco 1", "get noise", "odds check Marco")
    gm.refuses("hurt Nobody 1")
    assert "hurt Marco 1" in gm.do("undo")
    gm.do("wait 1m")
    assert "nothing to redo" in gm.refuses("redo")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("hur", "hurt"),
        ("fight e", "end"),
        ("hurt mary", '"Mary Ann"'),
        ("hurt Marco,i", "Marco,Inès"),
        ("check Marco ab", "about="),
        ("group X trust=h", "trust=hostile"),
        ("set Marco.max", "Marco.max-hp"),
        ("odds check Marc", "Marco"),
        ("house siege.round", "siege.round-down="),
    ],
)
def test_completion(gm, typed, offered):
    assert offered in complete(gm.campaign.game(), typed).words


def test_a_name_means_whoever_has_it_now(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 1", "rename Mara Ida", "rename Ben Mara", "hurt Mara 2")
    assert (gm["Ida.hp"], gm["Mara.hp"]) == (5, 4)
    gm.do("undo", "undo", "undo")
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 6)
    gm.refuses("set Ben.name=Joy Joy.hp=99")
    assert "Joy" in gm.refuses("hurt Joy 1")
    gm.campaign.preview("remove Ben")
    gm.do("hurt Ben 1", "remove Mara")
    assert "Mara" in gm.refuses("hurt Mara 1")


def test_undo_goes_back_to_what_stood_and_not_to_what_was_undone(new):
    gm = new("d6", "add Mara", "hurt Mara 1", "hurt Mara 2", "undo", "hurt Mara 3", "undo")
    assert gm["Mara.hp"] == 5
