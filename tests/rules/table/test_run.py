"""The run."""

import pytest

from gmscreen.views.lines import text_of
from gmscreen.views.slots import Look

pytestmark = pytest.mark.rule("d20.run")


@pytest.fixture
def table(new):
    return new("d6", 'run "The last bus" route=bridge,market,depot deadline=2h')


def test_an_unfinished_run_is_missed_at_the_deadline_and_not_before(table):
    table.do("run leg", "wait 1h59m59s")
    assert (table["run.status"], table["run.legs-done"]) == ("open", 1)
    assert "missed, with market and depot still ahead" in table.do("wait 1s")
    assert (table["run.status"], table["run.minutes-left"]) == ("missed", 0)
    assert "No run is on" in table.refuses("run leg")
    table.do("undo")
    assert table["run.status"] == "open"


def test_the_last_leg_wins_it_and_stops_its_clock(table):
    table.do("run leg dep", "run leg", "wait 45m", "run leg", "wait 1d")
    assert (table["run.status"], table["run.minutes-left"]) == ("won", 75)


@pytest.mark.parametrize(("deadline", "minutes"), [("", 420), ("deadline=04:00", 300), ("deadline=23:00", 1440)])
def test_a_deadline_is_dawn_or_the_next_such_time(new, deadline, minutes):
    assert new("d6", "set time=23:00", f"run Bus {deadline}")["run.minutes-left"] == minutes


def test_one_run_at_a_time(table):
    assert "still on" in table.refuses("run Insulin")
    table.do("run abandon")
    assert "lies ahead" in table.refuses("run Insulin deadline=0m")
    table.do("run Insulin", "run won")
    assert (table["run.prize"], table["run.route"], table["run.status"]) == ("Insulin", [], "won")


def test_corrections(table):
    table.do("set day=5", "set run.minutes-left-=30", "set run.route+=roof")
    assert (table["run.deadline"], table["run.legs-left"]) == ("Day 5 07:30", 4)
    table.do("wait 3h")
    assert "needs time left" in table.refuses("set run.status=open")
    table.do("set run.deadline=10m")
    assert (table["run.status"], table["run.minutes-left"]) == ("open", 10)


def shown_to_players(table):
    look = Look(table.campaign.look(), 78)
    lines = [*look.fill("players.status"), *(line for block in look.fill("players.blocks") for line in block)]
    return "\n".join(map(text_of, lines))


def test_players_see_it_unless_it_is_secret(table):
    assert all(words in shown_to_players(table) for words in ("Run 2h left", "The last bus", "▶ bridge"))
    table.do("run abandon", "run Vault route=sewer deadline=1h secret")
    assert not any(word in shown_to_players(table) for word in ("Run", "Vault", "sewer"))
    parts = [part for line in ("set run.route+=stairs", "run leg", "wait 1h") for part in table.run(line).parts]
    assert [part.text for part in parts if part.public] == ["1h later: it is Day 1 07:00."]


def test_by_keys(new):
    table = new("d6")
    text = table.press("2B", "Insulin", "tab", "bridge, roof", "tab", "1h", "enter", "B", "home", "j", "+")
    assert "Run 1h10m left" in text.splitlines()[0] and "✓ bridge" in text
    assert "Run missed" in table.press("w4").splitlines()[0]
