"""What works in every pane."""

import pytest

from tests.seat import Seat


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben")


def test_one_key_rulings_undo_redo_and_repeat(gm):
    gm.press("8", "hb2", "enter", ".", "uuU")
    assert gm["Ben.hp"] == 4


def test_several_targets_are_marked_with_space(gm):
    gm.press("h", "space", "b", "enter", "1", "enter")
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 5)


def test_a_refusal_keeps_the_line(gm):
    text = gm.press(":hurt Marra 2", "enter")
    assert ":hurt Marra 2" in text and "Did you mean Mara?" in text


def test_completion_history_and_odds(gm):
    gm.press(":hur", "tab", "b", "tab", "1", "enter")
    assert "70% success" in gm.press(":", "up", "enter", ":check mara adv")
    assert gm["Ben.hp"] == 4


def test_table_dice(gm):
    gm.do("dice all")
    assert "cannot show 7" in gm.press("cm7")
    before = gm.state()
    gm.press("cm1", "escape")
    assert gm.state() == before
    gm.press("r", "d10+d20", "enter", "0", "17", "enter")
    assert gm["last.total"] == 27
    gm.press("cm6", "space")
    assert gm["last.dice"][0] == 6
    gm.press("cmf")
    assert gm["last.outcome"] == "failure"


def test_the_palette_and_help(gm):
    gm.press("p", "segm", "enter", "Bridge", "tab", "6", "enter")
    assert gm["Bridge.size"] == 6
    text = gm.press("?")
    assert "set aside" in text and "redo" in text


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["[/]", "[@click=app.quit]x", "美咲", 'Jo "Tank", Jr.', "a=b"])
def test_any_name_is_shown_as_typed_and_can_be_ruled_on(new, name):
    gm = new()
    text = gm.press("a", name, "enter", "h", "enter", "1", "enter", "right", "-")
    assert f"{name}'s HP is now 4." in text


@pytest.mark.sweep
@pytest.mark.parametrize("size", [(20, 6), (1, 1), (300, 90)])
def test_any_terminal_size_works(gm, size):
    gm.press(*"1234567890", "?", "escape", "p", "escape", "1a", "escape", "hm1", "enter", size=size)
    assert gm["Mara.hp"] == 5


@pytest.mark.long
def test_escape_folds_a_long_ruling_until_the_next(new):
    seat = Seat(new("d6", "add Mara"))
    note = ":note " + "a long way round " * 16 + "to the end"
    assert "to the end" in seat.press(note, "enter")
    assert "to the end" not in seat.press("escape")
    assert "to the end" in seat.press("escape")
    assert "to the end" in seat.press("escape", note, "enter")


def test_words_to_read_aloud_are_shown_whole_before_the_bookkeeping(new):
    gm = new("siege", "begin name=Ana companions=Ben:son,Cy:friend")
    opening = max((part.text for part in gm.campaign.rulings(1)[0].parts), key=len)
    foot = " ".join(row.strip("▌ ") for row in Seat(gm, (120, 36)).rows() if row.startswith("▌"))
    assert len(opening) > 120 and opening in foot


def test_a_ruling_that_asks_says_that_it_is_not_final_and_escape_says_that_it_did_not_happen(new):
    gm = new("d6", "add Mara", "add Ben", "gain rope by=Mara")
    seat = Seat(gm)
    screen = seat.press("K")
    assert "Mara dies" in screen and "final once you answer" in screen
    assert "none of that has happened" in seat.press("escape")
    assert gm["Mara.status"] == "ok"
