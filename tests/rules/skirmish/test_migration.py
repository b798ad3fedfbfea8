"""A board from a format 1 campaign."""

import json
from contextlib import closing

import pytest

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.skirmish.board.pieces import Figure, Zombie
from gmscreen.store.migration import figures
from gmscreen.store.migration.history import History, PastRuling
from gmscreen.store.rows import StoredRuling
from tests.driver import Driver
from tests.store.keep import KEPT, unpack

MARA = {"id": "figure:3", "name": "Mara", "hidden": False, "survivor": "person:1", "downed": False}


def migrated(line, before, after, core="d6"):
    """The history of a campaign with one ruling."""
    ruling = PastRuling(StoredRuling(Ruling(1, line, "", 0, 1, "06:00", (), ()), line, "ruling", False))
    ruling.after = {each["id"]: json.dumps(each) for each in after}
    ruling.before = dict.fromkeys(ruling.after) | {each["id"]: json.dumps(each) for each in before}
    history = History(core, 1, 1, dict(ruling.after), [ruling], {})
    for step in figures.STEPS:
        step(history)
    return history


def test_pieces_point_at_their_people():
    walker = {"id": "person:2", "name": "Walker", "foe": True, "gone": None, "hidden": False}
    zombie = {"id": "zombie:4", "name": "walker", "hidden": False}
    history = migrated("place", [], [{"id": "person:1", "name": "Mara"}, MARA, walker, zombie])
    for records in history.records, history.rulings[0].after:
        assert Figure.model_validate_json(records["figure:3"]).person == "person:1"
        assert Zombie.model_validate_json(records["zombie:4"]).person == "person:2"


def test_a_kept_board_opens_with_one_health_for_each_figure(tmp_path):
    """The commands of kept/format-1-board.txt."""
    with closing(Campaign.open(unpack(KEPT / "format-1-board.db.gz", tmp_path / "board.db"))) as campaign:
        gm, head = Driver(campaign), campaign.position.head
        assert [gm[f"{name}.hp"] for name in ("Mara", "Ben", "Rook", "Hollis")] == [0, 6, 0, 6]
        assert (gm["Rook.npc"], gm["Rook.side"], gm["person:Sniper.hidden"]) == (True, "Raiders", True)
        end = gm.state()
        gm.do("undo", "undo")
        assert (gm["Mara.hp"], gm["Rook.downed"]) == (6, False)
        gm.do(*["undo"] * (head - 2), *["redo"] * head)
        assert gm.state() == end
        gm.do("amend 1 add Mara hp=8", "revive Rook", "skirmish end")
        assert [who.name for who in campaign.game().all(Person)] == ["Mara", "Ben"]


@pytest.mark.parametrize("core", CORES)
def test_a_downed_figure_is_down_under_every_core(new, core):
    history = migrated("down", [], [MARA | {"survivor": None, "downed": True}], core)
    sheet = new(core).campaign.game().core.sheet
    assert sheet.model_validate_json(history.records["person:3"]).down


def test_a_turn_that_passed_over_the_zombies_keeps_that_answer(board):
    old = {"id": "board", "turn": 1, "shambled": 0}
    (step,) = migrated("phase move", [old], [old | {"turn": 2}]).rulings[0].written.ruling.steps
    gm = board("place zombie 5,5", "phase menace", "phase move answer=skip")
    (today,) = gm.campaign.rulings(1)[0].steps
    assert step == today._replace(source="default")
