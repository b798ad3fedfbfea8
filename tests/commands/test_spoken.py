"""Lines as a GM says them."""

import pytest


@pytest.fixture
def gm(new):
    return new("d6", "add Mara,Ben", 'add "Mary Ann"', "foe Walker count=3 hp=4")


@pytest.mark.parametrize("time", ["1h 30m", "90 minutes", "1 hour 30 min", "1h 30m secret"])
def test_a_length_of_time_may_have_spaces(gm, time):
    gm.do(f"wait {time}")
    assert gm["time"] == "07:30"


@pytest.mark.parametrize("line", ["rest 8h Mara", "rest Mara 8h", "rest Mara 8 hours", "rest 8 hours Mara"])
def test_sleepers_come_before_or_after_the_time(gm, line):
    gm.do("hurt party 3", line)
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 3)


def test_a_list_may_have_spaces_after_its_commas(gm):
    gm.do("hurt Mara, Ben 2 glass, then nails", "add Ida traits=doctor, strong", "roll 2d6 dice=4, 5")
    assert (gm["Ben.hp"], gm["Ida.traits"], gm["last.total"]) == (4, ["doctor", "strong"], 9)


def test_a_closing_list_of_names_needs_no_commas(gm):
    gm.do("away Scouts Mara Ben")
    assert gm["Mara.team"] == gm["Ben.team"] == "Scouts"


def test_a_whole_name_needs_no_quotes(gm):
    gm.do("hurt Mary Ann 2", "hurt Walker 2 3", "attack Mara Walker 3 dice=6,6")
    assert [gm[f"{name}.hp"] for name in ("mary-ann", "walker-1", "walker-2", "walker-3")] == [4, 4, 1, 3]


def test_a_number_that_is_needed_is_no_part_of_a_name(gm):
    assert "could be" in gm.refuses("hurt Walker 2")


def test_an_exact_name_takes_no_more_words(new):
    gm = new("d6", 'add Mary,Ann,"Mary Ann"', "attack Mary Ann dice=6,6")
    assert (gm["Ann.hp"], gm["mary-ann.hp"]) == (5, 6)


@pytest.mark.parametrize("edge", ["advantage", "disadvantage"])
def test_a_flag_may_be_spelt_out(gm, edge):
    gm.do(f"check Mara {edge}")
    assert gm["last.edge"] == edge


def test_a_position_skips_what_is_optional(new):
    gm = new("d6", "skirmish start", "place zombie 5, 6")
    assert gm["Z1.at"] == [5, 6]


def test_a_new_name_is_read_as_any_name_is(gm):
    assert "empty" in gm.refuses('set Mara.name="  "')
    gm.do('set Mara.name=" Mara   Lou "')
    assert gm["mara-lou.name"] == "Mara Lou"
