"""The page editor and its drafts, pasting in the World pane, and importing."""

import stat
import sys

import pytest

from gmscreen.campaign import Campaign
from gmscreen.home import drafts_folder
from gmscreen.rules.notebook.editing import saving
from gmscreen.rules.notebook.pages import page_titled, text_of
from tests.driver import Driver
from tests.seat import Seat
from tests.terminal import GMSCREEN, Terminal, until

ROOMY = (120, 36)
CTRL_O, CTRL_S = "\x0f", "\x13"


@pytest.fixture
def gm(new):
    gm = new("d6", "add Mara")
    gm.do(saving(gm.campaign.game(), "Plan", "One.\n\nTwo.\n\nThree.\n", ""))
    return gm


def text(gm, title):
    gm.campaign.refresh()
    game = gm.campaign.game()
    return text_of(game, page_titled(game, title))


@pytest.mark.parametrize("size", [(80, 23), ROOMY])
def test_a_new_page_is_written_with_completed_links(gm, size):
    gm.do('npc "Brother Amos"')
    seat = Seat(gm, size, "world")
    assert "Tab complete" in seat.press("ctrl+n", "Ferry", "enter", "Ask [[am")
    assert "›Ferry" in seat.press("tab", " and [[ma", "enter", ".", "enter", "Soon.", "ctrl+s")
    assert text(gm, "Ferry") == "Ask [[Brother Amos]] and [[Mara]].\nSoon.\n"
    assert list(drafts_folder().iterdir()) == []
    seat.press("u")
    assert gm["pages"] == ["Plan"]


def test_a_title_that_is_taken_is_refused_and_the_text_stays(gm):
    screen = Seat(gm, ROOMY, "world").press("ctrl+n", "plan", "enter", "Mine.", "ctrl+s")
    assert "already a page called" in screen
    assert "Mine." in screen


def test_escape_keeps_a_private_draft_until_it_is_dropped(gm):
    seat = Seat(gm, ROOMY, "world")
    assert "your draft is kept" in seat.press("W", "Four.", "escape")
    assert "Four." not in text(gm, "Plan")
    assert all(not stat.S_IMODE(path.stat().st_mode) & 0o077 for path in drafts_folder().rglob("*"))
    assert "Four." in seat.press("W")
    assert "Four." in seat.press("escape", "W")
    assert "Four." not in seat.press("ctrl+r", "escape", "W")
    assert list(drafts_folder().iterdir()) == []


@pytest.mark.parametrize("theirs", ["First.\n\nTwo.\n\nThree.\n", "Something else."])
def test_two_edits_are_both_kept(gm, theirs):
    seat = Seat(gm, ROOMY, "world")
    seat.press("W", "backspace", " Four.")
    other = Driver(Campaign.open(gm.campaign.path))
    game = other.campaign.game()
    other.do(saving(game, "Plan", theirs, page_titled(game, "Plan").text_key))
    other.campaign.close()
    seat.press("ctrl+s")
    everything = "".join(text(gm, title) for title in gm["pages"])
    assert "Three. Four." in everything
    assert theirs.split("\n")[0] in everything


@pytest.mark.long
def test_a_draft_survives_a_dropped_link(gm):
    with Terminal(GMSCREEN, gm.campaign.path) as terminal:
        terminal.shows("Mara")
        terminal.type("9WHalf a thou")
        terminal.shows("Half a thou")
        until(lambda: any("Half a thou" in path.read_text() for path in drafts_folder().rglob("*.md")))
        terminal.hang_up()
        terminal.process.wait(30)
    assert "the draft that you did not save" in Seat(gm, ROOMY, "world").press("W")
    Seat(gm, ROOMY, "world").press("W", "ght.", "ctrl+s")
    assert text(gm, "Plan").endswith("Half a thought.")


@pytest.mark.long
def test_the_gms_own_editor_gets_every_key_and_gives_the_screen_back(gm, tmp_path):
    script = tmp_path / "editor.py"
    script.write_text(
        "import os, sys\n"
        "print('mode', oct(os.stat(sys.argv[1]).st_mode)[-3:], 'round', len(open(sys.argv[1]).readlines()))\n"
        "open(sys.argv[1], 'a').write(input() + '\\n')\n"
    )
    with Terminal(GMSCREEN, gm.campaign.path, env={"VISUAL": f"{sys.executable} {script}"}) as terminal:
        terminal.shows("Mara")
        for keys, lines, words in (("9E", 5, "From outside"), ("W" + CTRL_O, 6, "And again")):
            terminal.type(keys)
            terminal.shows(f"mode 600 round {lines}")
            terminal.read(quiet=0.3)
            terminal.type(words + "\r")
            until(lambda words=words: terminal.read() is not None and words in text(gm, "Plan"))
            terminal.shows("Saved Plan")
        terminal.type("q")
        assert terminal.status() == 0
    assert text(gm, "Plan").endswith("Three.\nFrom outside\nAnd again\n")


@pytest.mark.long
def test_an_editor_that_cannot_start_is_named(gm):
    with Terminal(GMSCREEN, gm.campaign.path, env={"VISUAL": "no-such-editor"}) as terminal:
        terminal.shows("Mara")
        terminal.type("9WKept" + CTRL_O)
        terminal.shows("no-such-editor, cannot be started")
        terminal.type(CTRL_S)
        terminal.shows("Saved Plan")
    assert text(gm, "Plan").endswith("Kept")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("pasted", "die", "result"),
    [
        ("- Rope\n- Candles\n- A map", 2, "Candles"),
        ("rope\ncandles\na map", 3, "a map"),
        ("1-3 Rope\n4-5 Candles\n6 A map", 5, "Candles"),
        ("d8\tFind\r\n1-7\tRope\r\n8\tA map", 7, "Rope"),
        ("| d4 | Find |\n|-|-|\n| 1-3 | Rope |\n| 4 | A map |", 4, "A map"),
    ],
)
def test_a_pasted_list_or_table_becomes_a_random_table(gm, pasted, die, result):
    seat = Seat(gm, pane="world")
    assert "This will be a random table" in seat.paste(pasted)
    assert gm["pages"] == ["Plan"]
    seat.press("Finds", "enter")
    assert gm.value(f"draw Finds dice={die}")["drawn"] == [result]


def test_a_pasted_table_with_a_gap_is_not_guessed_at(gm):
    assert "Not a random table yet" in Seat(gm, pane="world").paste("1-2 Rope\n5-6 Candles")


def test_pasted_paragraphs_become_a_page_and_commands_stay_commands(gm):
    seat = Seat(gm, pane="world")
    prose = "Night falls on the mill.\n\nTell them that the wheel still turns.\n"
    assert "This will be a page" in seat.paste(prose)
    seat.press("Mill", "enter")
    assert text(gm, "Mill") == prose
    assert "nothing has run yet" in seat.paste("hurt Mara 1\nnoise smash")


def shown(seat, wanted):
    until(lambda: wanted in seat.text(), seat.text)
    return seat.text()


@pytest.fixture
def notes(tmp_path):
    folder = tmp_path / "my notes"
    folder.mkdir()
    (folder / "Amos.md").write_text("---\ntype: npc\n---\nA preacher.")
    (folder / "Finds.md").write_text("| d6 | Find |\n|-|-|\n| 1-2 | Rope |\n| 5-6 | Map |")
    return folder


def test_an_import_is_previewed_with_its_faults(gm, notes):
    seat = Seat(gm, pane="world")
    seat.press("ctrl+o")
    seat.paste(f"{notes}x")
    seat.press("enter")
    until(lambda: "Enter preview" in seat.text())
    seat.press("end", "backspace", "enter")
    preview = shown(seat, "Nothing has changed yet")
    assert "2 pages" in preview
    assert "Finds.md, line" in preview
    assert gm["pages"] == ["Plan"]
    seat.press("enter")
    until(lambda: "Import notes" not in seat.text())
    assert gm["pages"] == ["Amos", "Finds", "Plan"]
    seat.press("u")
    assert gm["pages"] == ["Plan"]
