from gmscreen.views.lines import text_of
from gmscreen.views.slots import Look
from tests.table import Table

FIGHT = ("add Mara str=4 dex=3 per=3 luck=3 con=2", "foe Walker", "fight")


def test_the_form_shows_the_points_that_are_left(new):
    assert "7 points of 15 left" in new("d10").press("a", "Mara", "tab", "4", "tab", "6")
    assert "take 1 back" in new("d10").press("a", "Mara", "tab", "6", "tab", "6", "tab", "6", "tab", "2")


def test_one_key_makes_a_random_survivor(new):
    assert "every point spent" in new("d10").press("G")


def test_the_sheet_explains_dodge(new):
    assert "6  Dex 3, Luck 3" in new("d10", *FIGHT).press("right")


def test_four_keys_from_anywhere_settle_a_shot(new):
    table = new("d10", "add Mara dex=3", "foe Walker", "fight")
    screen = table.press("7", "g", "w", "p")
    assert table["Walker.hp"] == 26 - table["last.damage"] < 26
    assert "Noise 40" in screen and "100% Walker" in screen


def test_lucky_chance_and_fate_with_table_dice(new):
    table = new("d10", *FIGHT, "dice players")
    assert "Lucky Chance: Mara rolled 3" in table.press("7", "i", "w", "3")
    table.press("7", "i", "w", "3", "r", "9", "1", "*", "4")
    assert (table["last.location"], table["Walker.hp"], table["Mara.fate"]) == ("left-arm", 26 - 8, 0)


def test_fate_that_turns_a_miss_into_a_hit_goes_on_to_ask_for_damage(new):
    table = new("d10", *FIGHT, "set Walker.dex=8", "dice players")
    table.press("7", "i", "w", "1", "*", "6", "2")
    assert (table["Walker.hp"], table["Mara.fate"]) == (26 - 6, 0)


def test_a_heavy_blow_asks_only_about_a_survivor(new):
    table = new("d10", *FIGHT, "foe Raider")
    assert "leave Raider with" not in table.press("h", "r", "9", "enter")
    assert "leave Mara with" in table.press("h", "m", "9", "enter")
    assert table["Raider.fatigue"] == 1


def test_players_see_no_bite_and_no_secret_illness(new):
    table = new("d10", *FIGHT)

    def seen():
        game = table.campaign.look()
        return [text_of(each) for each in Look(game, 40).fill("players.glance", game.all(game.core.sheet)[0])]

    before = seen()
    table.do("infect Mara", "sicken Mara plague secret", "wound Mara secret")
    assert seen() == before
    table.do("sicken Mara flu")
    assert "ill" in seen()


def test_every_key_on_a_troubled_sheet_begins_a_command_that_exists(tmp_path):
    table = Table.demo(tmp_path / "demo.db", "overpass")
    table.do("wound Ben", "fear Ben dark kind=place dice=10", "madden Ben", "madden Ben", "madden Ben", "maim Ben head")
    table.do("train Ben str", "tire Ben 9", "weapon Axe 1d8", "fate earn Ben")
    game = table.campaign.look()
    ben = next(who for who in game.all(game.core.sheet) if who.name == "Ben")
    look = Look(game, 40, selected=ben.id)
    rows = [row for slot in ("fight.side", "stock.main", "projects.main", "clock.side") for row in look.fill(slot)]
    actions = [*look.fill("person.keys", ben), *(action for row in rows for action in row.keys())]  # noqa: SIM118
    assert len(actions) > 150
    for action in actions:
        if action.way == "ask" and action.line:
            reply = table.campaign.preview(action.line)
            assert not reply.bug and not reply.error.startswith(("No ", "`set`")), action.line
    table.campaign.close()


def test_fate_is_offered_only_while_it_can_change_the_newest_ruling(new):
    table = new("d10", *FIGHT, "check Mara int dice=9")
    assert "* Fate: a reroll for Mara" in table.press("3")
    table.do("attack Walker Mara dice=9,1")
    assert "* Fate: a miss for Mara" in table.press("7")
    assert "* Fate:" not in table.press("*")
    table.do("set Mara.fate=1", "wait 10m")
    assert "* Fate:" not in table.press()


def test_keys_for_surprise_and_for_an_aimed_attack(new):
    table = new("d10", "add Mara dex=3 str=6", "foe Walker", "foe Runner")
    table.press("7", "Z", "space")
    assert table["fight.turn"] == "Walker"
    table.press("7", "F", "S", "M", "w", "h")
    assert (table["fight.turn"], table["last.location"]) == ("Mara", "head")


def test_enter_attacks_the_weakest_foe_in_the_fight(new):
    table = new("d10", "add Mara dex=3 str=6", "foe Walker count=3", 'hurt "Walker 2" 20', "fight", "foe Rat hp=1")
    table.press("7", "i", "enter")
    assert table["walker-2.status"] == "dead"


def test_a_hostile_survivor_is_offered_their_friends(new):
    table = new("d10", "add Mara", "add Ben", "set Mara.hostile=true")
    assert "Mara hits Ben" in table.press("i", "enter")  # No roll misses a dodge of 2.


def test_the_chance_to_hit_is_shown_plain_and_aimed(new):
    table = new("d10", "add Mara str=2 dex=6", "foe Raider dex=3 luck=4", "fight")
    assert "60% Raider aimed 30%" in table.press("7")  # A 5 reaches dodge 7, and aimed it takes an 8.


def test_a_foe_frightens_everyone_who_is_awake(new):
    table = new("d10", "add Mara", "add Ben", "add Ida", "hurt Ida 99", "foe Walker")
    table.press("7", "J", "z")  # No roll is under a Willpower of 1.
    assert [len(table[f"{name}.fears"]) for name in ("Mara", "Ben", "Ida")] == [1, 1, 0]


def test_a_tall_terminal_has_the_tables_of_the_text(new):
    table = new("d10", *FIGHT, "set stock.food=9 stock.water=9", "rest 8h", "wait 1h", "fight")
    fight, clock, stock = (table.press(pane, size=(160, 48)) for pane in "728")
    assert "+4 unarmed 1d4+4 · dodge 6 · 15 ft" in fight and "1 head" in fight and "4-8 body" in fight
    assert ["Mara", "in", "7h", "in", "3h", "1h", "ago"] in [line.split()[:7] for line in clock.splitlines()]
    assert "rifle             1d10+10" in stock


def test_training_says_when_it_is_done(new):
    assert "Done       Day 181" in new("d10", "add Mara", "train Mara str").press("5")  # Six months, from 1 to 2.


def test_no_meal_falls_due_for_the_dead(new):
    table = new("d10", "add Mara")
    assert "due in 8h" in table.press("1")
    table.do("kill Mara")
    assert "due in" not in table.press("1", "end")


def test_the_working_shows_the_halving_for_fear_and_no_sum_for_a_declared_miss(new):
    table = new("d10", *FIGHT, "fear Mara zombies dice=9", "attack Mara Walker dice=8,2")
    assert "afraid ÷2 → 3" in " ".join(table.press("7").split())  # 2 and Str 4, halved.
    table.do("attack Walker Mara result=miss")
    assert "Walker misses Mara. The miss is declared." in table.press("7")
