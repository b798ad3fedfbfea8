import re
import tomllib

import pytest

from gmscreen.commands.house.keys import house_rules, shapes_along, value_of
from gmscreen.commands.registry import CORES
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of, width_of
from gmscreen_widgets.dialogs.house_entry import HouseEntryForm
from tests.seat import Seat


def at(name):
    return "=", "f", name, "enter"


def rows_of(context, slot):
    return [row for card in context.fill(slot) for row in card.rows(context)]


def closed_up(screen):
    """With one space between the columns."""
    return re.sub(" +", " ", screen)


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_every_value_has_a_row_that_enter_changes(new, core):
    gm = new(core)
    game, rows = gm.campaign.game(), {}
    waiting = [section.key for section in rows_of(ViewContext(game, 22), slots.HOUSE.lists) if section.key]
    while waiting:
        for row in rows_of(ViewContext(game, 53, selected=waiting.pop()), slots.HOUSE.details):
            assert width_of(row.shown()) <= 54, row.key
            rows[row.key] = row
            if text_of(row.shown()).endswith(" …"):
                waiting.append(row.keys()[0].sets["selected"])
    assert set(house_rules(game)) <= set(rows)
    for key in list(house_rules(game))[::5]:
        enter = rows[key].keys()[0]
        assert (enter.key, enter.line.partition("=")[0]) == ("enter", f"house {key}")


def test_a_number_is_edited_in_place_beside_its_default_and_undone(new):
    gm = new("d6")
    shown = gm.press(*at("d6 hit points"), "enter", "9", "enter")
    assert gm["house"] == {"d6.hit-points": 9}
    assert "hit points 9* 6" in closed_up(shown)
    gm.press("=", "u")
    assert gm["house"] == {}


def test_a_bad_value_stays_in_its_editor_with_the_reason(new):
    gm = new("d6")
    assert "d6.hit-points: should be greater" in gm.press(*at("d6 hit points"), "enter", "0", "enter")
    assert gm["house"] == {}


@pytest.mark.long
def test_a_switch_a_choice_and_a_list_are_changed_and_put_back(new):
    gm = new("d6")
    gm.press(*at("table.curfew"), "enter", *at("table.dice"), "enter")
    gm.press(*at("barrier-percent"), "enter", "10, 20,40", "enter")
    assert gm["house"] == {"table.curfew": True, "table.dice": "players", "siege.barrier-percent": [10, 20, 40]}
    gm.press("=", "right", "x")
    assert gm["house"] == {"table.curfew": True, "table.dice": "players"}
    gm.press("=", "X")
    assert gm["house"] == {}


@pytest.mark.long
def test_an_entry_is_added_through_a_form_of_its_fields(new):
    gm = new("d6")
    begun = (*at("siege.defences"), "a", "Razor Wire", "enter", "trap", "enter", "wire", "tab", "twine=2", "tab")
    assert "is not dice notation" in gm.press(*begun, "lots", "enter")
    assert gm["house"] == {}
    gm.press(*begun, "1d4", "enter")
    added = gm["house.siege.defences.razor-wire"]
    assert (added["role"], added["parts"], added["kills"]) == ("trap", {"twine": 2}, "1d4")


@pytest.mark.sweep
@pytest.mark.parametrize("core", CORES)
def test_every_table_that_takes_more_has_a_form(new, core):
    seat = Seat(new(core))
    game = seat.controller.campaign.game()
    places = {place: shape for key in house_rules(game) for place, shape in shapes_along(game, key).items()}
    tables = [key for key in places if places[key].takes_more(value_of(game, key))]
    assert len(tables) > 10
    for key in tables:
        assert HouseEntryForm(seat.controller, key).entry_fields, key


def test_a_name_from_a_fixed_set_is_added(new):
    gm = new("d10")
    gm.press(*at("d10 foes walker"), "down", "a", "right", "tab", "4", "enter")
    assert gm["house"] == {"d10.foes.walker.scores.dex": 4}


@pytest.mark.long
def test_the_screen_exports_without_overwriting_and_imports(new):
    gm, other = new("d6", "house d6.hit-points=9"), new("d6")
    path = gm.campaign.path.with_name("campaign-0-house.toml")
    assert "Wrote" in gm.press("=", "E", "enter")
    gm.do("house d6.hit-points=7")
    assert "is there already" in gm.press("=", "E", "tab", str(path), "enter", size=(200, 23))
    gm.press("=", "E", "enter")
    assert tomllib.loads(path.read_text()) == {"d6": {"hit-points": 9}}
    assert tomllib.loads(path.with_stem("campaign-0-house-2").read_text()) == {"d6": {"hit-points": 7}}
    other.press("=", "I", str(path), "enter")
    assert other["house"] == {"d6.hit-points": 9}


@pytest.mark.long
def test_a_very_long_table_is_opened_one_entry_at_a_time(new):
    gm = new("siege")
    assert "standoff …" in gm.press(*at("siege.scenes"), size=(80, 80))
    assert "siege.scenes." in gm.press(*at("siege.scenes"), "enter")


def test_a_click_selects_a_table_and_a_second_click_flips_a_switch(new):
    gm = new("d6", "house d6.dice.advantage=4")
    seat = Seat(gm, (120, 36))
    assert " dice 1*" in closed_up(seat.press("="))
    seat.click("table.curfew")
    seat.click("table.curfew")
    assert gm["house.table.curfew"] is True
    assert " advantage 4* 3" in closed_up(seat.click("  dice"))
    assert "House rules" not in seat.press("escape")
