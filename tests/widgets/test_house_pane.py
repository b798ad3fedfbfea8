import tomllib

import pytest

from gmscreen.commands.house.keys import house_rules, shapes_along, value_of
from gmscreen.commands.registry import CORES
from gmscreen.views.lines import text_of, width_of
from gmscreen.views.slots import Look
from gmscreen_widgets.house_dialogs import new_entry


def at(name):
    return "=", "f", name, "enter"


@pytest.mark.parametrize("core", CORES)
def test_every_value_has_a_row_that_enter_changes(new, core):
    table = new(core)
    game, rows = table.campaign.look(), {}
    waiting = [section.key for section in Look(game, 22).fill("house.main") if section.key]
    while waiting:
        for row in Look(game, 53, selected=waiting.pop()).fill("house.side"):
            assert width_of(row.shown()) <= 54, row.key
            rows[row.key] = row
            if text_of(row.shown()).endswith(" …"):
                waiting.append(row.keys()[0].sets["selected"])
    assert set(house_rules(game)) <= set(rows)
    for key in list(house_rules(game))[::5]:
        enter = rows[key].keys()[0]
        assert (enter.key, enter.line.partition("=")[0]) == ("enter", f"house {key}")


def test_a_number_is_edited_in_place_beside_its_default_and_undone(new):
    table = new("d6")
    shown = table.press(*at("d6 hit points"), "enter", "9", "enter")
    assert "House rule d6.hit-points: 6 → 9." in shown
    assert ["›hit-points", "9*", "6"] in [line.partition("│")[2].split() for line in shown.splitlines()]
    table.press("=", "u")
    assert table["house"] == {}


def test_a_bad_value_stays_in_its_editor_with_the_reason(new):
    table = new("d6")
    assert "d6.hit-points: should be greater" in table.press(*at("d6 hit points"), "enter", "0", "enter")
    assert table["house"] == {}


def test_a_switch_a_choice_and_a_list_are_changed_and_put_back(new):
    table = new("d6")
    table.press(*at("table.curfew"), "enter", *at("table.dice"), "enter")
    table.press(*at("barrier-percent"), "enter", "10, 20,40", "enter")
    assert table["house"] == {"table.curfew": True, "table.dice": "players", "siege.barrier-percent": [10, 20, 40]}
    table.press("=", "right", "x")
    assert table["house"] == {"table.curfew": True, "table.dice": "players"}
    table.press("=", "X")
    assert table["house"] == {}


def test_an_entry_is_added_through_a_form_of_its_fields(new):
    table = new("d6")
    begun = (*at("siege.defences"), "a", "Razor Wire", "enter", "trap", "enter", "wire", "tab", "twine=2", "tab")
    assert "is not dice notation" in table.press(*begun, "lots", "enter")
    assert table["house"] == {}
    table.press(*begun, "1d4", "enter")
    added = table["house.siege.defences.razor-wire"]
    assert (added["role"], added["parts"], added["kills"]) == ("trap", {"twine": 2}, "1d4")


@pytest.mark.parametrize("core", CORES)
def test_every_table_that_takes_more_has_a_form(new, core):
    campaign = new(core).campaign
    game = campaign.look()
    places = {place: shape for key in house_rules(game) for place, shape in shapes_along(game, key).items()}
    forms = [new_entry(campaign, key, print) for key in places if places[key].takes_more(value_of(game, key))]
    assert len(forms) > 10
    assert all(form.body(80, 16) for form in forms)


def test_a_name_from_a_fixed_set_is_added(new):
    table = new("d10")
    table.press(*at("d10 foes walker"), "down", "a", "right", "tab", "4", "enter")
    assert table["house"] == {"d10.foes.walker.scores.dex": 4}


def test_the_screen_exports_without_overwriting_and_imports(new):
    table, other = new("d6", "house d6.hit-points=9"), new("d6")
    path = table.campaign.path.with_name("campaign-0-house.toml")
    assert "Wrote 1 house rule" in table.press("=", "E", "enter")
    table.do("house d6.hit-points=7")
    assert "is there already" in table.press("=", "E", str(path), "enter", size=(200, 23))
    table.press("=", "E", "enter")
    assert tomllib.loads(path.read_text()) == {"d6": {"hit-points": 9}}
    assert tomllib.loads(path.with_stem("campaign-0-house-2").read_text()) == {"d6": {"hit-points": 7}}
    other.press("=", "I", str(path), "enter")
    assert other["house"] == {"d6.hit-points": 9}


def test_a_very_long_table_is_opened_one_entry_at_a_time(new):
    table = new("siege")
    assert "standoff …" in table.press(*at("siege.scenes"), size=(80, 80))
    assert "siege.scenes." in table.press(*at("siege.scenes"), "enter").splitlines()[3]
