"""A session's recap, from play to the file."""

import pytest

from tests.cli.test_shell import gmscreen
from tests.exchange.test_recap import recap
from tests.seat import Seat


def export(gm, *options):
    return gmscreen("export", gm.campaign.path, *options)


@pytest.mark.long
def test_one_session_is_exported_from_the_shell(new):
    gm = new("d6", "session start", "tell Owls", "note Moles", "session end", "session start", "tell Crows")
    first = export(gm, "--format", "markdown", "--session", "1", "--player").stdout
    assert "> Owls." in first and "Crows" not in first and "Moles" not in first
    assert "<h1>Session 2</h1>" in export(gm, "--format", "html", "--session", "last").stdout
    assert "no session '7'" in export(gm, "--format", "html", "--session", "7").stderr
    assert "markdown or html" in export(gm, "--format", "house", "--session", "1").stderr


def test_the_dialog_exports_a_session(new):
    gm = new("d6", "tell Owls")
    seat = Seat(gm, (120, 36))
    seat.press("ctrl+e", "tab", "tab", "1")
    assert "Wrote" in seat.click("export", last=True)
    [path] = gm.campaign.path.parent.glob("*-session-1.html")
    assert "Owls." in path.read_text()


def test_places_people_and_turncoats_are_news(new):
    gm = new("d6", "add Mara", "add Ben", "location Pharmacy", "npc Amos at=Pharmacy", "foe Walker count=3 at=Pharmacy")
    gm.do("away Scouts Mara,Ben to=Pharmacy")
    told = "Mara and Ben reach Pharmacy. The party meets Amos. The party runs into 3 Walkers."
    assert told in recap(gm)
    gm.do("foe Amos")
    assert "Amos turns on the party." in recap(gm)


def test_the_end_of_a_run_is_news(new):
    assert "The run is won" in recap(new("d20", "session start", "run Insulin deadline=2h", "run won"))


def test_reopening_shows_the_open_threads(new):
    screen = new("d6", "tell Owls", "page Plan - [ ] Who cut the fence?", "wait 1m").press()
    assert "Last time: Owls.\n" in screen and "Still open ◆ Who cut the fence?" in screen
