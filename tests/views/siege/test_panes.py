"""The siege core by keys, and what its players are shown."""

from gmscreen.commands.parser import parse
from gmscreen.rules.siege.menus import MAJOR, MINOR
from gmscreen.views.players.printed import public_text
from tests.table import Table


def test_space_opens_the_set_up_and_then_moves_the_day_on(new):
    table = new("siege", "house siege.mornings.incursion.vulnerable=0")
    assert "Space set-up" in table.press()
    text = table.press("space", "Ana", "enter")
    assert (table["leader"], "M major" in text) == ("Ana", True)
    assert "Space the breach roll" in table.press("space", "y", "space")


def test_the_menus_reach_the_days_actions(new):
    table = new("siege", "add Ana", "add Ben")
    table.press("G", "b", "w", "M", "a", "c")
    assert (table["stock.water"], table["sanitation"], table["Ana.pe"], table["Ben.pe"]) == (2, 75, 40, 49)


def test_every_entry_of_the_menus_is_a_command(new):
    table = new("siege", "add Ana")
    for menu, actions in ("major", MAJOR), ("minor", MINOR):
        for action in actions:
            assert parse(table.campaign.look(), table.value(f"{menu} Ana {action}")).words


def test_a_scene_is_chosen_by_its_number_with_its_price_in_sight(new):
    table = new("siege", "add Ana", "crisis car-alarm")
    assert "tool maintenance 40%" in table.press("space")
    table.press("space", "2")
    assert (table["noise"], table["Ana.stress"]) == (30, 25)


def test_the_screen_asks_before_an_action_takes_the_last_pe(new):
    table = new("siege", "add Ana", "set Ana.pe=10")
    table.press("M", "a", "c", "n")
    table.do("foe Walker")
    table.press("i", "n")
    assert table["Ana.pe"] == 10


def test_space_makes_a_foe_attack_on_its_turn(new):
    table = new("siege", "add Ana", "foe Walker", "fight Walker Ana")
    assert "a dodge against Walker" in table.press("7", "space")
    assert table["fight.turn"] == "Ana"


def test_the_demo_fills_every_pane_and_every_row_of_the_world(tmp_path):
    table = Table.demo(tmp_path / "demo.db", "lock-house")
    assert table["day"] == 7
    shown = {"1": "Tomás", "3": "Sanitation", "4": "Archetype", "5": "Garden", "8": "11/20 worn", "9": "A standoff"}
    for pane, text in shown.items():
        assert text in table.press(pane, size=(120, 40))
    assert "Status block" in table.press("9", *"j" * 30, size=(120, 60))
    table.campaign.close()


def test_players_see_the_status_block_and_actions_without_hints_or_secrets(new):
    table = new("siege", "add Ana", 'add Ben goal="steal the van"', "begin dice=99", "set Ben.morale=73 sanitation=57")
    text = public_text(table.campaign.look())
    assert all(word in text for word in ("above-neutral", "Moderate", "Draw water from the tap"))
    assert not any(word in text for word in ("73", "57", "steal", "while it runs", table["Rivals.archetype"]))
    table.do("set world.suggestions=false")
    assert "You could" not in public_text(table.campaign.look())


def test_the_siege_pane_asks_who_boards_up(new):
    table = new("siege", "add Ana", "add Ben")
    table.press("6", "b", "b")
    assert (table["security"], table["Ana.pe"], table["Ben.pe"]) == (25, 50, 40)


def test_in_a_fight_space_turns_first_to_someone_bleeding_out(new):
    table = new("siege", "add Ana skills=first-aid", "add Ben", "foe Walker", "fight Ana Ben Walker", "hurt Ben 50")
    assert "Try to stop the bleeding (100%)" in table.press("7", "space")
    table.press("7", "space", "1")
    assert (table["Ben.pe"], table["Ana.pe"], table["fight.turn"]) == (15, 35, "Ana")


def test_stopping_short_of_a_turning_leaves_the_day_open(new):
    table = new("siege", "add Ana", "add Ben", "begin dice=99", "infect Ben 2h")
    table.press("space", "y", "enter")
    assert (table["time"], table["next-step"], table["Ana.actions"]) == ("07:59", "actions", 3)


def test_not_ending_the_day_is_no_ruling(new):
    table = new("siege", "add Ana", "begin dice=99")
    before = table.campaign.position.revision
    assert "goes on" in table.press("space", "n")
    assert table.campaign.position.revision == before


def test_the_fight_pane_counts_the_exhaustion_that_a_blow_brings(new):
    table = new("siege", "add Ana", "gain Hatchet", "foe Walker", "fight Ana Walker")
    assert "50%, 2 damage, 10 PE" in table.press("7")
    table.do("set Ana.pe=39")
    assert "25%, 2 damage, 10 PE" in table.press("7")
    assert table.value("attack Ana Walker")["chance"] == 25


def test_a_choice_shows_what_it_does_and_what_its_chance_is_for(new):
    text = new("siege", "add Ana", "crisis lingering-dead").press("space", size=(160, 48))
    assert "a major action, 10% for 1 cloth scraps" in text
    assert "5 PE, melee weapons 40%, else a mishap" in text


def test_a_tall_party_pane_has_the_skills_and_tonights_morale(new):
    text = new("siege", "add Ana skills=crafting", "add Ben", "injure Ana Scrapes").press(size=(160, 48))
    assert all(words in text for words in ("Ana 80%", "moderate sanitation -2", "major 10, strenuous 12, quiet 15"))


def test_a_tall_trust_pane_foretells_day_11(new):
    table = new("siege", "add Ana", "begin dice=99", "set Rivals.disposition=-25")
    assert "as things stand: The rivals attack" in table.press("4", size=(160, 48))
