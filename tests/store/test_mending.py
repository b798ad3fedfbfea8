import pytest

from gmscreen.rules.kernel import Person
from gmscreen.rules.kernel.dice.inputs import RunOptions
from tests.seat import Seat

pytestmark = pytest.mark.rule("table.mend")


def log(gm):
    return [
        " ".join(part.shown(gm.campaign.game().name_of) for part in ruling.parts)
        for ruling in reversed(gm.campaign.rulings(1000))
    ]


def dice(gm, number):
    return [step.value for step in gm.campaign.rulings(1, upto=number)[0].steps if step.kind == "die"]


def test_amending_replays_later_rulings_with_their_dice(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 3", "check Ben", "hurt Mara 1", "roll 5d20")
    rolled = dice(gm, 4), dice(gm, 6)
    text = gm.do("amend 3 hurt Ben 2")
    assert (gm["Mara.hp"], gm["Ben.hp"]) == (5, 4)
    assert (dice(gm, 4), dice(gm, 6)) == rolled
    assert "No. 5 differs. Was: Mara takes 1. [HP 3 → 2] Now: Mara takes 1. [HP 6 → 5]" in text
    assert "Mara's HP 2 → 5" in text and "Ben's HP 6 → 4" in text
    assert log(gm)[2] == "Ben takes 2. [HP 6 → 4]"
    assert [ruling.number for ruling in gm.campaign.rulings(10)] == [7, 6, 5, 4, 3, 2, 1]


def test_a_mend_is_one_undo_step_and_outlives_a_restart(new, join):
    gm = new("d6", "add Mara", "hurt Mara 3", "check Mara", "hurt Mara 1")
    before = gm.state(), log(gm)
    gm.do("strike 2")
    after = gm.state(), log(gm)
    assert gm["Mara.hp"] == 5 and log(gm)[1] == "Struck: hurt Mara 3"
    other = join(gm, "gm")
    assert (other.state(), log(other)) == after
    other.do("undo")
    assert (other.state(), log(other)) == before
    gm.do("redo")
    assert (gm.state(), log(gm)) == after
    gm.do("undo", "undo")
    assert gm["Mara.hp"] == 3
    gm.do("note a new branch")
    assert "nothing to redo" in gm.refuses("redo")


def test_what_no_longer_applies_is_named_and_comes_back(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 2", "add Cy", "hurt Ben 1")
    ids = {name: id for id, thing in gm.state().items() if (name := thing.get("name"))}
    assert "No. 3 no longer applies: `hurt Mara 2`" in gm.do("strike 1")
    assert gm["Ben.hp"] == 5 and log(gm)[2].startswith("No longer applies: hurt Mara 2")
    assert gm.state()[ids["Cy"]]["name"] == "Cy"
    gm.do("amend 1 add Mara")
    assert gm["Mara.hp"] == 4
    gm.do("undo")
    gm.refuses("get Mara.hp")
    gm.do("undo")
    assert gm["Mara.hp"] == 4


def test_the_amended_ruling_keeps_its_dice_unless_given_others(new):
    gm = new("d6", "add Mara", "add Ben", "check Mara dice=6,5")
    gm.do("amend 3 check Ben")
    assert dice(gm, 3) == [6, 5] and log(gm)[2].startswith("Ben")
    gm.do("amend 3 check Ben dice=1,2")
    assert dice(gm, 3) == [1, 2] and gm["last.outcome"] == "failure"


def test_new_dice_are_named_and_struck_dice_do_not_come_round_again(new):
    gm = new("d6", "roll d1000000", "roll d1000000")
    seen = dice(gm, 1) + dice(gm, 2)
    assert "It takes 1 new die." in gm.do("amend 1 roll 2d1000000")
    assert dice(gm, 1)[0] == seen[0] and dice(gm, 1)[1] not in seen
    gm.do("strike 1", "strike 2", "roll d1000000")
    assert dice(gm, 6)[0] not in seen


def test_a_script_is_stopped_where_a_later_ruling_needs_more_than_it_had(new):
    gm = new("d6", "add Mara", "trauma Mara guilt about=helping", "check Mara about=helping dice=4")
    assert "No. 3, `check Mara about=helping dice=4`, now needs 1 new die." in gm.refuses("strike 2")
    assert "It takes 1 new die." in gm.do("strike 2 answer=yes")
    assert dice(gm, 3)[0] == 4 and len(dice(gm, 3)) == 2


def test_the_replay_stops_to_ask_for_the_tables_new_dice(new):
    checks = ("check Mara about=helping dice=4", "check Mara about=helping dice=1")
    gm = new("d6", "add Mara", "trauma Mara guilt about=helping", "dice players", *checks)
    seat = Seat(gm)
    assert "No. 4, `check Mara about=helping`, now needs a die" in seat.press(":strike 2", "enter")
    assert "No. 5, `check Mara about=helping`, now needs a die" in seat.press("6")
    assert "Preview" in seat.press("2") and dice(gm, 4) == [4]
    seat.press("y")
    assert (dice(gm, 4), dice(gm, 5)) == ([4, 6], [1, 2])


def test_the_replay_stops_to_ask_a_new_question(new):
    gm = new("d6", "add Mara", "noise smash", "hurt Mara 1", "calm dice=4")
    seat = Seat(gm)
    asked = seat.press(":amend 3 noise gunshot", "enter")
    assert "No. 4, `calm`, now needs an answer" in asked and "How many walkers" in asked
    seat.press("m", "y")
    assert len(gm.campaign.game().all(Person)) > 2 and "by default" not in log(gm)[3]


def test_an_answer_holds_while_it_is_still_offered(new):
    gm = new("d6", "add Mara", "add Ben", "add Cy", "night answer=quiet,Ben")
    gm.do("strike 3")
    assert [step.value for step in gm.campaign.rulings(1, upto=4)[0].steps if step.kind == "answer"][-1] == "Ben"
    assert "1 new answer" in gm.refuses("strike 2")


def test_the_outcome_is_in_the_words_of_the_screen(new):
    gm = new("d6", "add Mara", "gain food 3", "noise smash", "add Ben", "trauma Mara guilt", "wait 2h")
    assert "In the end: food 3 → 0." in gm.do("strike 2 answer=no")
    assert "In the end: noise 15 → 0." in gm.do("strike 3 answer=no")
    assert "No longer there: Ben." in gm.do("strike 4 answer=no")
    assert "Changed in other ways: Mara." in gm.do("strike 5 answer=no")
    assert "In the end: the time Day 1 08:00 → Day 1 06:00." in gm.do("strike 6 answer=no")


def test_the_trust_log_shows_the_mended_history(new):
    gm = new("d6", "group Millers", "trust Millers + bread", "trust Millers - lied", "trust Millers + fuel")
    gm.do("wait 1d", "trust Millers + a lift", "amend 3 trust Millers + told the truth")
    assert [entry["text"] for entry in gm["Millers.log"]] == [
        "✓ bread.",
        "✓ told the truth.",
        "✓ fuel.",
        "✓ a lift.",
    ]
    assert gm["Millers.trust"] == "trusted"
    gm.do("strike 2", "strike 5")
    assert [(entry["day"], entry["text"]) for entry in gm["Millers.log"]][-1] == (1, "✓ a lift.")
    assert len(gm["Millers.log"]) == 3


def test_a_reroll_follows_its_ruling(new):
    gm = new("d6", "add Mara", "hurt Mara 1", "roll d1000000", "reroll")
    first, second = dice(gm, 3), dice(gm, 4)
    gm.do("strike 2")
    assert (dice(gm, 3), dice(gm, 4)) == (first, second)
    assert [ruling.replaced for ruling in gm.campaign.rulings(3)] == [False, False, True]
    gm.do("strike 4")
    assert gm["last.total"] == first[0] and not gm.campaign.rulings(1, upto=3)[0].replaced
    gm.do("undo")
    assert "No. 4 no longer applies" in gm.do("strike 3")
    gm.do("undo", "amend 4 roll d1000000+1")
    assert gm["last.total"] == second[0] + 1 and log(gm)[2].startswith("Struck")


def test_each_ruling_keeps_who_made_it(new, join):
    gm = new("d6", "add Mara", "hurt Mara 1")
    join(gm).do("hurt Mara 1", "amend 2 hurt Mara 2")
    gm.campaign.refresh()
    assert [ruling.who for ruling in gm.campaign.rulings(9)] == ["sam", "sam", "sam", "gm"]


def test_a_preview_changes_nothing(new):
    gm = new("d6", "add Mara", "hurt Mara 3")
    before = gm.state(), log(gm), gm.campaign.position
    asked = gm.campaign.run("strike 2", RunOptions(asks=True))
    assert asked.need.prompt == "Strike ruling no. 2?" and "3 → 6" in asked.parts[1].text
    assert "3 → 6" in gm.do("strike 2 answer=no")
    assert (gm.state(), log(gm), gm.campaign.position) == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("strike 9", "no ruling 9"),
        ("strike 2", "struck already"),
        ("strike 3", "itself a mend"),
        ("amend 1 hurt Nobody 1", "Nobody"),
        ("amend 1 undo", "makes no ruling"),
        ("amend 1 get noise", "makes no ruling"),
        ("odds strike 1", "cannot be part"),
        ("reroll", "is a mend"),
    ],
)
def test_refusals(new, line, cause):
    gm = new("d6", "add Mara", "hurt Mara 3", "strike 2")
    before = log(gm)
    assert cause in gm.refuses(line)
    assert log(gm) == before


def test_mending_by_keys_from_the_log(new):
    gm = new("d6", "add Mara", "hurt Mara 3", "hurt Mara 1")
    preview = gm.press("0", "j", "E", "backspace", "2", "enter")
    assert "Preview" in preview and "No. 3 differs" in preview and gm["Mara.hp"] == 2
    gm.press("0", "j", "E", "backspace", "2", "enter", "y")
    assert gm["Mara.hp"] == 3
    assert "nothing is changed" in gm.press("0", "j", "x", "n") and gm["Mara.hp"] == 3
    assert "Struck: hurt Mara 1" in gm.press("0", "j", "x", "y") and gm["Mara.hp"] == 4


@pytest.mark.rule("table.mend")
def test_a_mend_says_what_it_does_to_harm_as_it_does_to_hit_points(new):
    assert "In the end: Rook's harm 1 → 3." in new("d20", "add Rook", "hurt Rook 1").do("amend 2 hurt Rook 3")


def rows(gm, query):
    return gm.campaign.database.driver.execute(query).fetchall()


def test_a_mend_leaves_the_rows_that_playing_it_so_would_have(new, monkeypatch):
    monkeypatch.setattr("gmscreen.store.journal.ROWS_IN_A_STATEMENT", 3)
    later = "note the door is barred", "hurt Mara 1", "hurt Ben 1", "gain rope 2", "wait 10m", "heal Mara 1"
    mended = new("d6", "add Mara", "add Ben", "hurt Mara 3", *later)
    tables = (
        "SELECT number, line, day, time, parts, steps, tags FROM rulings WHERE number < 10",
        "SELECT * FROM changes ORDER BY ruling, record",
        "SELECT * FROM tags WHERE ruling < 10",
        "SELECT rowid, text FROM log_search WHERE rowid < 10",
    )
    before = [rows(mended, table) for table in tables]
    played = new("d6", "add Mara", "add Ben", "wait 1h", *later)
    for line, wanted in (
        ("amend 3 wait 1h", [rows(played, table) for table in tables]),
        ("undo", before),
        ("redo", [rows(played, table) for table in tables]),
    ):
        mended.do(line)
        assert [rows(mended, table) for table in tables] == wanted
        mended.campaign.check_log()


def test_a_replayed_ruling_cannot_see_the_rulings_after_it(new):
    gm = new("d6", "add Mara", "gain rope 2", "session start", "star", "note dusk", "session end", "session start")
    before = log(gm)
    gm.do("strike 2")
    assert log(gm)[2:-1] == before[2:]
