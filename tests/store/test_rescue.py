"""The file is written over, or removed, under an open campaign."""

import shutil
import time
from argparse import Namespace
from contextlib import closing

import pytest

from gmscreen.campaign import Campaign
from gmscreen.cli import do
from gmscreen.home import campaigns_folder
from gmscreen.rules.kernel import Refusal
from gmscreen.store import rescue
from gmscreen.store.backups import backups
from gmscreen.store.restoring import restore
from tests.driver import Driver
from tests.store.keep import KEPT, unpack


def whole(gm):
    """Its state and log, now and at every step of undo."""
    seen = [(gm.state(), gm.campaign.rulings(99))]
    head = gm.campaign.position.head
    for _ in range(head):
        gm.do("undo answer=yes")
        seen.append((gm.state(), gm.campaign.rulings(99)))
    gm.do(*["redo"] * head)
    return seen


def whole_of(path):
    with closing(Campaign.open(path)) as campaign:
        campaign.check_log()
        return whole(Driver(campaign))


def rescued(path):
    [found] = [each.path for each in backups(path) if each.occasion == "rescued"]
    return found


@pytest.mark.parametrize("rulings_there", [0, 1, 2])
def test_a_copy_that_was_played_apart_is_noticed_and_both_are_kept(new, tmp_path, rulings_there):
    gm = new("d6", "add Mara", "add Ben")
    path, other = gm.campaign.path, shutil.copy(gm.campaign.path, tmp_path / "other.db")
    with closing(Campaign.open(other)) as elsewhere:
        Driver(elsewhere).do(*["hurt Ben 1"] * rulings_there)
    gm.do("hurt Mara 1")
    ours = gm.state(), gm.campaign.rulings(99)
    shutil.copyfile(other, path)
    assert str(path) + ".backups" in gm.refuses("hurt Mara 2")
    with pytest.raises(Refusal, match="replaced"):
        gm.campaign.refresh()
    assert path.read_bytes() == other.read_bytes()
    assert whole_of(rescued(path))[0] == ours


def test_a_copy_that_goes_on_from_here_is_taken_in(new, tmp_path):
    gm = new("d6", "add Mara")
    with closing(Campaign.open(shutil.copy(gm.campaign.path, tmp_path / "other.db"))) as elsewhere:
        Driver(elsewhere).do("hurt Mara 1")
    shutil.copyfile(elsewhere.path, gm.campaign.path)
    assert gm["Mara.hp"] == 5 and not backups(gm.campaign.path)


FATES = {
    "deleted": lambda path: path.unlink(),
    "emptied": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "an old format": lambda path: unpack(KEPT / "format-1-d6.db.gz", path),
}


@pytest.mark.sweep
@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("fate", FATES)
def test_a_rescue_has_everyones_rulings_mends_and_undo(new, join, monkeypatch, fate, large):
    sam = new("d6", "add Mara", "add Ben", "hurt Mara 1")
    if large:
        monkeypatch.setattr(rescue, "LARGEST_HELD", 0)
    gm = join(sam, "alex")
    gm.campaign.back_up_changes()
    gm.do("hurt Ben 1", "hurt Ben 2", "undo", "undo")
    sam.do("gain food 2", "amend 3 hurt Mara 2")
    gm.do("hurt Ben 3")
    before = whole(gm)
    FATES[fate](gm.campaign.path)
    assert "is kept as" in gm.refuses("hurt Ben 1")
    assert whole_of(rescued(gm.campaign.path)) == before


def test_a_rescue_follows_a_restore_and_can_itself_be_restored(new):
    gm = new("d6", "add Mara", "hurt Mara 1")
    path = gm.campaign.path
    gm.campaign.back_up_changes()
    gm.do("strike 2", "add Ben")
    restore(path, backups(path)[0].path, time.time())
    gm.do("add Cy")
    before = gm.state(), gm.campaign.rulings(99)
    path.unlink()
    assert "is kept as" in gm.campaign.back_up_changes()
    restore(path, rescued(path), time.time())
    assert whole_of(path)[0] == before


@pytest.mark.parametrize("large", [False, True])
def test_with_its_whole_folder_gone_it_is_rescued_to_the_users_own(tmp_path, monkeypatch, large):
    if large:
        monkeypatch.setattr(rescue, "LARGEST_HELD", 0)
    (tmp_path / "stick").mkdir()
    gm = Driver.new(tmp_path / "stick" / "game.db", "d6")
    gm.do("add Mara", "hurt Mara 1")
    before = whole(gm)
    shutil.rmtree(tmp_path / "stick")
    said = gm.campaign.back_up_changes()
    gm.campaign.close()
    [kept] = campaigns_folder().iterdir()
    assert str(kept) in said and kept.stat().st_mode & 0o777 == 0o600 and whole_of(kept) == before


def test_do_rescues_a_file_that_is_deleted_after_its_last_command(new, capsys):
    path = new("d6", "add Mara").campaign.path

    def script():
        yield b"hurt Mara 1\n"
        path.unlink()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("sys.stdin", Namespace(buffer=script()))
        do.run(Namespace(file=path, commands=[], json=False, keep_going=False))
    assert str(rescued(path)) in capsys.readouterr().err
    assert whole_of(rescued(path))[0][0]["person:1"]["hp"] == 5
