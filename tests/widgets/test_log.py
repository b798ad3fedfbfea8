"""The Log's filters, and the line about last time."""

import pytest

from gmscreen.rules.kernel import DAY


@pytest.fixture
def gm(new):
    lines = ["add Mara", "add Ben", "hurt Mara 1 nettles", "note owls", "dawn", "hurt Ben 1 wasps", "hurt Mara 2 glass"]
    return new("d6", *lines, "note crows")


def listed(screen):
    """The words that tell the rulings apart, as far as the Log's list shows them."""
    rows = " ".join(row.split("│")[1] for row in screen.splitlines() if "│" in row)
    return {word for word in ("nettles", "owls", "wasps", "glass", "crows") if word in rows}


def test_by_person(gm):
    screen = gm.press("0Pm", size=(110, 30))
    assert "Only Mara" in screen
    assert listed(screen) == {"nettles", "glass"}


def test_by_day_and_from_day_to_day(gm):
    assert listed(gm.press("0D1", size=(110, 30))) == {"nettles", "owls"}
    assert listed(gm.press("0D1]", size=(110, 30))) == {"wasps", "glass", "crows"}
    assert listed(gm.press("0[[", size=(110, 30))) == {"nettles", "owls"}


def test_a_day_has_its_own_night(new):
    gm = new("d6", "add Mara", "night answer=siege", "note crows")
    first = gm.press("0D1")
    assert "›19:00 " in first and "horde" in first
    assert listed(first) == set()
    assert "›19:00 " in gm.press("0D1Ks")


def test_by_kind_offers_only_kinds_that_are_there(gm):
    assert "Trust" not in gm.press("0K").split("which kind?")[1]
    assert listed(gm.press("0Km", size=(110, 30))) == {"owls", "crows"}


def test_filters_combine_and_clear(gm):
    assert listed(gm.press("0PmD2", size=(110, 30))) == {"glass"}
    assert listed(gm.press("0PmD2P*", size=(110, 30))) == {"wasps", "glass", "crows"}
    assert "No ruling is like that" in gm.press("0PbKm")
    assert len(listed(gm.press("0PbKmC", size=(110, 30)))) == 5


def test_reopening_recalls_the_last_evening_until_the_first_ruling(new):
    gm = new("d6")
    now = gm.campaign.clock()
    for days_ago, lines in (14, ["add Mara", "add Ben", "add Ida", "kill Ida"]), (7, ["kill Ben", "note owls"]):
        gm.campaign.clock = lambda days_ago=days_ago: now - days_ago * DAY
        gm.do(*lines)
    gm.campaign.clock = lambda: now
    screen = gm.press()
    assert " Last time, 7 days ago: Ben dies.\n▌ ◆ owls" in screen
    assert "Last time" not in gm.press(":roll d6", "enter")
    assert "Last time" not in new("d6").press()
