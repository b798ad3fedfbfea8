"""Each pane, played by keys."""

import pytest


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
