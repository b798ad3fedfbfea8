import os
import shutil
import sqlite3
import time
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO, TextIOWrapper

import pytest

from gmscreen.campaign import Campaign
from gmscreen.cli import do, restore
from gmscreen.rules.kernel import Refusal
from gmscreen.store.backups import back_up, back_up_hourly, backups, folder_of, position_of
from gmscreen.store.rescue import LARGEST_HELD
from tests.driver import Driver
from tests.terminal import GMSCREEN, Terminal, until

NOON = time.mktime((2020, 3, 1, 12, 0, 0, 0, 0, -1))
HOUR, DAY = 3600, 86400


def restoring(path, number=None):
    return restore.run(Namespace(file=path, number=number))


def hp_in(path):
    with closing(Campaign.open(path, read_only=True)) as campaign:
        return Driver(campaign)["Mara.hp"]


def test_at_most_hourly_and_only_after_a_change(new):
    gm = new("d6", "add Mara")
    path = gm.campaign.path
    assert hp_in(back_up_hourly(path, NOON)) == 6
    assert not back_up_hourly(path, NOON + 2 * HOUR)
    gm.do("hurt Mara 1")
    assert not back_up_hourly(path, NOON + HOUR - 1)
    assert hp_in(back_up_hourly(path, NOON + HOUR)) == 5


@pytest.mark.parametrize(("mode", "folder_mode"), [(0o600, 0o700), (0o660, 0o770)])
def test_a_backup_is_as_private_as_the_campaign(new, mode, folder_mode):
    path = new("d6", "add Mara").campaign.path
    path.chmod(mode)
    umask = os.umask(0)
    try:
        copy = back_up(path, NOON)
    finally:
        os.umask(umask)
    assert (copy.stat().st_mode & 0o777, copy.parent.stat().st_mode & 0o777) == (mode, folder_mode)
    assert list(copy.parent.iterdir()) == [copy]


def test_the_last_ten_are_kept_and_one_for_each_of_the_last_ten_days_played(new):
    gm = new("d6", "add Mara")
    path = gm.campaign.path
    special = back_up(path, NOON - DAY, "before-restore")
    for week in range(12):
        for hour in range(3):
            gm.do("note on we go")
            back_up_hourly(path, NOON + week * 7 * DAY + hour * HOUR)
    kept = {divmod(round(each.made.timestamp() - NOON) // HOUR, 7 * 24) for each in backups(path) if not each.occasion}
    assert kept == {(week, hour) for week in (9, 10, 11) for hour in range(3)} | {(week, 2) for week in range(2, 9)}
    assert special.exists()


def test_a_damaged_campaign_does_not_push_out_good_backups(new):
    gm = new("d6", "add Mara")
    path = gm.campaign.path
    [page] = gm.campaign.database.driver.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tags'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * gm.campaign.database.pragma("page_size"))
        file.write(b"\xff" * 100)
    with pytest.raises(Refusal, match="is damaged"):
        back_up_hourly(path, NOON)
    assert not list(folder_of(path).iterdir())


def test_do_backs_up_after_a_change_and_says_if_it_cannot(new, capsys):
    def doing(line):
        return do.run(Namespace(file=path, commands=[line], json=False, keep_going=False))

    path = new("d6", "add Mara").campaign.path
    assert doing("get Mara.hp") == 0 and not folder_of(path).exists()
    folder_of(path).touch()
    assert doing("hurt Mara 1") == 0 and "the rulings are saved, but there is no backup" in capsys.readouterr().err
    folder_of(path).unlink()
    assert doing("hurt Mara 1") == 0 and hp_in(backups(path)[0].path) == 4


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_do_reads_a_script_with_any_line_ending(new, monkeypatch, ending):
    gm = new("d6")
    script = ending.join(["\ufeff# The first night", "add Mara", "hurt Mara 2"])
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(script.encode())))
    assert do.run(Namespace(file=gm.campaign.path, commands=[], json=False, keep_going=False)) == 0
    assert gm["Mara.hp"] == 4


def test_restoring_keeps_the_present_and_open_screens_follow(new, capsys):
    gm = new("d6", "add Mara", "hurt Mara 1")
    path, then = gm.campaign.path, gm.state()
    back_up(path, NOON)
    gm.do("hurt Mara 2", "add Ben", "wait 1h", "noise gunshot", "strike 2")
    now = gm.state()
    restoring(path)
    assert "1  2020-03-01 12:00  Day 1 06:00, 2 rulings" in capsys.readouterr().out
    restoring(path, 1)
    assert gm.campaign.refresh() and gm.state() == then
    gm.do("undo")
    assert gm["Mara.hp"] == 6
    restoring(path, 1)
    assert gm.campaign.refresh() and gm.state() == now
    gm.do("undo")
    assert gm["Mara.hp"] == 3 and len(backups(path)) == 3


@pytest.mark.parametrize("fate", ["damaged", "missing", "newer"])
def test_restoring_over_a_file_that_cannot_be_read(new, capsys, fate):
    gm = new("d6", "add Mara", "hurt Mara 1")
    path = gm.campaign.path
    back_up(path, NOON)
    gm.campaign.close()
    if fate == "newer":
        with closing(sqlite3.connect(path)) as other:
            other.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(path.read_bytes()[:9000])
    present = path.read_bytes()
    if fate == "missing":
        path.unlink()
    restoring(path, 1)
    assert hp_in(path) == 5 and path.stat().st_mode & 0o777 == 0o600
    assert fate == "missing" or backups(path)[0].path.read_bytes() == present
    restoring(path)
    assert ("cannot be read  (before restore)" in capsys.readouterr().out) == (fate != "missing")


def test_a_restore_that_cannot_be_done_changes_nothing(new):
    path = new("d6", "add Mara").campaign.path
    before = path.read_bytes()
    with pytest.raises(Refusal, match="no backup of"):
        restoring(path)
    copy = back_up(path, NOON)
    copy.write_bytes(copy.read_bytes()[:9000])
    for number, cause in (0, "choose from 1 to 1"), (1, "is damaged"):
        with pytest.raises(Refusal, match=cause):
            restoring(path, number)
    assert path.read_bytes() == before


def test_a_new_campaign_leaves_the_backups_of_a_deleted_one_alone(new, capsys):
    first = new("d6", "add Mara").campaign
    theirs = back_up_hourly(first.path, NOON)
    first.close()
    first.path.unlink()
    gm = Driver.new(first.path, "d6")
    for day in range(12):
        gm.do("note on we go")
        assert back_up_hourly(first.path, NOON + 1 + day * DAY)
    gm.campaign.close()
    assert hp_in(theirs) == 6
    restoring(first.path)
    marked = ["another campaign" in line for line in capsys.readouterr().out.splitlines()[:-1]]
    assert marked == [False] * 10 + [True]


def test_older_backups_follow_the_campaigns_permissions(new):
    path = new("d6", "add Mara").campaign.path
    older = back_up(path, NOON)
    path.chmod(0o660)
    back_up(path, NOON + HOUR)
    assert older.stat().st_mode & 0o777 == 0o660


def test_a_backup_and_then_its_name_are_synced(new, monkeypatch):
    path, synced = new("d6", "add Mara").campaign.path, []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle).st_ino))
    copy = back_up(path, NOON)
    assert synced[-2:] == [copy.stat().st_ino, copy.parent.stat().st_ino]


def test_leaving_backs_up_the_end_of_the_evening_once(new):
    gm = new("d6", "add Mara")
    back_up_hourly(gm.campaign.path, time.time())
    gm.do("hurt Mara 1")
    assert gm.campaign.back_up_changes() == gm.campaign.back_up_changes() == ""
    assert [hp_in(each.path) for each in backups(gm.campaign.path)] == [5, 6]


def test_a_hang_up_in_the_middle_of_a_ruling_backs_up_what_was_committed(new):
    gm = new("d6", "add Mara", "hurt Mara 1")
    with gm.campaign.changing(saves=True), ThreadPoolExecutor() as other_thread:
        gm.campaign.database.driver.execute("UPDATE campaign SET head = 0")
        assert other_thread.submit(gm.campaign.back_up_changes).result() == ""
        gm.campaign.database.driver.execute("UPDATE campaign SET head = 2")
    [backup] = backups(gm.campaign.path)
    assert hp_in(backup.path) == 5 and position_of(backup.path).head == 2


@pytest.mark.long
@pytest.mark.parametrize("fate", ["overwritten", "deleted"])
def test_a_large_campaign_is_rescued_in_the_screens_first_second(new, fate):
    gm, other = new("d6", "add Mara"), new("d6").campaign.path
    path = gm.campaign.path
    with gm.campaign.database.transaction(writes=True):
        while gm.campaign.database.pragma("page_count") * gm.campaign.database.pragma("page_size") <= LARGEST_HELD:
            gm.do(f"note {'The rain goes on. ' * 200}")
    with Terminal(GMSCREEN, path) as screen:
        screen.shows("Mara")
        screen.type(":hurt Mara 1\r")
        screen.shows("takes 1")
        if fate == "overwritten":
            shutil.copyfile(other, path)
        else:
            path.unlink()
        screen.shows("kept")
        [rescued] = until(lambda: [each.path for each in backups(path) if each.occasion == "rescued"])
    assert hp_in(rescued) == 5
