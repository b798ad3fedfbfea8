import pytest

from gmscreen.rules.kernel import percent
from tests.seat import Seat


def test_the_screen_says_who_is_fit_for_the_work(new):
    gm = new("d6", "add Mara", "add Ben traits=mechanic", "project Truck trait=mechanic")
    assert "m Mara  b Ben (mechanic)" in gm.press("dt")


def test_the_projects_pane_gives_each_survivors_odds_before_the_test_is_due(new):
    """A 5 or 6 on two dice is 56%, and on one die 33%. Looking changes nothing."""
    gm = new("d6", "add Mara", "add Ben,Joy traits=mechanic", "project Truck trait=mechanic")
    gm.do("trauma Joy crash about=truck", "work Truck Ben dice=6,6")
    rows = Seat(gm, (120, 36), "projects").rows()
    for odds, why in ("Ben   56%", "fit"), ("Joy   33%", "crash"), ("Mara  33%", "no fitting trait"):
        assert any(odds in row and why in row for row in rows)
    assert gm["Truck.progress"] == 1


def test_a_worker_is_picked_by_mouse_and_the_test_is_listed(new):
    gm = new("d6", "add Mara,Ben", "project Truck", "dice players")
    seat = Seat(gm, (120, 36), "projects")
    assert "Day 3 at best" in seat.text()
    seat.click("Ben ")
    text = seat.press("enter", "12", "n")
    assert "✗  Ben failure" in text
    assert "Day 4 at best" in text


def test_the_overview_does_not_cut_a_projects_state(new):
    gm = new("d6", "add Ben", "project Truck span=13h20m", "work Truck Ben dice=6,6")
    assert "1/3 in 13h20m" in Seat(gm, (120, 36), "overview").text()


def test_the_timeline_puts_each_dealing_at_the_level_that_it_left(new):
    gm = new("d6", "group Millers", "trust Millers + bread", "trust Millers sacrifice", "trust Millers betrayal a lie")
    gm.do("group Wardens")
    seat = Seat(gm, (120, 36), "trust")
    chart = {row.split("││")[-1].split()[0]: row for row in seat.rows() if "┈" in row}
    assert chart["neutral"].rindex("✓") < chart["trusted"].rindex("✓") < chart["hostile"].rindex("✗")
    seat.click("✗ Betrayal a lie")
    seat.press("enter")
    assert seat.panes.pane.name == "log"


def test_a_member_is_added_and_named_in_a_dealing_by_keys(new):
    gm = new("d6", "group Choir")
    seat = Seat(gm, pane="trust")
    seat.press("A", "Amos O'Neil", "enter")
    assert gm["Choir.members"] == ["Amos O'Neil"]
    seat.press("right", *["down"] * 4, "+", "shared his insulin", "enter")
    assert [entry["text"] for entry in gm["Choir.log"]] == ["✓ shared his insulin (with Amos O'Neil)."]
    assert "with=" in gm.campaign.rulings(1)[0].line


def test_the_trust_pane_says_where_the_marks_lead(new):
    text = Seat(new("d6", "group Wardens trust=hostile", "trust Wardens + water")).press("4")
    assert "1 of 3, then neutral" in text
    assert "then hostile" not in text


def test_a_doctor_is_offered_only_the_others_who_are_hurt(new):
    text = Seat(new("d6", "add Ida traits=doctor", "add Mara,Ben", "hurt Ida,Ben 2")).press("D")
    assert [row.strip() for row in text.splitlines() if "›b" in row] == ["›b Ben 4/6"]


@pytest.mark.parametrize("core", ["d6", "d10", "d20", "siege"])
def test_under_each_core_the_odds_are_those_of_the_command_and_a_test_is_listed(new, core):
    gm = new(core, "add Ben", "project Truck need=5", "work Truck Ben")
    chance = gm.campaign.chance("work Truck Ben force")[0]
    text = Seat(gm, (120, 40), "projects").text()
    assert f"Ben {percent(chance):>4}" in text
    assert "✓  Ben" in text or "✗  Ben" in text


@pytest.mark.rule("gritty.trust", "gritty.projects")
def test_an_empty_pane_says_how_its_rule_goes(new):
    gm = new("d6", "add Mara")
    assert "one level after 3 dealings of a kind" in gm.press("4", size=(120, 36))
    assert "1 or 2 successes if small, 3 or 4 if medium, 5 or more if big" in gm.press("5", size=(120, 36))
