"""Each pane, played by keys."""

import asyncio

import pytest

from gmscreen.rules.kernel import pending


@pytest.fixture
def gm(new):
    return new("d6", "add Mara", "add Ben traits=mechanic", "set stock.twine=2 stock.scrap-wood=6 stock.scrap-metal=1")


def test_party(new):
    gm = new()
    assert "a adds a survivor" in gm.press()
    gm.press("a", "Mary Ann", "tab", "8", "tab", "doctor, quick", "enter", "a", "Ben", "enter")
    assert (gm["Mary.hp"], gm["Mary.traits"]) == (8, ["doctor", "quick"])
    gm.press("right", "-", "end", "enter", 'says "hi", a=b', "enter", "left", "T", "guilt", "enter")
    assert (gm["Mary.hp"], gm["Mary.notes"], len(gm["Mary.traumas"])) == (7, 'says "hi", a=b', 1)
    gm.press("j", "R", "Benno", "enter", "b", "Sam", "enter", "f", "from home", "enter", "os", "enter")
    assert (gm["Benno.bonds.Sam.note"], gm["Benno.team"]) == ("from home", "Scouts")


def test_clock(gm):
    gm.press("2", "a", "Fuse", "tab", "20m", "enter", "w1", "enter", "45m", "enter")
    assert (gm["time"], gm["Fuse.left"]) == ("06:10", "45m")
    assert "Time is up: Fuse" in gm.press("2g")
    gm.press("2", "A", "Bridge", "enter", "4", "enter", "end", "++")
    assert gm["Bridge.filled"] == 2


def test_meters(gm):
    text = gm.press("3", "ng", "ns", "af")
    assert (gm["noise"], gm["scent"]) == (55, 10)
    assert "55 High" in text and "+40  gunshot" in text and "on a d6 of 4 or more" in text
    gm.press("3jx", "home", "enter", "70", "enter", ":calm dice=4,3", "enter", "h")
    assert (gm["noise"], len(gm["fight.order"])) == (70, 5)


def test_trust(gm):
    gm.press("4a", "Millers", "enter", "enter", "+", "secret meeting", "enter", "tm+", "enter")
    text = gm.press("4T", "twine:2", "tab", "food:3", "enter")
    assert (gm["Millers.trust"], gm["stock.food"]) == ("trusted", 3)
    assert "✓ secret meeting" in text


def test_projects(gm):
    gm.do("dice players")
    gm.press("5a", "Truck", "tab", "2", "tab", "mechanic", "tab", "scrap-metal", "enter", "enter", "b", "25")
    assert (gm["Truck.progress"], gm["stock.scrap-metal"]) == (1, 0)
    assert "Who could work" in gm.press("5")
    gm.press("2D", "dtm", "1", "w")
    assert gm["Truck.progress"] == 0


def test_siege(gm):
    gm.do("dice all", "set security=40")
    gm.press("6", "as", "ab", "space", "y", "6", "space", "43", "space", "K", "1", "enter", "space")
    assert (gm["siege.attackers"], gm["siege.step"]) == (5, "breach")
    assert "over" in gm.press("6s", "15", "enter")
    assert gm["security"] == 35


def test_fight(gm):
    gm.do("dice players")
    gm.press("7", "aw", "2", "enter", "f", "gw", "56", "space", "iw", "66")
    assert (gm["fight.turn"], gm["Walker-1.status"], gm["noise"]) == ("Ben", "dead", 40 + 15)
    gm.press("7F")
    assert gm["fight.round"] == 0


def test_stock(gm):
    gm.press("8a", "canned goods", "enter", "3", "enter", "+", "gm", "enter")
    assert (gm["stock.canned-goods"], gm["Mara.gear.canned-goods"]) == (3, 1)
    gm.press("8", "right", "S", "left", "R", "beans", "enter")
    assert gm["stock.beans"] == 4


def test_log(gm):
    gm.do("check Mara dice=2,5")
    text = gm.press("m", "a door", "enter", "0j")
    assert "a door" in text and "d6    5   Mara, a test, table" in text and "d6.test" in text


def test_rows_that_read_alike_each_have_their_own_keys(new):
    gm = new("d10", "add Ana con=4", "wound Ana", "wait 3m", "wound Ana")
    first, second = [due.at for due, _ in pending(gm.campaign.game())][:2]
    gm.press("2", "down", "g")
    assert gm.campaign.game().now == second > first


def test_a_lock_in_real_time_runs_down_with_no_ruling(new):
    gm, now = new("d10", "add Ana"), [1000]
    gm.campaign.clock = lambda: now[0]
    gm.do("set Ana.fate-locked-at-table-until=1600")

    async def play():
        async with gm.screen() as screen:
            await screen.press("2")
            assert "Fate is locked" in screen.text
            now[0] = 5000
            await screen.press("1", "2")
            assert "Fate is locked" not in screen.text

    asyncio.run(play())


def test_scrolling_past_the_last_row_ends_when_another_is_selected(new):
    gm = new("d6", *(f"timer T{at} {at + 2}h" for at in range(10)))
    assert "Coming up" in gm.press("2", "end", "down", "down", ":timer Bell 1m", "enter")


def test_an_infection_stands_still_for_someone_absent_from_the_first_second(new):
    assert "turns in 2h" in new("d6", "add Ben", "infect Ben 2h", "absent Ben", "wait 1h").press()
