"""The run."""

import pytest

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of

pytestmark = pytest.mark.rule("d20.run")


@pytest.fixture
def gm(new):
    return new("d6", 'run "The last bus" route=bridge,market,depot deadline=2h')


def test_an_unfinished_run_is_missed_at_the_deadline_and_not_before(gm):
    gm.do("run leg", "wait 1h59m59s")
    assert (gm["run.status"], gm["run.legs-done"]) == ("open", 1)
    assert "missed, with market and depot still ahead" in gm.do("wait 1s")
    assert (gm["run.status"], gm["run.minutes-left"]) == ("missed", 0)
    assert "No run is on" in gm.refuses("run leg")
    gm.do("undo")
    assert gm["run.status"] == "open"


def test_the_last_leg_wins_it_and_stops_its_clock(gm):
    gm.do("run leg dep", "run leg", "wait 45m", "run leg", "wait 1d")
    assert (gm["run.status"], gm["run.minutes-left"]) == ("won", 75)


@pytest.mark.parametrize(("deadline", "minutes"), [("", 420), ("deadline=04:00", 300), ("deadline=23:00", 1440)])
def test_a_deadline_is_dawn_or_the_next_such_time(new, deadline, minutes):
    assert new("d6", "set time=23:00", f"run Bus {deadline}")["run.minutes-left"] == minutes


def test_one_run_at_a_time(gm):
    assert "still on" in gm.refuses("run Insulin")
    gm.do("run abandon")
    assert "lies ahead" in gm.refuses("run Insulin deadline=0m")
    gm.do("run Insulin", "run won")
    assert (gm["run.prize"], gm["run.route"], gm["run.status"]) == ("Insulin", [], "won")


def test_corrections(gm):
    gm.do("set day=5", "set run.minutes-left-=30", "set run.route+=roof")
    assert (gm["run.deadline"], gm["run.legs-left"]) == ("Day 5 07:30", 4)
    gm.do("wait 3h")
    assert "needs time left" in gm.refuses("set run.status=open")
    gm.do("set run.deadline=10m")
    assert (gm["run.status"], gm["run.minutes-left"]) == ("open", 10)


def shown_to_players(gm):
    context = ViewContext(gm.campaign.game(), 78)
    lines = [
        *context.fill(slots.PLAYERS_STATUS),
        *(line for block in context.fill(slots.PLAYERS_BLOCKS) for line in block),
    ]
    return "\n".join(map(text_of, lines))


def test_players_see_it_unless_it_is_secret(gm):
    assert all(words in shown_to_players(gm) for words in ("Run 2h left", "The last bus", "▶ bridge"))
    gm.do("run abandon", "run Vault route=sewer deadline=1h secret")
    assert not any(word in shown_to_players(gm) for word in ("Run", "Vault", "sewer"))
    parts = [part for line in ("set run.route+=stairs", "run leg", "wait 1h") for part in gm.run(line).parts]
    assert [part.text for part in parts if part.public] == ["1h later: it is Day 1 07:00."]


def test_by_keys(new):
    gm = new("d6")
    text = gm.press("2B", "Insulin", "tab", "bridge, roof", "tab", "1h", "enter", "B", "home", "j", "+")
    assert "Run 1h10m left" in text.splitlines()[0] and "✓ bridge" in text
    assert "Run missed" in gm.press("w4").splitlines()[0]
