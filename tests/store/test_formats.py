"""Campaigns of format 1, as the released gmscreen wrote them."""

import json
import sqlite3
from argparse import Namespace
from contextlib import closing

import pytest

from gmscreen.campaign import Campaign
from gmscreen.cli import restore
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person, Refusal
from gmscreen.store import migration
from gmscreen.store.backups import backups, folder_of
from gmscreen.store.migration.commands import reworded
from gmscreen.store.migration.history import convert_records
from gmscreen.views.printed import state_as_text
from tests.driver import Driver
from tests.store.keep import KEPT, unpack


@pytest.fixture
def old(tmp_path):
    return unpack(KEPT / "format-1-d6.db.gz", tmp_path / "old.db")


@pytest.fixture
def played(tmp_path):
    """The commands of kept/format-1-played.txt, migrated."""
    with closing(Campaign.open(unpack(KEPT / "format-1-played.db.gz", tmp_path / "played.db"))) as campaign:
        yield Driver(campaign)


@pytest.mark.parametrize("name", sorted(each.name for core in CORES for each in KEPT.glob(f"format-*-{core}.db.gz")))
def test_a_kept_campaign_opens_whole_with_its_history(tmp_path, name):
    with closing(Campaign.open(unpack(KEPT / name, tmp_path / "kept.db"))) as campaign:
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


@pytest.mark.parametrize("core", CORES)
def test_every_sentence_and_its_secrecy_come_through(tmp_path, core):
    path = unpack(KEPT / f"format-1-{core}.db.gz", tmp_path / "kept.db")
    with closing(sqlite3.connect(path)) as file:
        rows = file.execute("SELECT parts FROM entry WHERE number <= (SELECT head FROM cover) ORDER BY number DESC")
        said = [
            [
                tuple(part)
                for part in json.loads(
                    parts[:-9].replace("u0002place:", "u0002location:").replace("u0002neighbour:", "u0002person:")
                )
            ]
            for (parts,) in rows
        ]
    with closing(Campaign.open(path)) as campaign:
        assert [[part[:6] for part in ruling.parts] for ruling in campaign.rulings(999)] == said
        campaign.check_log()


def test_the_dice_go_on_as_they_would_have(old):
    with closing(Campaign.open(old)) as campaign:
        assert Driver(campaign).state()["dice-state"] == {"id": "dice-state", "seed": 7, "open": 8, "secret": 0}


def test_a_backup_in_the_old_format_comes_first_and_can_be_restored(old):
    with closing(Campaign.open(old)) as campaign:
        Driver(campaign).do("set Ben.hp=1")
    [backup] = backups(old)
    assert backup.occasion == "before-format-2"
    before = backup.path.read_bytes()
    restore.run(Namespace(file=old, number=1))
    assert backup.path.read_bytes() == before
    with closing(Campaign.open(old)) as campaign:
        assert Driver(campaign)["Ben.hp"] == 6


def test_without_that_backup_there_is_no_migration(old):
    before = old.read_bytes()
    folder_of(old).touch()
    with pytest.raises(Refusal, match="No backup could be made"):
        Campaign.open(old)
    assert old.read_bytes() == before


def test_a_damaged_old_campaign_is_left_as_it_is(old):
    old.write_bytes(before := old.read_bytes().replace(b'"hp":6', b'"hp":5'))
    with pytest.raises(Refusal, match="is damaged"):
        Campaign.open(old)
    assert old.read_bytes() == before


def test_a_reader_never_migrates_and_follows_one_who_does(old):
    before = old.read_bytes()
    with closing(Campaign.open(old, read_only=True)) as reader:
        assert Driver(reader)["Ben.hp"] == 6 and not reader.refresh()
        assert "read-only" in reader.run("hurt Ben 1").error
        log = reader.rulings(999)
        assert old.read_bytes() == before and not folder_of(old).exists()
        with closing(Campaign.open(old)) as writer:
            assert writer.rulings(999) == log
            Driver(writer).do("hurt Ben 1")
        assert Driver(reader)["Ben.hp"] == 5


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ("note the truck", "note the truck"),
        ("note secret the truck", "note the truck"),
        ("NOTE Public Smoke to the east", "tell Smoke to the east"),
        ("note public secret Smoke", "note Smoke"),
        ("note public=no Smoke", "note Smoke"),
        ("note public public baths", "tell public baths"),
        ("note public It is no secret", 'tell "It is no secret"'),
        ('note "public baths"', 'note "public baths"'),
        ("timer Fuse 10m", "timer Fuse 10m public"),
        ("timer secret Fuse 10m", "timer secret Fuse 10m"),
        ('segments "The secret door" 4', 'segments "The secret door" 4 public'),
        ("shortcut a note public $1; hurt $1 1;note secret b", "shortcut a tell $1; hurt $1 1;note b"),
        ('house table.shortcuts.a="note public x","calm"', 'house table.shortcuts.a="tell x","calm"'),
        ("hurt Mara 1 note public", "hurt Mara 1 note public"),
    ],
)
def test_a_stored_command_is_reworded(was, now):
    assert reworded(was) == now


def newest_sentences(gm):
    return [(part.text, part.public) for part in gm.campaign.rulings(1)[0].parts]


def test_old_shortcuts_still_tell_and_hide_what_they_did(played):
    for _ in "as migrated", "as replayed":
        played.do("do shout")
        assert newest_sentences(played) == [("Run", True), ("they heard", False)]
        played.do("do imported")
        assert newest_sentences(played) == [("Hello", True)]
        played.do("amend 1 add Mara,Ben,Cy,Di answer=yes")


def test_old_sentences_get_their_events(played):
    events = [part.event for ruling in played.campaign.rulings(999)[::-1] for part in ruling.parts if part.event]
    assert [each.outcome for each in events if each.kind == "gone"] == ["dead", "retired"]
    assert [each[2:] for each in events if each.kind == "trust"] == [
        ("good", 0, "shared food"),
        ("trade", 0, "traded 1 food for 2 twine"),
        ("betrayal", 0, "stole the truck"),
        ("hostile", -1, ""),
    ]
    assert len({each.subject for each in events if each.kind == "trust"}) == 1
    assert [each.kind for each in events].count("note") == 2 and "reminder" in {each.kind for each in events}


def test_old_rulings_can_be_rerolled_struck_and_amended(played):
    played.do("reroll")
    assert played.campaign.rulings(2)[1].replaced
    assert played["Mara.hp"] == 3
    played.do("strike 2")
    assert played["Mara.hp"] == 4
    played.do("amend 3 hurt Mara 4")
    assert played["Mara.hp"] == 2
    notes = [part for ruling in played.campaign.rulings(99, kind="table.notes") for part in ruling.parts]
    assert [(part.text, part.public) for part in notes] == [("the truck", False), ("Smoke, no secret", True)]


def test_a_replayed_timer_is_seen_by_whoever_saw_it(played):
    played.do("strike 2")
    hidden = {each["name"]: each["hidden"] for id, each in played.state().items() if id.startswith(("timer", "segm"))}
    assert hidden == {"Fuse": False, "Amos": True, "Bridge": False}


def test_a_step_that_merges_records_holds_at_every_point_of_undo_and_redo(tmp_path, monkeypatch):
    """The campaign has a mend within a mend, and an undone mend."""

    def with_tally(things):
        hp = sum(fields["hp"] for fields in things.values())
        return things | {"group:999": {"id": "group:999", "name": "Tally", "good": hp}} if things else things

    monkeypatch.setattr(migration, "STEPS", [*migration.STEPS, convert_records({"person"}, with_tally)])
    with closing(Campaign.open(unpack(KEPT / "format-1-played.db.gz", tmp_path / "played.db"))) as campaign:
        gm, (head, top) = Driver(campaign), campaign.position[2:4]
        for verb in ["undo"] * (head - 1) + ["redo"] * (top - 1) + ["undo"] * (top - 1):
            gm.do(verb)
            assert gm["Tally.good"] == sum(who.hp for who in campaign.game().all(Person))
        gm.do("undo")
        assert "group:999" not in gm.state()


def test_strangers_become_npcs_and_bonds_find_their_people(tmp_path):
    """The commands of kept/format-1-people.txt, migrated."""
    with closing(Campaign.open(unpack(KEPT / "format-1-people.db.gz", tmp_path / "people.db"))) as campaign:
        gm, head = Driver(campaign), campaign.position.head
        end = gm.state()
        gm.do(*["undo"] * head, *["redo"] * head)
        assert gm.state() == end
        assert [gm[f"Maud.{name}"] for name in ("side", "need", "hp", "hidden")] == ["npc", "a lift", 6, False]
        assert gm["Hob.hidden"] and gm["Ben-the-stranger.side"] == "npc"
        maud = next(who for who in campaign.game().all(Person) if who.name == "Old Maud")
        assert campaign.rulings(99, about=maud.id)
        assert gm["Walker.location"] == "Scouts" and gm["Ben.location"] == "Scouts"
        gm.do("rename Samuel Sammy", "kill Sammy", "add Lily", "kill Lily")
        assert [each["name"] for each in gm["Mara.traumas"]] == ["grief over Sammy", "grief over Lily"]
        gm.do("amend 1 add Mara,Ben,Samuel,Di answer=yes")
        assert gm["Maud.look"] and gm["noise"] == 0
