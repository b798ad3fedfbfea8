from contextlib import closing

import pytest

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.store import formats
from gmscreen.store.backups import backups, folder_of
from gmscreen.views.printed import state_as_text
from tests.driver import Driver
from tests.store.keep import KEPT, unpack


@pytest.mark.parametrize("format", range(1, formats.newest_format() + 1))
@pytest.mark.parametrize("core", CORES)
def test_a_kept_campaign_opens_whole_with_its_history(tmp_path, core, format):
    with closing(Campaign.open(unpack(KEPT / f"format-{format}-{core}.db.gz", tmp_path / "kept.db"))) as campaign:
        gm, head = Driver(campaign), campaign.position.head
        end, log, water = gm.state(), campaign.rulings(head), gm["stock.water"]
        assert len(log) == head > 5 and {ruling.who for ruling in log} == {"gm"}
        assert campaign.game().all(Person)[0].name in state_as_text(campaign.game())
        gm.do(*["undo"] * head)
        assert not campaign.game().all(Person)
        gm.do(*["redo"] * head)
        assert (gm.state(), campaign.rulings(head)) == (end, log)
        gm.do("redo")
        assert gm["stock.water"] == water + 1


@pytest.fixture
def old(new, monkeypatch):
    """A campaign of the newest format, seen by a later gmscreen in which everyone has ten more hit points."""

    def tougher(noun, fields):
        return fields | {"hp": fields["hp"] + 10, "max_hp": fields["max_hp"] + 10} if noun == "person" else fields

    gm = new("d6", "add Mara", "hurt Mara 1", "hurt Mara 2", "amend 3 hurt Mara 3")
    gm.campaign.close()
    monkeypatch.setattr(formats, "UPGRADES", [*formats.UPGRADES, tougher])
    return gm.campaign.path


def test_records_and_journal_images_go_through_the_same_upgrade_once(old):
    Campaign.open(old).close()
    with closing(Campaign.open(old)) as campaign:
        gm = Driver(campaign)
        assert campaign.database.pragma("user_version") == formats.newest_format()
        assert "earlier gmscreen" in gm.refuses("strike 2")
        gm.do("hurt Mara 1", "amend 5 hurt Mara 2")
        for hp in 10, 11, 12, 13, 15, 16:
            assert gm["Mara.hp"] == hp
            gm.do("undo")


def test_a_backup_in_the_old_format_comes_first(old, monkeypatch):
    Campaign.open(old).close()
    [backup] = backups(old)
    assert backup.occasion == f"before-format-{formats.newest_format()}"
    monkeypatch.setattr(formats, "UPGRADES", formats.UPGRADES[:-1])
    with closing(Campaign.open(backup.path, read_only=True)) as campaign:
        assert Driver(campaign)["Mara.hp"] == 2


def test_without_that_backup_there_is_no_migration(old):
    before = old.read_bytes()
    folder_of(old).touch()
    with pytest.raises(Refusal, match="No backup could be made"):
        Campaign.open(old)
    assert old.read_bytes() == before


def test_a_reader_never_migrates_and_follows_one_who_does(old):
    before = old.read_bytes()
    with closing(Campaign.open(old, read_only=True)) as reader:
        assert Driver(reader)["Mara.hp"] == 12
        assert old.read_bytes() == before and not folder_of(old).exists()
        Campaign.open(old).close()
        assert Driver(reader)["Mara.hp"] == 12
