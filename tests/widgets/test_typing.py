"""Pasting, longer texts, exports, and keys that must not slip."""

import pytest

from gmscreen.commands.parsing.pasted import as_commands
from gmscreen.views.lines import text_of
from gmscreen_widgets.questions.choice import Choice
from tests.seat import Seat


@pytest.fixture
def gm(new):
    return new("d6", "add Mara traits=scout", "add Ben", "trauma Mara guilt about=helping")


@pytest.fixture
def seat(gm):
    return Seat(gm)


@pytest.mark.parametrize("opened", ["", ":"])
def test_pasted_commands_are_shown_and_then_run_one_by_one(gm, seat, opened):
    seat.press(opened)
    text = seat.paste("hurt Mara 1\r\n\r\nhurt Ben 2\r\n")
    assert "nothing has run yet" in text and "hurt Ben 2" in text and gm["Mara.hp"] == 6
    seat.press("enter")
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 4)


def test_pasted_commands_go_on_after_a_question_and_stop_at_a_refusal(gm, seat):
    gm.do("dice all")
    seat.paste("check Mara\nhurt Mara 1\nhurt Nobody 1\nhurt Ben 1")
    text = seat.press("enter", "56")
    assert "These have not run" in text and "hurt Nobody 1" in text and "hurt Ben 1" in text
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 6)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("rope", "gain rope"),
        ("- 3 canned beans", 'gain "canned beans" 3'),
        ("* [ ] bullets x12", "gain bullets 12"),
        ("2. 2x flares", "gain flares 2"),
        ("water: 1,200", "gain water 1200"),
        ("fuel\t2.5", "gain fuel 2.5"),
        ("• bandages (4)", "gain bandages 4"),
        ("9mm rounds", 'gain "9mm rounds"'),
        ("- heal kit", 'gain "heal kit"'),
    ],
)
def test_a_pasted_list_becomes_items(gm, line, command):
    assert as_commands(gm.campaign.game(), [line, "nails", "twine"])[0] == command


def test_lines_pasted_into_a_field_are_all_kept(gm, seat):
    seat.press("a", "Joy", "tab", "tab")
    seat.paste("- quick\n- strong\x1b[31m\n")
    seat.press("enter", "m")
    seat.paste("The first line.\nThe second.")
    seat.press("enter")
    assert gm["Joy.traits"] == ["quick", "strong[31m"]
    assert gm.campaign.rulings(1)[0].line == "note The first line. The second."


def test_one_key_gives_a_check_its_edge_and_shows_what_may_apply(gm, seat):
    text = seat.press("c")
    assert "+ scout" in text and "- guilt (helping)" in text and "56% success" in text
    assert "33% success" in seat.press("-")
    seat.press("m")
    assert gm["last.edge"] == "disadvantage"
    gm.do("foe Walker hp=9")
    seat.press("i+", "enter")
    assert gm["last.edge"] == "advantage"


def test_the_siege_key_asks_before_it_moves_the_clock(gm, seat):
    assert "Move the clock 13h on to 19:00" in seat.press("s")
    seat.press("s", "s", "enter")
    assert gm["time"] == "06:00"
    seat.press(":wait until 19:00", "enter", "s")
    assert gm["siege.horde"]


def test_a_shortcut_asks_for_its_words(gm, seat):
    gm.do("shortcut graze hurt $1 $2")
    assert "which word?" in seat.press("!g")
    seat.press("Ben", "enter", "2", "enter")
    assert (gm["Ben.hp"], gm["Mara.hp"]) == (4, 6)


def test_a_form_shows_the_command_that_it_will_run_and_no_field_without_a_use(gm, seat):
    text = seat.press("a", "Joy Okafor", "tab", "7")
    assert ':add "Joy Okafor" hp=7' in text
    seat.press("enter")
    assert gm.campaign.rulings(1)[0].line == 'add "Joy Okafor" hp=7'
    assert "Team" not in seat.press("p", "noise", "enter")


@pytest.mark.sweep
@pytest.mark.parametrize("keys", [(), ("n",), ("?",), ("=",)])
def test_z_hides_everything(seat, keys):
    before = seat.press(":note the butler", "enter", *keys)
    assert "butler" not in seat.press("z", "0", "escape")
    assert seat.press("z") == before


@pytest.mark.sweep
@pytest.mark.parametrize("keys", [(":note the butler",), ("a", "butler"), ("/", "butler")])
def test_in_a_text_field_z_is_typed_and_another_key_hides(seat, keys):
    assert "butlerz" in seat.press(*keys, "z")
    assert "butler" not in seat.press("ctrl+g")
    assert "butlerzy" in seat.press("ctrl+g", "y")


def test_exports_are_made_from_the_screen(gm, seat):
    gm.do("note the butler")
    assert "Wrote" in seat.press("ctrl+e", "enter")
    seat.press("ctrl+e", "markdown", "up", "space", "enter")
    whole, public = (gm.campaign.path.with_name(f"campaign-0-{end}") for end in ("diary.html", "players-diary.md"))
    assert "the butler" in whole.read_text() and whole.stat().st_mode & 0o077 == 0
    assert "Mara" in public.read_text() and "butler" not in public.read_text()
    assert "is there already" in " ".join(seat.press("ctrl+e", "tab", str(whole), "enter").replace("│", "").split())


def test_numbered_choices_are_offered_with_their_whole_price():
    tactic = "Climb to the roof, and hurl down slates and chimney pots (stops 1d3, 8 PE, 10% to be hit, noise +15)"
    question = Choice("What does Ana do?", {"wait": "nothing more"} | dict.fromkeys("1234", tactic), print)
    shown = " ".join(text_of(button.spans) for row in question.rows(78) for button in row)
    assert " ".join(shown.split()).count(tactic) == 4
