"""A save becomes a campaign that plays on, and comes back out with the same values."""

import json
import random
import re
from copy import deepcopy
from pathlib import Path

import pytest

from gmscreen.demos import demos
from gmscreen.exchange.save.exporting import as_save
from gmscreen.exchange.save.importing import import_save
from gmscreen.exchange.save.losses import losses
from gmscreen.exchange.save.reader import read_bytes
from gmscreen.rules.kernel import Refusal
from tests.driver import Driver

pytestmark = pytest.mark.rule("siege.save")
TEXT = Path(__file__).with_name("day4.json").read_text(encoding="utf-8")
LEAST = {"playerProfile": {"name": "Ana"}, "playerStats": {}, "gameState": {"currentDay": 1}}


@pytest.fixture
def save():
    return json.loads(TEXT)


@pytest.fixture
def imported(tmp_path):
    """`imported(save)` is a table, with the import's `remarks`."""
    tables = []

    def make(save):
        arrival = import_save(read_bytes(json.dumps(save).encode()), tmp_path / f"imported-{len(tables)}.db", seed=1)
        tables.append(Driver(arrival.campaign))
        tables[-1].remarks = arrival.remarks
        return tables[-1]

    yield make
    for gm in tables:
        gm.campaign.close()


def exported(gm):
    return as_save(gm.campaign.game())


def lost(gm):
    return "\n".join(losses(gm.campaign.game()))


def test_a_save_comes_back_with_the_same_values(imported, save):
    gm = imported(save)
    assert json.dumps(exported(gm)) == json.dumps(save)
    assert gm.remarks == []


def test_the_values_are_the_campaigns_own(imported, save):
    gm = imported(save)
    expected = {
        "day": 4, "time": "06:00", "month": "may", "weather": "Heavy Rain", "security": 35, "noise": 55, "scent": 30,
        "sanitation": 41, "Noemie.pe": 38, "Noemie.stress": 72, "Noemie.age": 34, "Noemie.skills.first-aid": "learned",
        "Joaquin.morale": 77, "Joaquin.nourishment": "well-fed", "Matins.animal": "cat", "stock.food": 6,
        "stock.crowbar": 2, "durability.crowbar": 17, "durability.bell-clapper": 31, "stock.hymn-book": 12,
        "weaknesses": ["rose window"], "base.compromised": True, "world.philosophy": "bunker", "world.pace": "quiet",
        "garden.soil": 64, "Muffle.progress": 4, "Muffle.done": False, "Garage.state": "looted",
        "Rivals.disposition": 30, "Rivals.trust": "trusted", "base.perimeter.1.name": "pit",
    }  # fmt: skip
    assert {path: gm[path] for path in expected} == expected


def test_what_changes_in_play_changes_in_the_save(imported, save):
    gm = imported(save)
    gm.do('reinforce "rose window"', "kill Matins", "set Joaquin.morale=12 stock.twine=2 stock.hymn-book=0")
    after = exported(gm)
    supplies = {each["name"]: each["quantity"] for each in after["inventory"]["supplies"]}
    assert (supplies["Twine"], supplies["Scrap Wood"], "Hymn book" in supplies) == (2, 3, False)
    assert [(each["name"], each["morale"]) for each in after["companions"]] == [("Joaquín", 12)]
    assert after["locationState"]["baseSecurityScore"] == 45
    assert after["worldState"]["specialFeatures"] == ["A dry crypt", "defensive_philosophy: bunker"]


def test_thresholds_and_the_second_wind_are_spent(imported, save):
    gm = imported(save)
    gm.do("stress Noemie -40", "stress Noemie +45")
    assert (gm["Noemie.afflictions"], gm["Noemie.virtues"]) == (["Paranoid"], ["Vigilant"])
    gm.do("set Noemie.pe=10")
    gm.refuses("secondwind Noemie")
    gm.do("stress Noemie +30 dice=1")
    assert len(gm["Noemie.afflictions"]) == 2


def test_a_project_goes_on_from_its_progress(imported, save):
    gm = imported(save)
    gm.do('work "Build Compost" Joaquin')
    assert gm["scent"] == 30 + 25
    after = exported(gm)
    assert [each["projectName"] for each in after["locationState"]["ongoingProjects"]] == ["Muffle the bell"]
    again = imported(after)
    assert (again['"Build Compost System".done'], again["scent"]) == (True, 55)


def test_a_badge_tells_of_a_finished_project_and_its_share_of_the_scent(imported, save):
    save["playerStats"]["badges"], save["locationState"]["ongoingProjects"] = ["Waste Not"], []
    gm = imported(save)
    assert (gm['"Build Compost System".done'], gm["scent"], gm["compost.scent"]) == (True, 30, 25)
    assert exported(gm) == save


def test_a_note_tells_of_the_garden_still_to_be_found(imported):
    notes = [{"locationName": "Vicarage", "note": "A hidden garden, overgrown."}]
    gm = imported(LEAST | {"worldState": {"locationNotes": notes}})
    assert (gm["Vicarage.kind"], gm["Vicarage.hidden"], gm["Vicarage.state"]) == ("garden", True, "untouched")


@pytest.mark.parametrize(("day", "mains"), [(7, True), (8, False), (12, False), (20, False)])
def test_any_day_plays_on_to_the_next(imported, save, day, mains):
    save["gameState"]["currentDay"] = day
    gm = imported(save)
    assert gm["world.mains"] is mains
    gm.do("siege baseline=0 special=none", "dawn")
    assert (gm["day"], gm["ending"]) == (day + 1, "victory" if day == 12 else "none")


def test_the_night_hears_the_saved_noise_and_meets_the_saved_trap(imported, save):
    gm = imported(save)
    assert "The pit takes" in gm.do("siege baseline=20 special=none")
    assert gm["siege.horde"] == 20 + 5


def test_known_words_in_another_case_give_the_same_campaign(imported, save):
    words = (
        "Food|Crowbar|Hard Hat|First Aid|Paranoid|Deep Gash|Brave|Build Compost System|Compromised Perimeter Section"
    )
    for case in (str.lower, str.upper):
        other = json.loads(re.sub(f'"({words})"', lambda word, case=case: case(word[0]), TEXT))
        assert exported(imported(other)) == save


def test_keys_that_we_do_not_know_are_kept(imported, save):
    save["version"] = 3
    save["companions"][1]["collar"] = {"colour": "red", "bells": [1, None]}
    gm = imported(save)
    assert [remark.split()[0] for remark in gm.remarks] == ["version", "companions[1].collar"]
    gm.do("kill Joaquin")
    assert (exported(gm)["version"], exported(gm)["companions"][0]["collar"]) == (
        3,
        save["companions"][1]["collar"],
    )


def test_a_name_that_is_taken_is_numbered_here_and_not_in_the_save(imported, save):
    save["companions"][0]["name"], save["companions"][1]["name"] = "Noémie Achterberg", "Force"
    gm = imported(save)
    assert gm['"Force 2".morale'] == 88
    assert "Force is called Force 2 here, since that name is taken." in gm.remarks
    assert exported(gm) == save


def test_each_missing_part_takes_its_default_and_is_reported(imported, save):
    del save["locationState"]["sanitationScore"], save["companions"][0]["morale"], save["inventory"]["ammunition"]
    save["playerStats"]["pe"] = None
    assert imported(save).remarks == [
        "playerStats.pe is missing: taken as 50.",
        "inventory.ammunition is missing: taken as none.",
        "locationState.sanitationScore is missing: taken as 60.",
        "companions[0].morale is missing: taken as 85.",
    ]


def test_the_least_save_is_a_whole_campaign(imported):
    gm = imported(LEAST)
    assert (gm["security"], gm["Ana.stress"]) == (15, 10)
    assert gm["Rivals.archetype"]
    assert "companions is missing: taken as none." in gm.remarks
    assert imported(exported(gm)).remarks == []


def test_what_cannot_come_back_as_it_was_is_reported(imported, save):
    save["inventory"]["supplies"][0]["quantity"] = 2.5
    gm = imported(save)
    assert gm["stock.food"] == 2.5
    assert gm.remarks == ["inventory.supplies[0].quantity is 2.5, which an export will give as 2."]
    assert "rounded down: 2.5 Food" in lost(gm)


def test_an_export_names_what_the_format_cannot_hold(imported, save):
    gm = imported(save)
    assert not any(word in lost(gm) for word in ("Joaquín", "time of day", "timer"))
    gm.do("set Joaquin.stress=33", "wait 1h", "timer Radio 2h", "group Millers", "give Noemie crowbar", "kill Matins")
    said = ["stress of Joaquín", "time of day (07:00)", "timer Radio", "Millers", "carries Crowbar", "gone: Matins"]
    assert [each for each in said if each not in lost(gm)] == []


def test_only_a_siege_campaign_with_a_player_is_a_save(new):
    for core, why in ("d6", "Only a siege campaign"), ("siege", "nobody yet"):
        with pytest.raises(Refusal, match=why):
            exported(new(core))


def test_a_campaign_played_here_goes_out_and_in_again_unchanged(imported, tmp_path):
    name = next(name for name, demo in demos().items() if demo.core == "siege")
    gm = Driver.demo(tmp_path / "demo.db", name)
    first = exported(gm)
    gm.campaign.close()
    again = imported(first)
    assert (exported(again), again.remarks) == (first, [])


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(inner)


def test_any_save_that_is_read_is_imported_and_exported(imported, save):
    dice, count = random.Random(7), 0
    odd = [
        None,
        "",
        0,
        1,
        100,
        10**6,
        "all",
        "a" * 80,
        "Food",
        "Crowbar",
        "Garage",
        "Joaquín",
        "built: x",
        "Bite",
        [],
        {},
    ]
    for _ in range(80):
        damaged = deepcopy(save)
        for _ in range(2):
            holder, key = dice.choice(list(places(damaged)))
            holder[key] = deepcopy(dice.choice(odd))
        try:
            read_bytes(json.dumps(damaged).encode())
        except Refusal:
            continue
        read_bytes(json.dumps(exported(imported(damaged))).encode())
        count += 1
    assert count > 10
