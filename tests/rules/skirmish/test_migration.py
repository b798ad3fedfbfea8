"""A board from a format 1 campaign."""

import json

from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.skirmish.board.pieces import Figure, Zombie
from gmscreen.store.migration import figures
from gmscreen.store.migration.history import History, PastRuling
from gmscreen.store.rows import StoredRuling

MARA = {"id": "figure:3", "name": "Mara", "survivor": "person:1"}


def migrated(line, before, after):
    """The history of a campaign with one ruling."""
    ruling = PastRuling(StoredRuling(Ruling(1, line, "", 0, 1, "06:00", (), ()), line, "ruling", False))
    ruling.after = {each["id"]: json.dumps(each) for each in after}
    ruling.before = dict.fromkeys(ruling.after) | {each["id"]: json.dumps(each) for each in before}
    history = History("d6", 1, 1, dict(ruling.after), [ruling], {})
    for step in figures.STEPS:
        step(history)
    return history


def test_pieces_point_at_their_people():
    walker = {"id": "person:2", "name": "Walker", "foe": True, "gone": None, "hidden": False}
    zombie = {"id": "zombie:4", "name": "walker", "hidden": False}
    history = migrated("place", [], [MARA, walker, zombie])
    for records in history.records, history.rulings[0].after:
        assert Figure.model_validate_json(records["figure:3"]).person == "person:1"
        assert Zombie.model_validate_json(records["zombie:4"]).person == "person:2"


def test_a_figure_that_was_removed_in_secret_is_still_known():
    withheld = {"id": "withheld", "records": {"figure:3": {"": {"known": MARA, "actual": None, "since": 1}}}}
    history = migrated("remove", [], [MARA | {"id": "figure:5"}, withheld])
    known = json.loads(history.records["withheld"])["records"]["figure:3"][""]["known"]
    assert Figure.model_validate(known).person == "person:1"


def test_a_turn_that_passed_over_the_zombies_keeps_that_answer(board):
    old = {"id": "board", "turn": 1, "shambled": 0}
    (step,) = migrated("phase move", [old], [old | {"turn": 2}]).rulings[0].written.ruling.steps
    gm = board("place zombie 5,5", "phase menace", "phase move answer=skip")
    (today,) = gm.campaign.rulings(1)[0].steps
    assert step == today._replace(source="default")
