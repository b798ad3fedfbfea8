"""How the twelve days end, and what comes after."""

import pytest


@pytest.mark.rule("siege.ending")
def test_day_thirteen_wins_the_unhappy_leave_and_the_rest_may_play_on(duo):
    gm = duo("add Cy", "set day=12 Cy.morale=30 stock.food=3 stock.water=3", "dawn")
    assert (gm["ending"], gm["Ben.status"], gm["Cy.status"]) == ("victory", "ok", "left")
    gm.do("choose 2")
    assert (gm["ending"], gm["Ana.pe"], gm["stock.food"]) == ("none", 100, 4)


@pytest.mark.rule("siege.ending")
@pytest.mark.parametrize(("state", "tone"), [("Ben.morale=30", "tragic"), ("security=80", "grim")])
def test_the_epilogue_follows_what_is_left(duo, state, tone):
    assert duo(f"set {state}", "kill Ana")["last.epilogue"] == tone


@pytest.mark.rule("siege.ending", "siege.last-stand")
def test_a_sacrifice_that_leaves_them_strong_is_hopeful(duo):
    gm = duo("set security=80 stock.food=5 stock.water=5", "away Out Ana,Ben", "wait 14h", "choose 3 dice=1")
    assert (gm["Ben.status"], gm["last.epilogue"]) == ("ok", "hopeful")
    assert "Ana died" in gm.do("diary")


@pytest.mark.rule("siege.ending")
def test_a_restart_brings_back_the_same_start(new):
    gm = new("siege", 'begin month=may latitude=51.5 features="a well, dry" items=saw:2', "dawn", "dawn")
    paths = [
        "survivors",
        "weaknesses",
        "month",
        "latitude",
        "world.features",
        "world.building",
        "leader.age",
        "stock.saw",
    ]
    before = [gm[path] for path in paths]
    gm.refuses("restart")
    gm.do("page Plan Hold out.")
    gm.do(f"kill {gm['leader']}", "restart")
    assert gm["pages"] == ["Plan"]
    assert ([gm[path] for path in paths], gm["day"], gm["time"], gm["ending"]) == (
        before,
        1,
        "06:00",
        "none",
    )


@pytest.mark.rule("siege.status")
def test_the_status_block(duo):
    gm = duo("injure Ben Scrapes", "project Rain kind=rainwater", "work Rain Ana", "set stock.canned-goods=2")
    assert gm.value("status").splitlines() == [
        "Day 1 | 10:20 | Actions Remaining: 2 | Weather: Clear",
        "SURVIVOR STATUS",
        "Ana: PE: 40/100 | Stress: 10/100 | Nourishment: Hungry | Injuries: None",
        "Ben: PE: 50/100 | Stress: 15/100 | Nourishment: Hungry | Morale: Above-Neutral | Injuries: Scrapes",
        "BASE STATUS",
        "Security: Vulnerable | Perimeter: Unsecured",
        "Sanitation: Moderate",
        "Critical Resources: Food: 2 | Water: 0",
        "Ongoing Problems: None",
        "Active Projects: Rain (Day 1 of 2)",
    ]


@pytest.mark.rule("siege.ending")
def test_a_leader_who_starves_in_the_last_night_has_not_won(new):
    gm = new("siege", "add Ana", "set day=12 Ana.pe=5 Ana.nourishment=starving Ana.starving-nights=1", "dawn")
    assert gm["ending"] == "death"
