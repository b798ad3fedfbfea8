import pytest

from gmscreen.commands.completion import complete


@pytest.fixture
def table(new):
    return new("d6", 'add "Mary Ann" hp=8', "add Marco,O'Brien,Inès", 'add "Mrs. Pruitt"', "group Millers")


@pytest.mark.parametrize("name", ["mary-ann", "MARY_ANN", '"mary ann"', "mary", "“Mary Ann”"])
def test_names_as_people_type_them(table, name):
    table.do(f"HURT {name} 1")
    assert table['"Mary Ann".hp'] == 7


def test_accents_apostrophes_and_dots(table):
    table.do("hurt ines,o’brien,mrs 2")
    assert [table[path] for path in ("INES.hp", "O'Brien.hp", '"Mrs. Pruitt.hp"')] == [4, 4, 4]


def test_an_exact_name_wins_over_a_longer_one(table):
    table.do("add Marc", "hurt marc 1")
    assert (table["Marc.hp"], table["Marco.hp"]) == (5, 6)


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
def test_bad_input_names_its_cause(table, line, said):
    message = table.refuses(line)
    assert said in message and "\n" not in message


def test_free_text_is_kept_as_typed(table):
    assert (
        table.do('note the "secret" door, dice=4 force; it\'s "open') == 'the "secret" door, dice=4 force; it\'s "open'
    )


def test_nothing_that_a_terminal_obeys_gets_in(table):
    table.do('add "Jo\x1b[31m\u202e\x02"')
    assert table["Jo.name"] == "Jo[31m"


def test_the_log_follows_a_rename(table):
    table.do("hurt Marco 1", "rename Marco Polo", "undo", "undo", "redo", "redo")
    [_, hurt] = table.campaign.rulings(2)
    assert hurt.parts[0].shown(table.campaign.look().name_of).startswith("Polo takes 1")


def test_things_of_two_kinds_can_share_a_name(table):
    table.do("project Marco need=2", "set Marco.need=4")
    assert (table["Marco.hp"], table["Marco.need"]) == (6, 4)
    assert "project:Marco" in table.refuses("remove Marco")
    table.do("remove project:Marco")


@pytest.mark.rule("table.corrections")
def test_set_edits_lists_and_sets_off_no_rule(table):
    table.do("set Marco.traits=quick,strong Marco.traits+=doctor Marco.traits-=QUICK noise=70 noise-=5")
    assert (table["Marco.traits"], table["noise"], table["scene"]) == (["strong", "doctor"], 65, [])


@pytest.mark.rule("table.house")
def test_a_house_rule_holds_for_one_campaign(new):
    table = new("d6", "house d6.hit-points=10 table.loud.chainsaw=35", "add Mara", "noise chainsaw")
    assert (table["Mara.hp"], table["noise"], new("d6", "add Mara")["Mara.hp"]) == (10, 35, 6)
    table.do("house d6.hit-points=default")
    assert table["house.d6.hit-points"] == 6


@pytest.mark.rule("table.undo")
def test_questions_and_refusals_are_no_undo_step_and_a_new_ruling_ends_redo(table):
    table.do("hurt Marco 1", "get noise", "odds check Marco")
    table.refuses("hurt Nobody 1")
    assert "hurt Marco 1" in table.do("undo")
    table.do("wait 1m")
    assert "nothing to redo" in table.refuses("redo")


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
def test_completion(table, typed, offered):
    assert offered in complete(table.campaign.look(), typed).words
