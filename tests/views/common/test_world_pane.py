import pytest

from gmscreen.commands.registry import CORES
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of
from tests.seat import Seat

ROOMY = (120, 36)


def players_blocks(gm):
    blocks = ViewContext(gm.campaign.game(), 80).fill(slots.PLAYERS_BLOCKS)
    return "\n".join(text_of(line) for block in blocks for line in block)


@pytest.mark.parametrize("size", [(80, 23), ROOMY])
def test_a_scavenging_trip_is_played_by_keys(new, size):
    gm = new("d6", "add Mara", "add Ben")
    seat = Seat(gm, size, "world")
    seat.press("L", "Pharmacy", "enter")
    seat.press("i", "insulin", "enter", "2", "enter")
    seat.press("f", "w", "8", "enter")
    assert "8 foes" in seat.text()
    seat.press("o", "enter", "m", "enter")
    assert (gm["Mara.location"], gm["Ben.location"], gm["Walker-8.location"]) == ("Pharmacy", "base", "Pharmacy")
    seat.press("T", "enter")
    assert (gm["Mara.gear.insulin"], gm["Pharmacy.stock.insulin"]) == (2, 0)
    seat.press("escape", "H")
    assert (gm["Mara.location"], gm["Walker-8.location"]) == ("base", "Pharmacy")
    assert "8 foes" not in seat.press("X").split("Cleared")[0]


def test_a_team_goes_on_to_the_selected_location(new):
    gm = new("d6", "add Mara", "location Mill", "location Quarry", "away Scouts Mara to=Quarry")
    gm.press("9", "g", "enter")
    assert gm["Mara.location"] == "Mill"


def test_someone_is_added_moved_and_changes_sides_by_keys(new):
    gm = new("d6", "add Mara", "location Mill", "group Choir")
    seat = Seat(gm, ROOMY, "world")
    seat.press("A", "Amos", "enter")
    assert gm["Amos.location"] == "Mill"
    seat.press("O", "base", "enter")
    assert gm["Amos.location"] == "base"
    seat.press("g", "c")
    assert gm["Choir.members"] == ["Amos"]
    assert gm["Amos.look"] == ""
    seat.press("D")
    assert gm["Amos.look"] in gm["house.table.strangers.looks"]
    assert "hostile" in seat.press("F")
    assert gm["Amos.side"] == "foe"
    seat.press("F", "J")
    assert gm["Amos.side"] == "party"


def test_someone_dead_rises_by_a_key(new):
    gm = new("d6", "npc Amos", "kill Amos")
    assert "risen" in gm.press("9", "Z", size=ROOMY)
    assert (gm["Amos.side"], gm["Amos.status"]) == ("foe", "ok")


def test_what_players_know_is_apart_from_the_secrets(new):
    gm = new(
        "d6",
        'npc Amos known="a preacher" notes="cut the fence"',
        'location Mill known="smoke at dusk" notes="a trap"',
        'npc Maud at=Mill known="keeps bees"',
        "npc Sam at=nowhere",
    )
    screen = gm.press("9", "down", size=ROOMY)
    in_order = ["Players know", "a preacher", "For you alone", "cut the fence"]
    assert sorted(in_order, key=screen.index) == in_order
    told = players_blocks(gm)
    assert "a preacher" in told
    assert "smoke at dusk" in told
    assert not any(secret in told for secret in ("cut the fence", "a trap", "Maud", "Sam"))


def test_a_location_and_what_is_there_are_clicked(new):
    gm = new("d6", "location Mill", "location Quarry", "gain dynamite 3 at=Quarry", "npc Maud at=Quarry")
    seat = Seat(gm, ROOMY, "world")
    assert "3  dynamite" in seat.click(" Quarry")
    seat.click("3  dynamite")
    seat.press("+")
    assert gm["Quarry.stock.dynamite"] == 4
    assert "Who is there" in seat.click(" Maud ◆ ")
    assert "Sheet" in seat.click("Maud ◆ ")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_every_list_can_be_reached_on_a_small_terminal(new, core):
    gm = new(core, "location Mill", "npc Amos", 'shortcut bang "noise gunshot"')
    seat = Seat(gm, pane="world")
    assert any("1  noise gunshot" in seat.press("down") for _ in range(40))


def test_a_plain_npc_who_turns_hostile_stays_among_the_people(new):
    gm = new("d6", "npc Amos", "side Amos foe", "foe Walker")
    rows = Seat(gm, (120, 36), "world").rows()
    assert any("Amos" in row and "hostile" in row and "base" in row for row in rows)
