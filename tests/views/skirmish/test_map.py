import random

import pytest

from gmscreen.rules.skirmish.board.basics import pieces
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of
from tests.driver import Driver
from tests.seat import Seat as PlainSeat


class Seat(PlainSeat):
    def __init__(self, gm, size=(160, 48)):
        super().__init__(gm, size)
        self.press("7")

    def cell_at(self, x, y):
        """Of a position in inches, on a board drawn at an inch to the row."""
        row, text = next((row, text) for row, text in enumerate(self.rows()) if " 36│" in text)
        return text.index(" 36│") + 4 + 2 * x, row + 36 - y

    def click_at(self, x, y):
        return self.click(self.cell_at(x, y))


@pytest.fixture
def gm(new):
    placed = ("figure Mara 10,10 skill=4", "figure Ben 30,10 side=Raiders", "building Barn 20,8", "zombie Z1 10,20")
    return new("d6", "skirmish start", *(f"place {each}" for each in placed))


def test_the_map_is_to_scale(gm):
    seat = Seat(gm)
    cells = [seat.cell_at(x, y) for x, y in [(10, 10), (30, 10), (10, 20), (21, 9)]]
    assert [seat.rows()[row][column] for column, row in cells] == list("Mbz▒")


def test_the_whole_board_and_its_legend_fit_80_by_23(gm):
    text = Seat(gm, (80, 23)).press()
    assert all(word in text for word in (" 36│", "  0│", "z zombie", "▒ unsearched", "b Ben", "Turn 1 move"))


def test_the_cursor_measures_and_g_moves_there(gm):
    seat = Seat(gm)
    assert "5 inches  in sight" in seat.press(*["right"] * 3, *["up"] * 4)
    assert "blocked by Barn" in seat.press("g", "shift+right", "shift+right", "shift+down")
    assert (gm["Mara.at"], gm["Mara.ap"]) == ([13, 14], 1)


def test_a_shot_by_keys(gm):
    seat = Seat(gm)
    assert "shot +0, 67%" in seat.press("space", ";")
    assert "Mara fires at Z1" in seat.press("f")


def test_the_first_target_is_never_a_car_while_there_is_a_zombie(gm):
    gm.do("place car Van 11,11")
    assert "fire at Z1" in Seat(gm).press("space", ";")


def test_one_key_never_fires_at_a_friend(gm):
    gm.do("place car Van 10,10", "place figure Joy 10,10", "enter Mara Van", "enter Joy Van", "phase shoot")
    seat = Seat(gm)
    assert "fire at" not in seat.press()
    assert "›1 Z1" in seat.press("f")


def test_a_key_for_what_is_out_of_reach_says_how_far_the_nearest_is(gm):
    gm.do("place loot Far 10,30", "place loot Near 10,13")
    assert "Mara is 3 inches from Near" in Seat(gm).press("b")


def test_a_parked_car_offers_no_drive_and_a_click_says_why(gm):
    gm.do("place car Van 10,10", "enter Mara Van")
    seat = Seat(gm)
    assert "engine off" in seat.press("shift+right")
    seat.click_at(15, 10)
    assert "target?" not in seat.press()
    assert "Van is not running" in seat.press()


def test_waiting_zombies_are_scattered_in_two_keys(new):
    seat = Seat(new("d6", "skirmish start players=1 dice=1"), (80, 23))
    assert "a s scatters them" in seat.press()
    assert "s scatter" in seat.press("a")
    assert "Placed 2 zombies" in seat.press("s")


def test_damage_is_worked_in_the_words_of_the_profile(gm):
    gm.do("set Mara.firepower=3", "set Ben.hardiness=4", "shift Ben 10,15", "phase shoot")
    assert "Damage to Ben: 1. [d6 2, firepower +3, hardiness -4]" in gm.do("shoot Mara Ben dice=6,2")


def test_the_mouse_selects_and_moves(gm):
    seat = Seat(gm)
    for spot in [(30, 10), (30, 10), (30, 14), (30, 14)]:
        seat.click_at(*spot)
    assert (gm["Ben.at"], gm["Mara.at"]) == ([30, 14], [10, 10])


def test_opening_a_board_and_placing_by_keys(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm, (80, 23))
    seat.press(
        "o",
        "enter",
        "af",
        "m",
        "enter",
        "4",
        "enter",
        "shift+up",
        "ab",
        "Barn",
        "enter",
        "3x2",
        "enter",
        "shift+left",
        "az",
    )
    assert [gm[f"{name}.at"] for name in ("Mara", "Barn", "Z1")] == [[18, 18], [18, 23], [13, 23]]
    assert gm["Mara.skill"] == 4


def test_without_positions_the_pane_is_a_list_with_the_same_keys(new):
    gm = new("d6", "skirmish start", "place figure Mara", "place building Barn", "place noise Porch")
    seat = Seat(gm, (80, 23))
    seat.press("g", "3", "enter", "P", "o", "b", "down", "+")
    assert (gm["Mara.ap"], gm["Barn.searched"], gm["Porch.count"]) == (0, True, 2)
    assert "Porch draws" in seat.press("Z")


def test_a_figure_placed_by_keys_is_selected(gm):
    seat = Seat(gm)
    seat.press("up", "af", "Cy", "enter", "p", "enter", "up", "g")
    assert gm["Cy.at"] == [10, 12]


def test_a_building_bears_its_name(gm):
    gm.do("place building Аптека 2,25 size=6x4")
    assert "▒Аптека▒" in Seat(gm).text()


@pytest.mark.parametrize("size", [(80, 23), (120, 36)])
def test_a_click_on_a_figures_name_selects_it(gm, size):
    seat = Seat(gm, size)
    seat.click("b Ben")
    seat.press("up", "g")
    assert gm["Ben.at"] == [30, 11]


@pytest.mark.parametrize("size", [(80, 23), (120, 36)])
def test_a_profile_is_filled_in_and_two_gangs_fight_by_keys(gm, size):
    gm.do("shift Ben 11,10", "house skirmish.damage.downs-on=1")
    seat = Seat(gm, size)
    seat.press("tab", *["j"] * 7, "enter", "9", "enter", "tab")
    assert gm["Mara.close-combat"] == 9
    seat.press("H")
    assert gm["Ben.downed"]


def test_a_click_in_the_list_shows_that_pieces_values(gm):
    seat = Seat(gm, (120, 36))
    assert "Searched" not in seat.press("M")
    assert "Searched" in seat.click("Barn")


def test_the_phase_is_plain_to_see(gm):
    seat = Seat(gm, (120, 36))
    assert "MOVE" in seat.text()
    assert "MENACE" in seat.press("space", "space")
    assert "the zombies are next" in seat.text()


def test_the_overview_has_the_board_while_one_is_open(gm):
    seat = Seat(gm, (120, 36))
    gm.do("down Ben")
    text = seat.press("`")
    assert all(words in text for words in ("Skirmish, turn 1", "0 of 1 up", "1 zombie"))
    assert "Skirmish," not in seat.press(":skirmish end", "enter")


def test_the_turn_order_is_a_key_away(gm):
    seat = Seat(gm)
    assert "No fight is on" in seat.press("W")
    assert "z zombie" in seat.press("o")


def players_see(gm):
    return [
        text_of(line) for block in ViewContext(gm.campaign.game(), 38, 18).fill(slots.PLAYERS_BLOCKS) for line in block
    ]


def test_what_is_hidden_changes_nothing_for_the_players(gm):
    before = players_see(gm)
    assert any("M Mara" in row and "b Ben" in row for row in before)
    gm.do("place figure Brute 3,3 side=Raiders secret", "place zombie Lurker 10,20 secret")
    gm.do("place car Van 5,30 secret", "place figure Mole 9,9 secret", "move Brute 3,9 pace=run")
    assert players_see(gm) == before
    gm.do("phase shoot")
    assert not any(part.public for part in gm.run("shoot Brute Mara").parts)


def test_a_secret_board_is_laid_out_unseen_then_shown_whole(new):
    gm = new("d6", "add Mara")
    for line in ("skirmish start players=1 secret", "place figure Mara 3,3", "scatter", "shamble"):
        assert not any(part.public for part in gm.run(line).parts)
    assert not any("Board" in row for row in players_see(gm))
    Seat(gm).press("Y")
    assert any("z zombie" in row for row in players_see(gm))
    gm.do("hide person:Mara")
    assert gm["figure:Mara.hidden"]


@pytest.mark.long
@pytest.mark.parametrize(("seed", "size"), [(1, (80, 23)), (2, (160, 48)), (3, (40, 12))])
def test_no_run_of_keys_is_a_fault(tmp_path, seed, size):
    gm = Driver.demo(tmp_path / "demo.db", "high-street")
    seat, chance = Seat(gm, size), random.Random(seed)
    keys = [*"gggGffoiiIIblPCDHKOEyZ]][;;+-MaazxBS", "space", "enter", "enter", "escape", "tab", "shift+up"]
    for _ in range(150):
        key = chance.choice([*keys, *["up", "down", "left", "right"] * 3])
        if "force" in (text := seat.press(key)) or len(seat.app.screen_stack) > 2:
            seat.press("escape")
        assert "A fault" not in text
    assert pieces(gm.campaign.game())
    gm.campaign.close()


def test_the_overview_shows_the_map_and_leads_to_it(gm):
    seat = PlainSeat(gm, (120, 36), "overview")
    assert all(text in seat.text() for text in ("─ Map ", " 36│", "─ Figures "))
    assert "Map, 36 by 36 inches" in seat.click("─ Map ")
