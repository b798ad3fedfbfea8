import sqlite3
import time
from contextlib import ExitStack

import pytest

from gmscreen_widgets.players import players_screen, watcher
from gmscreen_widgets.players.watcher import TROUBLE
from tests.players.television import Television


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setattr(watcher, "RETRY_SECONDS", 0)
    with ExitStack() as televisions:
        yield lambda *arguments: televisions.enter_context(Television(*arguments))


def test_it_cannot_write(new, watch):
    gm = new()
    assert watch(gm).watcher.campaign.run("add Mara").error
    assert not gm.campaign.refresh()


def test_a_busy_file_keeps_the_picture(new, watch):
    gm = new("d6", "add Mara")
    television = watch(gm)
    before = television.text()
    gm.do("hurt Mara 1")
    holder = sqlite3.connect(gm.campaign.path, isolation_level=None)
    holder.execute("BEGIN EXCLUSIVE")
    assert television.text() == before
    holder.close()
    assert "5/6" in television.text()


def test_what_ends_by_the_tables_clock_ends_without_a_ruling(new, watch):
    television = watch(new("d10", "add Mara", "fate earn Mara"))
    assert "locked" in television.text()
    television.watcher.campaign.clock = lambda: time.time() + 31 * 60
    assert "locked" not in television.text()


def test_it_takes_up_a_file_that_was_replaced(new, watch):
    first, second = new("d6", "add Mara"), new("d20", "add Rook")
    television = watch(first)
    assert "Mara" in television.text()
    first.campaign.path.unlink()
    assert TROUBLE in television.text() and "Mara" in television.text()
    second.campaign.path.rename(first.campaign.path)
    assert "Rook" in television.text() and TROUBLE not in television.text()


def test_a_bug_is_logged_once_and_never_shown(new, watch, monkeypatch, tmp_path):
    def broken(*_):
        raise ValueError("the butler")

    monkeypatch.setattr(players_screen, "players_cards", broken)
    television = watch(new())
    assert [television.text().strip() for _ in range(3)] == [TROUBLE] * 3
    assert next(tmp_path.rglob("errors.log")).read_text().count("ValueError: the butler") == 1


def test_the_arrows_reach_what_does_not_fit(new, watch):
    television = watch(new("d6", "add " + ",".join(f"P{n}" for n in range(40))))
    before = television.text()
    assert "P39  " in television.press("down", "pagedown", "pagedown") and "P39  " not in before
    assert television.press("escape") == before


def test_the_story_is_in_headlines_and_scrolling_shows_the_arithmetic(new, watch):
    television = watch(new("d6", "roll 2d6+3 dice=4,5"))
    assert "2d6+3: 12." in television.text() and "= 12" not in television.text()
    assert "= 12" in television.press("down")
