"""The GM's screen as a real process, with the bytes that real terminals and slow links send."""

import random
import signal

import pytest

from gmscreen.campaign import Campaign
from gmscreen.store.backups import backups
from tests.driver import Driver
from tests.terminal import GMSCREEN, Terminal, until

pytestmark = pytest.mark.long

ESC = "\x1b"


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben")


@pytest.fixture
def terminal(gm):
    with Terminal(GMSCREEN, gm.campaign.path) as terminal:
        terminal.shows("Ben joins")
        yield terminal


def lines_of(gm, terminal):
    terminal.read()
    gm.campaign.refresh()
    return [ruling.line for ruling in reversed(gm.campaign.rulings(50))][2:]


@pytest.mark.parametrize("verb", [[], ["watch"]], ids=["gm", "watcher"])
def test_any_size_at_any_moment_repaints(gm, verb):
    sizes = random.Random(1)
    with Terminal(GMSCREEN, *verb, gm.campaign.path, size=(100, 30)) as terminal:
        terminal.shows("Mara")
        for keys in ("", "1a", ESC + "?", ESC + "=", ESC + ESC + ":hurt", ESC + "z", "z"):
            terminal.type(keys)
            for size in (90, 26), (1, 1), (sizes.randint(2, 200), sizes.randint(2, 60)):
                terminal.resize(*size)
                terminal.read(quiet=0.03)
        terminal.resize(90, 26)
        gm.do("tell The end")
        terminal.shows("The end")
        assert "fault" not in terminal.text
        terminal.type("q")
        assert terminal.status() == 0


def test_escape_always_cancels(gm, terminal):
    terminal.type("n")
    terminal.shows("explosion")
    terminal.type(f"{ESC}e")
    terminal.type(f"hm3{ESC}\r")
    terminal.type(f"1aJoy{ESC}\r{ESC}{ESC}:hurt Ben 1{ESC}[D{ESC}[C{ESC}mdone\r")
    until(lambda: "note done" in lines_of(gm, terminal), lambda: terminal.text)
    assert [line for line in lines_of(gm, terminal) if line != "calm"] == ["note done"]


def test_an_arrow_that_arrives_in_two_pieces_is_still_an_arrow(gm, terminal):
    terminal.type(f"1{ESC}")
    terminal.type("[Bh\r1\r")
    terminal.shows("Ben takes 1")


@pytest.mark.parametrize("enter", ["\n", f"{ESC}OM"], ids=["tmux", "application mode"])
def test_the_keypads_enter_is_enter(gm, terminal, enter):
    terminal.type(f"hm3{enter}1aJoy{enter}")
    until(lambda: "add Joy" in lines_of(gm, terminal), lambda: terminal.text)
    assert lines_of(gm, terminal) == ["hurt Mara 3", "add Joy"]


def test_the_terminal_is_not_asked_to_report_a_bare_ctrl_or_shift(gm, terminal):
    assert not any(request in terminal.output for request in (b"\x1b[>1u", b"\x1b[>25u", b"\x1b[=")), terminal.output[
        :300
    ]
    terminal.type("6as\x06")
    until(lambda: lines_of(gm, terminal) == ["deploy snare force"], lambda: terminal.text)
    terminal.type("?")
    terminal.shows("Every pane")
    terminal.type("?")
    until(lambda: "Every pane" not in terminal.text, lambda: terminal.text)


def test_keys_typed_ahead_arrive_in_order_through_panes_and_dialogs(gm, terminal):
    one_round = "8:gain rope\r1aJoy {n}x\x7f\t7\tquick\r3ng/noise" + ESC + "hb1\r?uU"
    terminal.type("".join(one_round.format(n=n) for n in range(4)) + "mdone\r")
    until(lambda: "note done" in lines_of(gm, terminal), lambda: terminal.text)
    rounds = (["gain rope", f'add "Joy {n}" hp=7 traits=quick', "noise gunshot", "hurt Ben 1"] for n in range(4))
    assert lines_of(gm, terminal) == [*(line for each in rounds for line in each), "note done"]


def test_nothing_is_sent_while_nothing_happens(terminal):
    for keys in "", ":hurt", ESC + "1a":
        terminal.type(keys)
        terminal.read(quiet=1)
        assert terminal.read(quiet=0.7) == b""


@pytest.mark.parametrize("leave", ["quit", "hang up", "terminate"])
def test_the_end_of_an_evening_is_backed_up_and_the_place_is_kept(gm, terminal, leave):
    terminal.type("hm3\r0")
    terminal.shows("The ruling")
    if leave == "quit":
        terminal.type("q")
    elif leave == "hang up":
        terminal.hang_up()
    else:
        terminal.process.send_signal(signal.SIGTERM)
    terminal.process.wait(20) if leave == "hang up" else terminal.status()
    gm.campaign.refresh()
    assert backups(gm.campaign.path)[0].revision == gm.campaign.position.revision
    with Terminal(GMSCREEN, gm.campaign.path) as again:
        again.shows("The ruling")


def test_a_file_that_is_deleted_under_the_screen_is_rescued(gm, terminal):
    terminal.type("hm3\r")
    terminal.shows("Mara takes 3")
    gm.campaign.path.unlink()
    terminal.shows("removed")
    terminal.type("q")
    terminal.status()
    rescued = Driver(Campaign.open(backups(gm.campaign.path)[0].path))
    assert rescued["Mara.hp"] == 3
