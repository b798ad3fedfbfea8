"""Both screens as real processes, on the terminals that SSH gives them."""

import re
import signal
import subprocess
import sys

import pytest

from tests.terminal import GMSCREEN, Terminal

pytestmark = pytest.mark.long

SCREENS = pytest.mark.parametrize("verb", [[], ["watch"]], ids=["gm", "watcher"])
CRASH = """
import sys
from gmscreen.cli import main
from gmscreen_widgets.controls.lines import Lines

def render_lines(self, crop):
    plot = "the " + "butler"
    raise ValueError(plot)

Lines.render_lines = render_lines
sys.exit(main())
"""


def test_the_watcher_is_live_and_silent_about_secrets(new):
    gm = new("d6", "add Mara")
    with Terminal(GMSCREEN, "watch", gm.campaign.path) as watcher:
        watcher.shows("Mara joins")
        gm.do("hurt Mara 2")
        watcher.shows("4/6")
        watcher.read(quiet=0.5)
        gm.do("note the butler", "infect Mara", "foe Lurker secret", "set noise=70")
        assert watcher.read(quiet=0.8) == b""
        before = gm.campaign.path.read_bytes()
        watcher.type("u:hurt Mara 1\rz?p/\x10\x1a\x1c")
        assert watcher.read(quiet=0.5) == b""
        watcher.type("q")
        assert watcher.status() == 0
    assert gm.campaign.path.read_bytes() == before


def test_a_byte_that_is_not_utf8_costs_no_other_key(new):
    gm = new()
    with Terminal(GMSCREEN, gm.campaign.path) as terminal:
        terminal.shows("Day 1")
        terminal.type(b":add In\xe8s\r")
        terminal.shows("In\ufffds joins")
        terminal.type(b"\xff:add Zo\xc3\xab\r")
        terminal.shows("Zoë joins")
        terminal.type("q")
        assert terminal.status() == 0


@SCREENS
def test_a_hang_up_ends_it_though_the_signal_is_ignored(new, verb):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        terminal = Terminal(GMSCREEN, *verb, new().campaign.path)
    finally:
        signal.signal(signal.SIGHUP, before)
    with terminal:
        terminal.shows("Day 1")
        terminal.hang_up()
        assert terminal.process.wait(20) == 1


@SCREENS
def test_without_a_terminal_it_refuses(new, verb):
    done = subprocess.run([GMSCREEN, *verb, new().campaign.path], input="", capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "needs a terminal" in done.stderr


@SCREENS
def test_a_crash_is_one_line_and_the_report_is_private(new, tmp_path, verb):
    with Terminal(sys.executable, "-c", CRASH, *verb, new().campaign.path) as terminal:
        assert terminal.status() == 1
    said = terminal.output.decode()
    assert "butler" not in said and "Traceback" not in said
    assert ("errors.log" in said, "Tell the GM" in said) == (not verb, bool(verb))
    [log] = tmp_path.rglob("errors.log")
    assert "butler" in log.read_text() and log.stat().st_mode & 0o077 == 0


@SCREENS
@pytest.mark.parametrize("env", [{"TERM": "xterm"}, {"NO_COLOR": "1"}], ids=["16 colours", "no colour"])
def test_plain_terminals_get_no_colour_that_they_lack(new, verb, env):
    gm = new("d6", "add Mara", "add Ben", "hurt Ben 5", "fight")
    with Terminal(GMSCREEN, *verb, gm.campaign.path, env=env) as terminal:
        terminal.shows("1/6")
        assert not re.search(rb"[\[;][34]8;[25];", terminal.output)
        if "NO_COLOR" in env:
            cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
            assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}
