"""Each pane, played by keys."""

import asyncio

import pytest

from gmscreen.rules.kernel import pending


@pytest.fixture
def table(new):
    return new("d6", "add Mara", "add Ben traits=mechanic", "set stock.twine=2 stock.scrap-wood=6 stock.scrap-metal=1")


def test_party(new):
    table = new()
    assert "a adds a survivor" in table.press()
    table.press("a", "Mary Ann", "tab", "8", "tab", "doctor, quick", "enter", "a", "Ben", "enter")
    assert (table["Mary.hp"], table["Mary.traits"]) == (8, ["doctor", "quick"])
    table.press("right", "-", "end", "enter", 'says "hi", a=b', "enter", "left", "T", "guilt", "enter")
    assert (table["Mary.hp"], table["Mary.notes"], len(table["Mary.traumas"])) == (7, 'says "hi", a=b', 1)
    table.press("j", "R", "Benno", "enter", "b", "Sam", "enter", "f", "from home", "enter", "os", "enter")
    assert (table["Benno.bonds.Sam.note"], table["Benno.team"]) == ("from home", "Scouts")


def test_clock(table):
    table.press("2", "a", "Fuse", "tab", "20m", "enter", "w1", "enter", "45m", "enter")
    assert (table["time"], table["Fuse.left"]) == ("06:10", "45m")
    assert "Time is up: Fuse" in table.press("2g")
    table.press("2", "A", "Bridge", "enter", "4", "enter", "end", "++")
    assert table["Bridge.filled"] == 2


def test_meters(table):
    text = table.press("3", "ng", "ns", "af")
    assert (table["noise"], table["scent"]) == (55, 10)
    assert "55 High" in text and "+40  gunshot" in text and "on a d6 of 4 or more" in text
    table.press("3jx", "home", "enter", "70", "enter", ":calm dice=4,3", "enter", "h")
    assert (table["noise"], len(table["fight.order"])) == (70, 5)


def test_trust(table):
    table.press("4a", "Millers", "enter", "enter", "+", "secret meeting", "enter", "tm+", "enter")
    text = table.press("4T", "twine:2", "tab", "food:3", "enter")
    assert (table["Millers.trust"], table["stock.food"]) == ("trusted", 3)
    assert "Day 1  ✓ secret meeting" in text


def test_projects(table):
    table.do("dice players")
    table.press("5a", "Truck", "tab", "2", "tab", "mechanic", "tab", "scrap-metal", "enter", "enter", "b", "25")
    assert (table["Truck.progress"], table["stock.scrap-metal"]) == (1, 0)
    assert "Fit for it Ben" in table.press("5")
    table.press("2D", "dtm", "1", "w")
    assert table["Truck.progress"] == 0


def test_siege(table):
    table.do("dice all", "set security=40")
    table.press("6", "as", "ab", "space", "6", "space", "43", "space", "K", "1", "enter", "space")
    assert (table["siege.attackers"], table["siege.step"]) == (5, "breach")
    assert "over" in table.press("6s", "15", "enter")
    assert table["security"] == 35


def test_fight(table):
    table.do("dice players")
    table.press("7", "aw", "2", "enter", "f", "g1", "56", "space", "i1", "66")
    assert (table["fight.turn"], table["Walker-1.status"], table["noise"]) == ("Ben", "dead", 40)
    table.press("7F")
    assert table["fight.round"] == 0


def test_stock(table):
    table.press("8a", "canned goods", "enter", "3", "enter", "+", "gm")
    assert (table["stock.canned-goods"], table["Mara.gear.canned-goods"]) == (3, 1)
    table.press("8", "right", "S", "left", "R", "beans", "enter")
    assert table["stock.beans"] == 4


def test_log(table):
    table.do("check Mara dice=2,5")
    text = table.press("m", "a door", "enter", "0j")
    assert "a door" in text and "d6 5  Mara, a test, table" in text and "d6.test" in text


def test_rows_that_read_alike_each_have_their_own_keys(new):
    table = new("d10", "add Ana con=4", "wound Ana", "wait 3m", "wound Ana")
    first, second = [due.at for due, _ in pending(table.campaign.look())][:2]
    table.press("2", "down", "g")
    assert table.campaign.look().now == second > first


def test_a_lock_in_real_time_runs_down_with_no_ruling(new):
    table, now = new("d10", "add Ana"), [1000]
    table.campaign.clock = lambda: now[0]
    table.do("set Ana.fate-locked-at-table-until=1600")

    async def play():
        async with table.screen() as screen:
            await screen.press("2")
            assert "Fate is locked" in screen.text
            now[0] = 5000
            await screen.press("1", "2")
            assert "Fate is locked" not in screen.text

    asyncio.run(play())


def test_scrolling_past_the_last_row_ends_when_another_is_selected(new):
    table = new("d6", *(f"timer T{at} {at + 2}h" for at in range(10)))
    assert "Falls due" in table.press("2", "end", "down", "down", ":timer Bell 1m", "enter")


def test_an_infection_stands_still_for_someone_absent_from_the_first_second(new):
    assert "turns in 2h" in new("d6", "add Ben", "infect Ben 2h", "absent Ben", "wait 1h").press()
