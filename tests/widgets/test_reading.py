"""What a GM can read off the screen without scrolling, guessing or doing a sum."""

import pytest

TALL = (160, 48)


@pytest.fixture
def siege(new):
    return new("siege", "add Mara", "add Ben", "begin")


def test_a_d10_sheet_is_read_in_brief_and_edited_in_full(new):
    gm = new("d10", "add Mara str=4 dex=3", "gain crowbar by=Mara")
    brief = gm.press("1")
    assert "Str 4  Dex 3" in brief
    assert "crowbar" in brief.partition("Gear")[2].splitlines()[0]
    assert "none" not in brief
    assert "Notes      none" in gm.press("right", "end")
    gm.press("right", "down", "down", "+")
    assert gm["Mara.str"] == 5


def test_a_sheet_that_fits_keeps_its_empty_rows(new, siege):
    assert "Notes      none" in new("d6", "add Mara").press("1")
    assert "Notes      none" in siege.press("1", size=TALL)
    assert "none" not in siege.press("1")


def test_siege_figures_are_named(siege):
    siege.do("set Ben.pe=45 Ben.stress=12 Ben.morale=66")
    assert "PE 45 Stress 12" in siege.press("1")
    wide = siege.press("1", size=TALL)
    assert "Morale 66" in wide
    assert "Actions ●" in wide.splitlines()[0]


def test_a_defence_is_offered_with_its_price(new):
    text = new("d6", "gain twine", "gain scrap-wood").press("6a")
    assert "snare (✓ 1 twine and 1 scrap wood)" in text
    assert "pit (✗ 3 scrap wood and 1 twine)" in text


def test_trust_marks_are_offered_in_words(new):
    assert "+ good  - bad" in new("d6", "group Millers answer=neutral").press("tm")


def test_numbers_in_names_sort_as_numbers(new):
    text = new("d6", "gain item10", "gain item2").press("8")
    assert text.index("item2") < text.index("item10")


def test_a_fight_does_not_repeat_the_party_at_the_side(new):
    gm = new("d6", "add Mara")
    assert "│ Party" in gm.press("2", size=TALL)
    assert "│ Party" not in gm.press("7", size=TALL)


def test_a_tall_clock_goes_to_the_hour_chosen(new):
    gm = new("d6", "timer Radio 150m")
    assert "08:00  Radio" in gm.press("2", size=TALL)
    gm.press("2", "right", "end", "up", "enter", size=TALL)
    assert gm["time"] == "04:00"


def test_a_tall_siege_pane_has_the_breach_table(new):
    text = new("d6", "set security=40").press("6", size=TALL)
    assert "▶ Reinforced" in text
    assert "16 or more  50%" in text


def test_the_set_up_does_not_swallow_the_first_scene(new):
    text = new("siege", "begin", seed=2).press("1")
    assert "the Log has all of it" in text
    assert "An incursion. In broad daylight" in text
    assert "Space decide: An incursion" in text
