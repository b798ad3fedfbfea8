"""The siege core by keys, and what its players are shown."""

import re

import pytest

from gmscreen.commands.parsing.parser import parse
from gmscreen.rules.siege.day.menus import MAJOR, MINOR
from gmscreen.views.players.printed import public_text
from tests.driver import Driver


def test_space_opens_the_set_up_and_then_moves_the_day_on(new):
    gm = new("siege", "house siege.mornings.incursion.vulnerable=0")
    assert "Space set-up" in gm.press()
    text = gm.press("space", "Ana", "enter")
    assert (gm["leader"], "M major" in text) == ("Ana", True)
    assert "Space the horde closes in" in gm.press("space", "y", "space", "y")
    assert "Space the breach roll" in gm.press("space", "w")


def test_the_menus_reach_the_days_actions(new):
    gm = new("siege", "add Ana", "add Ben")
    gm.press("G", "b", "w", "M", "a", "c")
    assert (gm["stock.water"], gm["sanitation"], gm["Ana.pe"], gm["Ben.pe"]) == (2, 75, 40, 49)


def test_every_entry_of_the_menus_is_a_command(new):
    gm = new("siege", "add Ana")
    for menu, actions in ("major", MAJOR), ("minor", MINOR):
        for action in actions:
            assert parse(gm.campaign.game(), gm.value(f"{menu} Ana {action}")).words


def test_a_scene_is_chosen_by_its_number_with_its_price_in_sight(new):
    gm = new("siege", "add Ana", "crisis car-alarm")
    assert "tool maintenance 55%" in gm.press("space")
    gm.press("space", "2")
    assert (gm["noise"], gm["Ana.stress"]) == (30, 25)


def test_the_screen_asks_before_an_action_takes_the_last_pe(new):
    gm = new("siege", "add Ana", "set Ana.pe=10")
    gm.press("M", "a", "c", "n")
    gm.do("foe Walker")
    assert "they will go down" in gm.press("i")
    gm.press("i", "n")
    assert gm["Ana.pe"] == 10


def test_space_makes_a_foe_attack_on_its_turn(new):
    gm = new("siege", "add Ana", "foe Walker", "fight Walker Ana")
    assert "a dodge against Walker" in gm.press("7", "space")
    assert gm["fight.turn"] == "Ana"


@pytest.mark.long
def test_the_demo_fills_every_pane_and_every_row_of_the_world(tmp_path):
    gm = Driver.demo(tmp_path / "demo.db", "lock-house")
    assert gm["day"] == 7
    shown = {"1": "Tomás", "3": "Sanitation", "4": "Archetype", "5": "Garden", "8": "11/20 worn", "9": "A standoff"}
    for pane, text in shown.items():
        assert text in gm.press(pane, size=(120, 40))
    assert "Status block" in gm.press("9", *"j" * 30, size=(120, 60))
    gm.campaign.close()


def test_players_see_the_status_block_and_actions_without_hints_or_secrets(new):
    gm = new("siege", "add Ana", 'add Ben goal="steal the van"', "begin dice=99", "set Ben.morale=73 sanitation=57")
    text = public_text(gm.campaign.game())
    assert all(word in text for word in ("above-neutral", "Moderate", "Draw water from the tap"))
    assert not any(word in text for word in ("73", "57", "steal", "while it runs", gm["Rivals.archetype"]))
    gm.do("set world.suggestions=false")
    assert "You could" not in public_text(gm.campaign.game())


def test_the_siege_pane_asks_who_boards_up(new):
    gm = new("siege", "add Ana", "add Ben")
    gm.press("6", "b", "b")
    assert (gm["security"], gm["Ana.pe"], gm["Ben.pe"]) == (25, 50, 40)


def test_in_a_fight_space_turns_first_to_someone_bleeding_out(new):
    gm = new("siege", "add Ana skills=first-aid", "add Ben", "foe Walker", "fight Ana Ben Walker", "hurt Ben 50")
    assert "Try to stop the bleeding (100%)" in gm.press("7", "space")
    gm.press("7", "space", "1")
    assert (gm["Ben.pe"], gm["Ana.pe"], gm["fight.turn"]) == (15, 35, "Ana")


def test_stopping_short_of_a_turning_leaves_the_day_open(new):
    gm = new("siege", "add Ana", "add Ben", "begin dice=99", "infect Ben 2h")
    gm.press("space", "y", "enter")
    assert (gm["time"], gm["next-step"], gm["Ana.actions"]) == ("07:59", "actions", 3)


def test_not_ending_the_day_is_no_ruling(new):
    gm = new("siege", "add Ana", "begin dice=99")
    before = gm.campaign.position.revision
    assert "goes on" in gm.press("space", "n")
    assert gm.campaign.position.revision == before


def test_the_fight_pane_counts_the_exhaustion_that_a_blow_brings(new):
    gm = new("siege", "add Ana", "gain Hatchet", "foe Walker", "fight Ana Walker")
    assert "50%, 2 damage, 10 PE" in gm.press("7")
    gm.do("set Ana.pe=39")
    assert "25%, 2 damage, 10 PE" in gm.press("7")
    assert gm.value("attack Ana Walker")["chance"] == 25


def test_a_choice_shows_what_it_does_and_what_its_chance_is_for(new):
    text = new("siege", "add Ana", "crisis lingering-dead").press("space", size=(160, 48))
    assert "a major action, 10% for 1 cloth scrap" in text
    assert "5 PE, melee weapons 55% (40% without stress +10), else a mishap" in text


def test_a_tall_party_pane_has_the_skills_and_tonights_morale(new):
    text = new("siege", "add Ana skills=crafting", "add Ben", "injure Ana Scrapes").press(size=(160, 48))
    assert re.search("Crafting +Ana +80%", text)
    assert all(words in text for words in ("moderate sanitation -2", "major 10, strenuous 12, quiet 15"))


def test_a_tall_trust_pane_foretells_day_11(new):
    gm = new("siege", "add Ana", "begin dice=99", "set Rivals.disposition=-25")
    assert "as things stand: The rivals attack" in gm.press("4", size=(160, 48))


def test_space_does_not_repeat_an_attack_that_the_gm_has_made_for_a_foe(new):
    gm = new("siege", "add Ana", "foe Walker", "fight Walker Ana", "attack Walker Ana dice=1")
    energy = gm["Ana.pe"]
    assert "Space next turn" in gm.press("7")
    gm.press("7", "space")
    assert (gm["fight.turn"], gm["Ana.pe"]) == ("Ana", energy)


def test_a_blow_leads_with_whether_it_hits(new):
    said = new("siege", "add Ana", "foe Walker").do("attack Ana Walker dice=99")
    assert said.index("Ana, a blow at Walker: miss.") < said.index("Ana, fighting with whatever is at hand: PE")


def test_a_recipe_says_whose_skill_it_lacks(new):
    gm = new("siege", "add Ana", "gain stick", 'gain "shard of glass"')
    assert "crude spear  lacks someone practicing Crafting" in gm.press("8", size=(200, 55))


def test_a_trip_is_told_in_a_sentence(new):
    gm = new("siege", "add Ana", "add Ben", "location Shed")
    assert "Ana goes to Shed." in gm.do("scavenge Ana Shed")
    assert "Ana and Ben go to Shed." in gm.do("undo", "scavenge Ana Shed with=Ben")
