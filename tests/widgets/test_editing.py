"""Changing a value where it stands."""

import pytest

TO_TRAITS = ("1", "right", "down", "down")


def test_an_edit_names_the_value_in_words(new):
    gm = new("d6", "add Mara traits=strong")
    assert "Mara's HP: 6" in gm.press("1", "right", "enter")
    assert "Mara's traits: strong" in gm.press(*TO_TRAITS, "enter")
    assert "Mara's notes" in gm.press("1", "right", "end", "enter")


def test_an_edit_that_sets_no_value_is_named_by_its_key(new):
    assert "Rename: Mara" in new("d6", "add Mara").press("1", "R")


def test_x_on_a_row_of_the_sheet_leaves_the_survivor(new):
    gm = new("d6", "add Mara traits=strong", "add Ben")
    gm.press(*TO_TRAITS, "x")
    assert gm["Mara.traits"] == ["strong"]


@pytest.mark.parametrize(("keys", "said"), [(("1", "x"), "Removed Mara"), ((*TO_TRAITS, "v"), "hidden")])
def test_the_survivor_keeps_their_other_keys(new, keys, said):
    assert said in new("d6", "add Mara traits=strong", "add Ben").press(*keys)
