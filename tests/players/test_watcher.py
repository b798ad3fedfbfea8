import sqlite3
import time

import pytest

from gmscreen.views.lines import text_of
from gmscreen_widgets import watcher
from gmscreen_widgets.config import Config
from gmscreen_widgets.players.watcher import TROUBLE, Watcher


@pytest.fixture
def watch(monkeypatch):
    monkeypatch.setattr(watcher, "RETRY_SECONDS", 0)
    return lambda gm: Watcher(gm.campaign.path, lambda: None, Config())


def text(page):
    return "\n".join(map(text_of, page.lines(80, 23)))


def test_it_cannot_write(new, watch):
    gm = new()
    assert watch(gm).campaign.run("add Mara").error
    assert not gm.campaign.refresh()


def test_a_busy_file_keeps_the_picture(new, watch):
    gm = new("d6", "add Mara")
    page = watch(gm)
    before = text(page)
    gm.do("hurt Mara 1")
    holder = sqlite3.connect(gm.campaign.path, isolation_level=None)
    holder.execute("BEGIN EXCLUSIVE")
    assert not page.poll() and text(page) == before
    holder.close()
    assert page.poll() and "5/6" in text(page)
    assert not page.poll()


def test_what_ends_by_the_tables_clock_ends_without_a_ruling(new, watch):
    page = watch(new("d10", "add Mara", "fate earn Mara"))
    assert "locked" in text(page)
    page.campaign.clock = lambda: time.time() + 31 * 60
    assert page.poll() and "locked" not in text(page)


def test_it_takes_up_a_file_that_was_replaced(new, watch):
    first, second = new("d6", "add Mara"), new("d20", "add Rook")
    page = watch(first)
    assert "Mara" in text(page)
    first.campaign.path.unlink()
    assert page.poll() and TROUBLE in text(page) and "Mara" in text(page)
    second.campaign.path.rename(first.campaign.path)
    assert page.poll() and "Rook" in text(page) and TROUBLE not in text(page)


def test_a_bug_is_logged_once_and_never_shown(new, watch, monkeypatch, tmp_path):
    def broken(*_):
        raise ValueError("the butler")

    page = watch(new())
    monkeypatch.setattr(watcher, "screen", broken)
    assert [text(page).strip() for _ in range(3)] == [TROUBLE] * 3
    assert next(tmp_path.rglob("errors.log")).read_text().count("ValueError: the butler") == 1


def test_the_arrows_reach_what_does_not_fit(new, watch):
    page = watch(new("d6", "add " + ",".join(f"P{n}" for n in range(40))))
    before = text(page)
    for key in "down", "pagedown":
        page.key(key)
    assert "P39  " in text(page) and "P39  " not in before
    page.key("escape")
    assert text(page) == before
