import os
import resource
import sqlite3
import subprocess
from argparse import Namespace
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath
from random import Random
from tempfile import TemporaryDirectory

import pytest

from gmscreen.campaign import Campaign
from gmscreen.cli import export
from gmscreen.rules.kernel import Refusal
from gmscreen.store.backups import back_up, backups
from gmscreen.store.database import file_uri
from gmscreen.store.restoring import restore
from tests.driver import Driver
from tests.store import crowd
from tests.store.lines import ROUNDS

NOBODY = 65534


@pytest.mark.long
def test_processes_writing_at_once_lose_nothing(tmp_path):
    assert crowd.all_at_once(tmp_path / "game.db", processes=3, changes=40) == (120, 120)


@pytest.mark.long
def test_a_kill_loses_no_confirmed_ruling_and_leaves_none_half_applied(tmp_path):
    confirmed, _ = crowd.killed_at_random(tmp_path / "game.db", kills=3)
    assert confirmed >= 3


def test_a_reader_is_the_first_to_come_after_a_kill(new, tmp_path):
    gm = new("d6", "add Mara")
    driver, path, copy = gm.campaign.database.driver, gm.campaign.path, tmp_path / "killed.db"
    driver.executescript(
        "PRAGMA synchronous = FULL; PRAGMA cache_size = 1; BEGIN; UPDATE records SET data = zeroblob(99999)"
    )
    subprocess.run(["cp", path, copy], check=True)
    subprocess.run(["cp", f"{path}-journal", f"{copy}-journal"], check=True)
    driver.rollback()
    with closing(Campaign.open(copy, read_only=True)) as campaign:
        assert campaign.run("get Mara.hp").value == 6
        assert "read-only" in campaign.run("hurt Mara 1").error


def test_a_full_disk_refuses_the_ruling_and_play_goes_on_after(new, join):
    gm = new("d6", "add Mara")
    database = gm.campaign.database
    database.pragma(f"max_page_count = {database.pragma('page_count')}")
    assert "the disk is full" in gm.refuses("note " + "x" * 9000)
    database.pragma("max_page_count = 99999")
    gm.do("note " + "x" * 9000)
    assert join(gm).campaign.position.head == 2


def test_a_write_that_the_system_cuts_short_harms_nothing(new):
    path = new("d6", "add Mara").campaign.path
    before = path.read_bytes()
    done = subprocess.run(
        [*crowd.DO, path, "note " + "x" * 9000],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1 and "full" in done.stdout and not done.stderr
    Campaign.open(path).close()
    assert path.read_bytes() == before


@contextmanager
def without_privilege():
    """Root may write to any file, so it stands down for a while."""
    before = os.geteuid()
    os.seteuid(before or NOBODY)
    try:
        yield
    finally:
        os.seteuid(before)


@pytest.mark.parametrize("locked", ["file", "folder"])
def test_a_read_only_campaign_can_be_read_and_refuses_rulings(new, locked):
    whole = new("d6", "add Mara", "note hello").campaign.path.read_bytes()
    with without_privilege(), TemporaryDirectory() as folder:
        (path := Path(folder, "game.db")).write_bytes(whole)
        (path if locked == "file" else path.parent).chmod(0o500)
        with closing(Campaign.open(path)) as campaign:
            assert "read-only" in Driver(campaign).refuses("hurt Mara 1")
            assert Driver(campaign)["Mara.hp"] == 6
        assert path.read_bytes() == whole


def sql(script):
    def spoil(path):
        with closing(sqlite3.connect(path)) as other:
            other.executescript(script)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b""), "is not a gmscreen campaign"),
        (lambda path: path.write_text("Buy more dice.\n" * 99), "is not a gmscreen campaign"),
        (lambda path: (path.unlink(), sql("CREATE TABLE campaign (x)")(path)), "is not a gmscreen campaign"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (sql("PRAGMA user_version = 99"), "has format 99"),
        (sql("UPDATE campaign SET core = 'd30'"), "Upgrade gmscreen"),
        (sql("DROP TABLE records"), "is damaged"),
        (sql("DELETE FROM campaign"), "is damaged"),
        (sql("UPDATE campaign SET head = 'x'"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes().replace(b'"hp":6', b'"hp":5')), "is damaged"),
        (sql("UPDATE records SET id = 'person:x' WHERE id LIKE 'person%'"), "is damaged"),
    ],
)
def test_a_file_that_cannot_be_played_gets_one_line_and_is_not_harmed(new, tmp_path, spoil, cause):
    gm = new("d6", "add Mara")
    gm.campaign.close()
    spoil(path := gm.campaign.path)
    before = path.read_bytes()
    with pytest.raises(Refusal, match=cause) as refusal:
        Campaign.open(path)
    assert "\n" not in str(refusal.value)
    assert path.read_bytes() == before and list(tmp_path.glob("campaign*")) == [path]


def test_a_screen_left_open_does_not_write_to_a_newer_format(new):
    gm = new("d6", "add Mara")
    sql("PRAGMA user_version = 99; UPDATE campaign SET revision = revision + 1")(gm.campaign.path)
    assert "has format 99" in gm.refuses("hurt Mara 1")


def test_an_older_copy_put_over_an_open_campaign_is_not_mixed_with_it(new):
    gm = new("d6", "add Mara")
    older = gm.campaign.path.read_bytes()
    gm.do("hurt Mara 1", "add Ben")
    gm.campaign.path.write_bytes(older)
    assert "replaced" in gm.refuses("hurt Ben 1") and gm.campaign.path.read_bytes() == older


def test_garbled_bytes_give_only_results_and_refusals(new, tmp_path):
    whole = new("d6", "add Mara", "add Ben", "check Mara", "hurt Mara 1", "strike 3").campaign.path.read_bytes()
    random, path = Random(1), tmp_path / "garbled.db"
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(ROUNDS * 80):
        garbled = bytearray(whole)
        for at in random.sample(used, 4):
            garbled[at] = random.randrange(256)
        path.write_bytes(garbled)
        try:
            gm = Driver(Campaign.open(path))
        except Refusal:
            assert path.read_bytes() == garbled
            continue
        for line in "undo", "redo", "strike 4", "hurt Ben 1", "undo":
            gm.run(line)
        gm.campaign.close()


def test_a_restore_does_not_replace_a_file_that_is_someone_elses(new):
    original = new("d6", "add Mara").campaign.path
    whole = original.read_bytes()
    back_up(original, 0)
    assert backups(original)  # This loads modules that another user may have no right to read.
    with without_privilege(), TemporaryDirectory() as folder:
        (path := Path(folder, "game.db")).write_bytes(whole)
        backup = back_up(path, 0)
        path.chmod(0)
        before = path.stat()
        with pytest.raises(Refusal, match="not yours"):
            restore(path, backup, 1)
        assert path.stat() == before and len(backups(path)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM rulings WHERE number = 2",
        "UPDATE rulings SET day = 9 WHERE number = 2",
        "DELETE FROM tags WHERE name = 'rule public' AND ruling = 2",
        "UPDATE tags SET name = 'rule pubmic' WHERE name = 'rule public' AND ruling = 2",
    ],
)
def test_a_diary_is_never_written_with_rulings_missing(new, capsys, damage):
    path = new("d6", "add Mara", "hurt Mara 1", "hurt Mara 2").campaign.path
    sql(damage)(path)
    with pytest.raises(Refusal, match="is damaged"):
        export.run(Namespace(file=path, format="markdown", player=True, seat=None, session=None, to=None))
    assert not capsys.readouterr().out


def test_a_gap_in_the_log_is_noticed_as_it_is_read(new):
    campaign = new("d6", "add Mara", "hurt Mara 1", "hurt Mara 2").campaign
    sql("DELETE FROM rulings WHERE number = 2")(campaign.path)
    with pytest.raises(Refusal, match="is damaged"):
        campaign.rulings(9)


def test_a_commit_is_synced_against_a_power_cut(new):
    with closing(Campaign.open(new("d6").campaign.path)) as campaign:
        assert (campaign.database.pragma("synchronous"), campaign.database.pragma("fullfsync")) == (3, 1)


@pytest.mark.parametrize(
    ("path", "uri"),
    [(r"C:\My games\a#1.db", "file:///C:/My%20games/a%231.db"), (r"\\nas\gm\a.db", "file:////nas/gm/a.db")],
)
def test_a_windows_path_becomes_a_uri_with_no_host(path, uri):
    assert file_uri(PureWindowsPath(path)) == uri
