"""A session's recap, from play to the file."""

from tests.cli.test_shell import gmscreen
from tests.seat import Seat


def export(gm, *options):
    return gmscreen("export", gm.campaign.path, *options)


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
