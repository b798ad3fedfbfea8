"""Places are locations, known people are NPCs, and everyone stays one person."""

import gzip
from pathlib import Path

import pytest

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Person
from tests.driver import Driver


def id_of(gm, name):
    [who] = [who for who in gm.campaign.game().all(Person) if who.name.startswith(name)]
    return who.id


@pytest.mark.rule("siege.travel", "table.places")
def test_foes_wait_at_a_place_and_stay_there_when_the_party_flees(duo):
    gm = duo("location Shed", "foe Walker at=Shed", "scavenge Ana Shed dice=99")
    assert (gm["Ana.location"], gm["Ben.location"], gm["fight.order"]) == ("Shed", "base", ["Ana", "Walker"])
    for line in "attack Walker Ben", "tip Ben Ana", "talk Ben Ana", "attack Ben Walker":
        assert "not where" in gm.refuses(line)
    gm.do("flee Ana dice=1", "next")
    assert (gm["Ana.location"], gm["Walker.location"], gm["Shed.visits"]) == ("base", "Shed", 1)
    assert gm["time"] == "10:20"  # One of three actions, in a day from 06:00 to 19:00.


@pytest.mark.rule("siege.travel", "table.places")
def test_a_party_stays_to_take_what_lies_at_a_place(duo):
    gm = duo("location Shed", "gain insulin at=Shed", "scavenge Ana Shed dice=99", "take Ana insulin", "next")
    assert (gm["Ana.gear.insulin"], gm["Ana.location"], gm["Shed.state"]) == (1, "base", "looted")


@pytest.mark.rule("siege.npcs", "table.npcs")
def test_a_neighbour_who_joins_is_the_same_person(duo):
    gm = duo("neighbour Joy")
    before = id_of(gm, "Joy")
    assert (gm["Joy.location"], len(gm["survivors"])) == (None, 2)
    gm.do("recruit Joy")
    assert (id_of(gm, "Joy"), gm["Joy.location"], len(gm["survivors"])) == (before, "base", 3)


@pytest.mark.rule("siege.npcs", "table.npcs")
def test_a_stranger_who_turns_violent_is_the_foe(duo):
    gm = duo("neighbour Joy", "crisis desperate-survivor", "choose 3 dice=1")
    assert (gm["fight.order"], gm["Joy.kind"]) == (["Ana", "Ben", "Joy"], "raider")
    gm.do("flee Ana dice=1", "flee Ben dice=1")
    assert (gm["Joy.side"], gm["Joy.location"]) == ("npc", None)


@pytest.mark.rule("siege.npcs", "table.npcs")
def test_a_companion_who_left_rises_as_the_same_person(duo):
    gm = duo("add Cy", "crisis walking-out who=Cy")
    before = id_of(gm, "Cy")
    gm.do("choose 2", "scout Ana with=Ben dice=1,10", "choose 1")
    assert (id_of(gm, "Cy"), gm["Cy.kind"], gm["fight.order"]) == (before, "walker", ["Ana", "Ben", "Cy"])


@pytest.mark.rule("siege.defence", "table.foes")
def test_each_of_a_mob_that_reaches_someone_attacks(duo):
    gm = duo("set Ana.pe=100 Ben.pe=100", "foe Walkers count=12 group")
    assert gm.do("attack Walkers Ana dice=1,1,1").count("Ana, the dodge") == 3
    gm.do("fight Walkers Ana Ben", "foes attack dice=1,1,1,1,1,1")
    assert (gm["last.attacks"], gm["fight.turn"]) == (6, "Ana")


@pytest.mark.rule("siege.defence", "table.conditions")
def test_a_condition_weighs_on_a_dodge(duo):
    gm = duo("foe Walker", "condition Ana grabbed dis", "attack Walker Ana dice=1,99")
    assert gm["last.outcome"] == "failure"


@pytest.mark.rule("siege.players")
def test_a_players_name_or_the_flag_makes_a_survivor_a_players(duo):
    gm = duo("set Ben.player=Sam Ben.morale=0", "act Ben major")
    assert (gm["Ben.player"], gm["Ana.player"]) == ("Sam", True)
    gm.do("set Ben.player=false Ben.actions=1")
    assert "refuses" in gm.refuses("act Ben major")


@pytest.mark.rule("table.npcs")
def test_an_npcs_fall_raises_no_scene_and_no_grief(duo):
    gm = duo("npc Amos", "hurt Amos 100")
    assert gm["prompts"] == []
    gm.do("kill Amos")
    assert (gm["Ana.stress"], gm["Ben.morale"]) == (10, 70)


def test_a_released_campaigns_places_and_neighbours_are_locations_and_npcs(tmp_path):
    kept = Path(__file__).parents[2] / "store/kept/format-1-siege.db.gz"
    (tmp_path / "old.db").write_bytes(gzip.decompress(kept.read_bytes()))
    gm = Driver(Campaign.open(tmp_path / "old.db"))
    assert (gm["Pruitt.side"], gm["Pruitt.address"], gm["Pruitt.location"]) == ("npc", "at the toll house", None)
    assert (gm["Tractor-shed.state"], gm["Tractor-shed.searches"]) == ("looted", 1)
    assert gm.state()["prompt:50"]["place"] == "location:15"
    gm.do("recruit Pruitt", "undo", "undo", "redo")
    gm.campaign.close()
