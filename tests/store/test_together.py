"""Two GMs, and a file that is not always free. The screen polls only when told to, so that no test waits on a clock."""

import sqlite3
import time
from contextlib import closing, contextmanager
from threading import current_thread, main_thread

import pytest

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.dice.inputs import RunOptions
from gmscreen.store.database import Busy
from gmscreen.views.kit import editing
from gmscreen.views.rows import Action
from gmscreen_widgets.actions import connection
from tests.seat import Seat


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(connection, "FIRST_BACKUP_SECONDS", 1000)
    monkeypatch.setattr(connection, "NOTICE_SECONDS", 1000)


@contextmanager
def held(gm, how="IMMEDIATE"):
    with closing(sqlite3.connect(gm.campaign.path, isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


def test_a_change_shows_with_its_author_and_disturbs_nothing(new, join):
    gm = new("d6", "add Mara", "add Ben", "add Cy")
    gm.campaign.clock = lambda: 0  # A new minute is a change too.
    seat, sam = Seat(gm), join(gm)
    seat.press("j", ":hurt Ben")
    sam.do("remove Mara", "hurt Cy 2")
    text = seat.poll()
    assert "sam: Cy takes 2" in text and ":hurt Ben" in text
    assert gm.campaign.game().name_of(seat.panes.selected) == "Ben"
    seat.press(" 1", "enter")
    assert (sam["Ben.hp"], sam["Cy.hp"]) == (5, 4)
    assert "by sam" in seat.press("0", "j")
    assert seat.text() == seat.poll()


def test_a_row_that_someone_else_puts_on_top_does_not_take_the_selection(new, join):
    gm = new("d6", "add Mara", "add Ben", "remove Mara")
    seat = Seat(gm)
    seat.text()
    join(gm, "gm").do("undo")
    assert "Mara" in seat.poll() and gm.campaign.game().name_of(seat.panes.selected) == "Ben"


def test_effects_happen_once_however_many_screens_are_open(new, join):
    gm = new("d6", "add Mara", "timer bomb 10m")
    seats = [Seat(join(gm)) for _ in range(3)]
    gm.do("wait 1h")
    revision = gm.campaign.position.revision
    assert all("07:00" in seat.poll() for seat in seats)
    assert not gm.campaign.refresh() and gm.campaign.position.revision == revision


@pytest.mark.rule("table.undo")
def test_undo_asks_about_someone_elses_ruling(new, join):
    gm = new("d6", "add Mara", "hurt Mara 1")
    sam, seat = join(gm), Seat(gm)
    sam.do("hurt Mara 2")
    seat.poll()
    assert "sam's ruling no. 3: hurt Mara 2" in gm.refuses("undo")
    assert "Undo sam's ruling no. 3? hurt Mara 2" in seat.press("u") and "sam: Mara takes 2" in seat.text()
    assert "Left as it is" in seat.press("enter") and gm["Mara.hp"] == 3
    assert "Undone, sam's ruling no. 3: hurt Mara 2" in seat.press("u", "y")
    assert "Undone: hurt Mara 1" in seat.press("u") and gm["Mara.hp"] == 6
    assert "Undone" in sam.do("undo answer=yes")


def test_reroll_asks_about_someone_elses_ruling(new, join):
    gm = new("d6", "add Mara")
    join(gm).do("roll d1000 dice=777")
    gm.campaign.refresh()
    assert "sam's ruling no. 2: roll d1000" in gm.refuses("reroll")
    assert gm.campaign.run("reroll", RunOptions(asks=True)).need.prompt.startswith("Replace sam's ruling no. 2?")
    assert "777" not in gm.do("reroll answer=yes")
    assert "no longer applies" not in join(gm, "kim").do("amend 1 add Ben")


def test_another_gms_note_leaves_the_redo_as_it_was(new, join):
    gm = new("d6", "add Mara", "hurt Mara 1", "roll d1000", "reroll", "hurt Mara 2")
    rolled = gm["last.total"]
    gm.do("undo", "undo", "undo", "undo")
    join(gm).do("note the cook", "tell Smoke")
    assert gm["Mara.hp"] == 6
    gm.do("redo", "redo", "redo", "redo")
    assert (gm["Mara.hp"], gm["last.total"]) == (3, rolled)
    lines = [ruling.line for ruling in gm.campaign.rulings(9) if not ruling.replaced]
    assert lines == ["hurt Mara 2", "roll d1000", "hurt Mara 1", "tell Smoke", "note the cook", "add Mara"]


def test_a_ruling_that_ends_another_gms_redo_says_so(new, join):
    gm = new("d6", "add Mara", "hurt Mara 1", "undo")
    assert "can no longer be redone: hurt Mara 1" in join(gm).do("hurt Mara 2")
    gm.campaign.refresh()
    assert "nothing to redo" in gm.refuses("redo")


def test_a_redo_never_reveals_the_note_that_took_its_number(new, join):
    gm = new("d6", "note the cook", "reveal ruling 1", "undo", "undo")
    assert "can no longer be redone: reveal ruling 1" in join(gm).do("note the butler")
    gm.do("redo")
    assert "nothing to redo" in gm.refuses("redo")


def test_an_answer_is_not_taken_for_a_question_that_has_changed(new, join):
    gm = new("d6", "add Mara")
    sam, seat = join(gm), Seat(gm)
    sam.do("hurt Mara 1")
    seat.press("u")
    sam.do("hurt Mara 2")
    text = seat.press("y")
    assert "the question has changed" in text and "no. 3? hurt Mara 2" in text and gm["Mara.hp"] == 3
    sam.do("undo", "undo")
    assert "no longer arises" in seat.press("y") and gm["Mara.hp"] == 6


def test_an_answer_and_the_tables_dice_hold_through_an_unrelated_change(new, join):
    gm = new("d6", "add Mara", "hurt Mara 1", "house table.dice=players")
    sam, seat = join(gm), Seat(gm)
    seat.press(":check Mara", "enter", "6")
    sam.do("hurt Mara 2")
    seat.press("5")
    assert [step.value for step in gm.campaign.rulings(1)[0].steps] == [6, 5] and gm["Mara.hp"] == 3
    sam.do("note one")
    seat.press("u")
    sam.do("note two", "undo")
    assert "Undone, sam's" in seat.press("y")


@pytest.mark.parametrize("polled", [False, True])
def test_an_edit_never_overwrites_a_newer_value(new, join, polled):
    gm = new("d6", "add Mara", "add Ben")
    sam, seat = join(gm), Seat(gm)
    seat.do(lambda: seat.controller.act(editing("Mara.hp", 6)[0]))
    sam.do("hurt Mara 3")
    if polled:
        seat.poll()
    assert "changed Mara's hp (now 3)" in seat.press("5", "enter") and sam["Mara.hp"] == 3
    sam.do("hurt Ben 1", "rename Ben Benji")
    seat.press("enter")
    assert sam["Mara.hp"] == 5


def test_a_form_never_overwrites_a_newer_value(new, join):
    gm = new("d6", "add Mara", "group Millers")
    sam, seat = join(gm), Seat(gm)
    seat.do(lambda: seat.controller.act(Action("", "", "trust Millers", "form")))
    sam.do("trust Millers +")
    assert "changed Millers's good (now 1)" in seat.press("+", "enter") and sam["Millers.good"] == 1


@pytest.mark.sweep
@pytest.mark.parametrize("how", ["IMMEDIATE", "EXCLUSIVE"])
def test_keys_typed_ahead_of_a_busy_file_go_where_they_would_have(new, how):
    keys = [":hurt Mara 1", "enter", ":check Mara", "enter", "6", "5", ":oops", "escape", "0", "j", "x", "y", "2"]
    free, busy = (new("d6", "add Mara", "house table.dice=players") for _ in range(2))
    expected = Seat(free).press(*keys)
    seat = Seat(busy)
    with held(busy, how):
        seat.do(seat.controller.warm)
        seat.press(*keys)
        seat.poll()
        assert busy.campaign.position.head == 2
    assert seat.poll().partition("\n")[2] == expected.partition("\n")[2]
    assert busy.state() == free.state() and busy.campaign.position.head == 5
    assert "add Mara" in seat.controller.rulings.history


def test_the_screen_goes_on_while_a_ruling_waits(new, monkeypatch):
    monkeypatch.setattr(connection, "NOTICE_SECONDS", 0)
    gm = new("d6", "add Mara", "house table.dice=players")
    seat = Seat(gm)
    with held(gm):
        assert "Roll 2d6" in seat.press(":check Mara", "enter")
        assert "Waiting for another program" in seat.press("6", "5")
        seat.press("2")
        assert seat.panes.pane.name == "clock"
        assert "Waiting" not in seat.press("z") and "shows the screen again" in seat.text()
        assert "2 keys kept" in seat.press("z", "hm")
        assert "Given up" in seat.press("escape")
    seat.poll()
    assert gm.campaign.position.head == 2


def test_a_pane_that_cannot_be_read_waits_and_can_be_left(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    with held(gm, "EXCLUSIVE"):
        assert "Waiting for another program" in seat.press("0")
        assert "Waiting" not in seat.press("3")
        seat.press("0")
    assert "no. 1, by gm" in seat.poll()


def test_a_page_that_is_saved_behind_the_players_view_leaves_that_in_place(new, monkeypatch):
    monkeypatch.setattr(connection, "NOTICE_SECONDS", 0)
    gm = new("d6", "add Mara")
    seat = Seat(gm, pane="world")
    seat.press("ctrl+n", "Plot", "enter", "The butler did it.")
    with held(gm):
        seat.press("ctrl+s")
        assert "shows the screen again" in seat.press("z")
    text = seat.poll()
    assert gm["pages"] == ["Plot"]
    assert "shows the screen again" in text and "butler" not in text
    assert "? keys" in seat.press("z") and seat.app.screen is seat.controller.screen


@pytest.mark.parametrize(
    ("how", "keys"), [("IMMEDIATE", (":strike 2", "enter")), ("EXCLUSIVE", (":find butler", "enter"))]
)
def test_a_dialog_that_waited_for_the_file_does_not_open_over_the_players_view(new, monkeypatch, how, keys):
    monkeypatch.setattr(connection, "NOTICE_SECONDS", 0)
    gm = new("d6", "add Mara", "note The butler did it")
    seat = Seat(gm)
    with held(gm, how):
        seat.press(*keys)
        assert "shows the screen again" in seat.press("z")
    assert "butler" not in seat.poll()
    seat.press("z")
    assert "butler" in seat.poll()


def test_keys_that_waited_for_the_file_do_not_close_the_players_view(new, monkeypatch):
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    with held(gm):
        seat.press(":hurt Mara 1", "enter", ":note zombies", "enter")
        monkeypatch.setattr(connection, "NOTICE_SECONDS", 0)
        seat.press("z")
    assert "shows the screen again" in seat.poll()
    seat.press("z")
    assert "zombies" in seat.poll() and gm["Mara.hp"] == 5


def test_opening_a_busy_file_waits_only_as_long_as_it_is_told(new):
    gm = new("d6")
    with held(gm, "EXCLUSIVE"), pytest.raises(Busy, match="held by another program"):
        Campaign.open(gm.campaign.path, patience=0.01)


def test_warming_up_takes_no_lock_and_leaves_no_trace(new):
    gm = new("d6", "add Mara")
    before = gm.state(), gm.campaign.position
    gm.campaign.database.patience = 0
    with held(gm, "EXCLUSIVE"):
        gm.campaign.warm()
    assert (gm.state(), gm.campaign.position) == before


def test_a_file_that_is_moved_away_is_told_and_not_written(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    seat.text()
    moved = gm.campaign.path.rename(gm.campaign.path.with_name("moved.db"))
    assert "has been moved" in " ".join(seat.press(":hurt Mara 1", "enter").split())
    moved.rename(gm.campaign.path)
    seat.press("enter")
    assert gm["Mara.hp"] == 5


def test_the_screen_backs_up_off_its_loop(new, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_BACKUP_SECONDS", 0)
    threads = []
    monkeypatch.setattr(Campaign, "back_up_changes", lambda *_: threads.append(current_thread()))
    seat = Seat(new("d6", "add Mara"))
    seat.text()
    assert not threads
    seat.poll(), seat.poll()
    while not threads:
        time.sleep(0.01)
    assert len(threads) == 1 and threads[0] is not main_thread()


def test_a_refused_key_leaves_the_next_keys_alone(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm)
    assert "nothing to redo.  : edits it" in seat.press("U")
    assert ":redo" in seat.press(":")
    assert "edits it" not in seat.press("escape", "U", "hm1", "enter") and gm["Mara.hp"] == 5
    assert ":hurt Nobody 1" in seat.press(":hurt Nobody 1", "enter")


def test_a_bug_in_a_command_leaves_the_screen_running_and_the_campaign_unchanged(new, monkeypatch, tmp_path):
    gm = new("d6", "add Mara")
    seat, before = Seat(gm), gm.state()
    seat.screen.faults_expected = True
    with monkeypatch.context() as patch:
        patch.setattr(Game, "say", lambda *_, **__: {}["the twist"])
        text = seat.press(":hurt Mara 1", "enter")
    assert "A fault in gmscreen" in text and "the twist" not in text and gm.state() == before
    details = tmp_path / "home/state/gmscreen/errors.log"
    assert "KeyError: 'the twist'" in details.read_text() and details.stat().st_mode & 0o777 == 0o600
    assert "Mara takes 1" in seat.press("enter")
