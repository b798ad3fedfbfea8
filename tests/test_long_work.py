"""Work that lasts shows its progress, can be cancelled, and keeps the keys that are typed meanwhile."""

from threading import Event

import pytest

from gmscreen.rules.kernel.dice.inputs import Interrupted, RunOptions
from gmscreen_widgets.actions.jobs import Job
from tests.seat import Seat
from tests.terminal import until


@pytest.fixture
def gm(new, monkeypatch):
    monkeypatch.setattr("gmscreen_widgets.actions.jobs.BRIEF_SECONDS", 0)
    return new("d6", "add Mara", "hurt Mara 1", "note one", "note two", "note three")


@pytest.fixture
def go_on(monkeypatch):
    """Each job stops half way, until this is set."""
    going, report = Event(), Job.report

    def stop_half_way(job, done, total):
        report(job, done, total)
        if total and 2 * done >= total:
            until(lambda: going.is_set() or job.cancelled.is_set())
            report(job, done, total)

    monkeypatch.setattr(Job, "report", stop_half_way)
    return going


def half_way(seat, *keys, shows="50%"):
    seat.screen.waits_for_jobs = False
    seat.press(*keys)
    until(lambda: shows in seat.text() and seat.controller.job.seen, seat.text)


def finished(seat):
    seat.screen.waits_for_jobs = True
    return seat.text()


def lines(gm, count):
    gm.campaign.refresh()
    return [ruling.line for ruling in reversed(gm.campaign.rulings(count))]


def test_keys_typed_ahead_of_a_long_wait_come_after_it_in_order(gm):
    seat = Seat(gm)
    seat.press(":wait 10d", "enter", "mzombies", "enter", ":", "escape", ":wait 2d", "enter", "mlast", "enter")
    assert lines(gm, 4) == ["wait 10d", "note zombies", "wait 2d", "note last"]
    assert gm["day"] == 13


def test_pasted_commands_go_on_after_a_long_one(gm):
    seat = Seat(gm)
    seat.do(lambda: seat.controller.rulings.run_all(["wait 10d", "note after"]))
    assert lines(gm, 2) == ["wait 10d", "note after"]


@pytest.mark.parametrize("line", ["wait 10d", "strike 2"])
def test_cancelling_changes_nothing_and_drops_the_keys_typed_after(gm, go_on, line):
    seat, before = Seat(gm), gm.campaign.position
    half_way(seat, f":{line}", "enter", "mtoo soon", "enter")
    seat.click("cancel")
    assert "Cancelled: nothing has changed" in finished(seat)
    gm.campaign.refresh()
    assert gm.campaign.position == before
    assert (gm["day"], gm["Mara.hp"]) == (1, 5)


def test_a_long_strike_still_shows_its_preview_and_asks(gm):
    seat = Seat(gm)
    assert "No. 2 is struck" in seat.press(":strike 2", "enter")
    assert gm["Mara.hp"] == 5
    seat.press("y")
    assert gm["Mara.hp"] == 6


def test_the_screen_can_be_resized_and_hidden_meanwhile(gm, go_on):
    seat = Seat(gm)
    half_way(seat, ":wait 10d", "enter")
    assert "50%" in seat.resize(100, 30)
    assert "wait 10d" not in seat.press("z")
    go_on.set()
    until(seat.controller.job.outcome.done)
    assert seat.app.screen.has_class("-curtain")
    seat.press("z")
    assert "Day 11" in finished(seat)


def test_an_import_is_cancelled(gm, go_on, tmp_path):
    notes = tmp_path / "notes"
    notes.mkdir()
    for name in "Amos", "Bea":
        (notes / f"{name}.md").write_text("Met on the road.")
    seat = Seat(gm, pane="world")
    seat.press("ctrl+o")
    seat.paste(str(notes))
    go_on.set()
    assert "2 pages" in seat.press("enter")
    go_on.clear()
    half_way(seat, "enter", shows="75%")
    seat.press("escape")
    assert "Cancelled" in finished(seat)
    assert gm["pages"] == []


def test_a_cancelled_export_leaves_no_file_and_the_next_writes_it(gm, go_on):
    seat, folder = Seat(gm), gm.campaign.path.parent
    half_way(seat, "ctrl+e", "enter")
    seat.press("escape")
    finished(seat)
    assert not list(folder.glob("*.html"))
    go_on.set()
    assert "Wrote" in seat.press("enter")
    [diary] = folder.glob("*.html")
    assert "three" in diary.read_text(encoding="utf-8")


def test_whatever_rolls_dice_can_be_interrupted(gm):
    def interrupt(done, total):
        raise Interrupted

    before = gm.campaign.position
    with pytest.raises(Interrupted):
        gm.campaign.run("check Mara", RunOptions(progress=interrupt))
    assert gm.campaign.position == before


def test_a_wait_that_would_take_too_long_is_refused_before_it_begins(new):
    gm = new("d6", "add " + ",".join(f"Survivor-{number}" for number in range(100)))
    steps = []
    reply = gm.campaign.run("wait 1101d", RunOptions(progress=lambda done, total: steps.append(done)))
    assert "With 100 survivors, one wait is at most 1,100 days" in reply.error
    assert not steps


def test_a_preview_does_not_work_through_a_long_wait(gm, monkeypatch):
    assert gm.campaign.preview("wait 10d").parts
    monkeypatch.setattr("gmscreen.campaign.campaign.PREVIEW_SECONDS", 0)
    assert not gm.campaign.preview("wait 10d").parts
    assert "forward" in gm.campaign.preview("wait -1h").error
    assert gm["day"] == 1


def test_a_long_paste_shows_what_is_left_and_can_be_stopped(new, monkeypatch):
    monkeypatch.setattr("gmscreen_widgets.actions.rulings.BRIEF_SECONDS", 0)
    monkeypatch.setattr("gmscreen_widgets.actions.rulings.DRAWING_SECONDS", 3600)
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    seat.paste("hurt Mara 1\nhurt Mara 2\nnoise gunshot")
    assert "2 to go" in seat.press("enter")
    screen = seat.press("escape")
    assert "These have not run" in screen and "hurt Mara 2" in screen
    assert gm["Mara.hp"] == 5


def test_keys_typed_during_a_long_paste_come_after_it(new, monkeypatch):
    monkeypatch.setattr("gmscreen_widgets.actions.rulings.BRIEF_SECONDS", 0)
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    seat.paste("note one\nnote two\nnote three")
    seat.press("enter", "n", "g")
    while seat.controller.rulings.in_a_long_paste:
        seat.text()
    seat.poll()
    assert [each.line for each in gm.campaign.rulings(4)] == ["noise gunshot", "note three", "note two", "note one"]
