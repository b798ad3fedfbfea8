from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import text_of
from tests.driver import Driver
from tests.seat import Seat

ROOMY = (120, 36)
FIGHT = ("add Mara str=4 dex=3 per=3 luck=3 con=2", "foe Walker", "fight")


def test_the_form_shows_the_points_that_are_left(new):
    assert "7 points of 15 left" in new("d10").press("a", "Mara", "tab", "4", "tab", "6")
    assert "take 1 back" in new("d10").press("a", "Mara", "tab", "6", "tab", "6", "tab", "6", "tab", "2")


def test_one_key_makes_a_random_survivor(new):
    assert "every point spent" in new("d10").press("G")


def test_the_sheet_explains_dodge(new):
    assert "6  Dex 3, Luck 3" in new("d10", *FIGHT).press("right")


def test_four_keys_from_anywhere_settle_a_shot(new):
    gm = new("d10", "add Mara dex=3", "foe Walker", "fight")
    screen = gm.press("7", "g", "w", "p")
    assert gm["Walker.hp"] == 26 - gm["last.damage"] < 26
    assert "Noise 55" in screen  # The gunshot, and the fight.


def test_lucky_chance_and_fate_with_table_dice(new):
    gm = new("d10", *FIGHT, "dice players")
    assert "Lucky Chance: Mara rolled 3" in gm.press("7", "i", "w", "3")
    gm.press("7", "i", "w", "3", "r", "9", "1", "*", "4")
    assert (gm["last.location"], gm["Walker.hp"], gm["Mara.fate"]) == ("left-arm", 26 - 8, 0)


def test_fate_that_turns_a_miss_into_a_hit_goes_on_to_ask_for_damage(new):
    gm = new("d10", *FIGHT, "set Walker.dex=8", "dice players")
    gm.press("7", "i", "w", "1", "*", "6", "2")
    assert (gm["Walker.hp"], gm["Mara.fate"]) == (26 - 6, 0)


def test_a_heavy_blow_asks_only_about_a_survivor(new):
    gm = new("d10", *FIGHT, "foe Raider")
    assert "leave Raider with" not in gm.press("h", gm["Raider.letter"], "9", "enter")
    assert "leave Mara with" in gm.press("h", "m", "9", "enter")
    assert gm["Raider.fatigue"] == 1


def test_players_see_no_bite_and_no_secret_illness(new):
    gm = new("d10", *FIGHT)

    def seen():
        game = gm.campaign.game()
        return [
            text_of(each) for each in ViewContext(game, 40).fill(slots.PLAYERS_GLANCE, game.all(game.core.sheet)[0])
        ]

    before = seen()
    gm.do("infect Mara", "sicken Mara plague secret", "wound Mara secret")
    assert seen() == before
    gm.do("sicken Mara flu")
    assert "ill" in seen()


def test_every_key_on_a_troubled_sheet_begins_a_command_that_exists(tmp_path):
    gm = Driver.demo(tmp_path / "demo.db", "overpass")
    gm.do("wound Ben", "fear Ben dark kind=place dice=10", "madden Ben", "madden Ben", "madden Ben", "maim Ben head")
    gm.do("train Ben str", "tire Ben 9", "weapon Axe 1d8", "fate earn Ben")
    game = gm.campaign.game()
    ben = next(who for who in game.all(game.core.sheet) if who.name == "Ben")
    context = ViewContext(game, 40, selected=ben.id)
    cards = [card for pane in (slots.STOCK, slots.PROJECTS, slots.CLOCK) for card in context.fill(pane.lists)]
    rows = [*context.fill(slots.FIGHTER, ben), *context.fill(slots.SHEET, ben)]
    rows += [row for card in cards for row in card.rows(context)]
    actions = [*context.fill(slots.PERSON_KEYS, ben), *(action for row in rows for action in row.keys())]  # noqa: SIM118
    assert len(actions) > 150
    for action in actions:
        if action.way == "ask" and action.line:
            reply = gm.campaign.preview(action.line)
            assert not reply.bug and not reply.error.startswith(("No ", "`set`")), action.line
    gm.campaign.close()


def test_fate_is_offered_only_while_it_can_change_the_newest_ruling(new):
    gm = new("d10", *FIGHT, "check Mara int dice=9")
    assert "* Fate: a reroll for Mara" in gm.press("3")
    gm.do("attack Walker Mara dice=9,1")
    assert "* Fate: a miss for Mara" in gm.press("7")
    assert "* Fate:" not in gm.press("*")
    gm.do("set Mara.fate=1", "wait 10m")
    assert "* Fate:" not in gm.press()


def test_keys_for_surprise_and_for_an_aimed_attack(new):
    gm = new("d10", "add Mara dex=3 str=6", "foe Walker", "foe Runner")
    gm.press("7", "Z", "space")
    assert gm["fight.turn"] == "Walker"
    gm.press("7", "F", "S", "M", "w", "h")
    assert (gm["fight.turn"], gm["last.location"]) == ("Mara", "head")


def test_enter_attacks_the_weakest_foe_in_the_fight(new):
    gm = new("d10", "add Mara dex=3 str=6", "foe Walker count=3", 'hurt "Walker 2" 20', "fight", "foe Rat hp=1")
    gm.press("7", "i", "enter")
    assert gm["walker-2.status"] == "dead"


def test_a_hostile_survivor_is_offered_their_friends(new):
    gm = new("d10", "add Mara", "add Ben", "set Mara.hostile=true")
    assert "Mara hits Ben" in gm.press("i", "enter")  # No roll misses a dodge of 2.


def test_the_chance_to_hit_is_shown_plain_and_aimed(new):
    gm = new("d10", "add Mara str=2 dex=6", "foe Raider dex=3 luck=4", "fight")
    assert "60% Raider aim 30%" in gm.press("7")  # A 5 reaches dodge 7, and aimed it takes an 8.


def test_a_foe_frightens_everyone_who_is_awake(new):
    gm = new("d10", "add Mara", "add Ben", "add Ida", "hurt Ida 99", "foe Walker")
    gm.press("7", "J", "enter")  # No roll is under a Willpower of 1.
    assert [len(gm[f"{name}.fears"]) for name in ("Mara", "Ben", "Ida")] == [1, 1, 0]


def squeezed(screen):
    return " ".join(screen.split())


def test_the_partys_scores_and_needs_stand_side_by_side(new):
    gm = new("d10", *FIGHT, "add Ben", "set stock.food=9 stock.water=9 Mara.load=100", "rest 8h", "wait 1h")
    party = squeezed(gm.press("1", size=ROOMY))
    assert "Str Dex Con Int Per Wil Luck" in party and "Mara 4 1↓ 2 1 3 1 3" in party  # Half her load halves Dex 3.
    assert "Mara 7h 3h 1h ago" in squeezed(gm.press("2", size=ROOMY))


def test_a_vehicle_has_a_card_only_once_there_is_one_and_a_click_shows_it(new):
    gm = new("d10", "add Mara", "gain rope")
    assert "Vehicles" not in gm.press("8", size=ROOMY)
    gm.do("vehicle Van fuel=3 mileage=10")
    seat = Seat(gm, ROOMY, "stock")
    assert "Miles/fuel 10" in seat.click("fuel for 30 miles")
    assert "out of fuel" in seat.press("g", "30", "enter")


def test_a_fate_lock_is_lifted_from_its_card(new):
    gm = new("d10", "add Mara", "fate earn Mara")
    seat = Seat(gm, ROOMY, "clock")
    assert "Fate is locked" in seat.click("Mara       ")
    assert "Fate is locked" not in seat.press("x")


def test_training_is_paused_from_its_card(new):
    seat = Seat(new("d10", "add Mara", "train Mara str"), ROOMY, "projects")
    assert "180d to go" in seat.text()
    assert "not while paused" in seat.press("enter")
    assert "180d to go" in seat.click("Mara: ")  # A click on the selected row is its Enter.


def test_training_says_when_it_is_done(new):
    assert "Done       Day 181" in new("d10", "add Mara", "train Mara str").press("5")  # Six months, from 1 to 2.


def test_no_meal_falls_due_for_the_dead(new):
    gm = new("d10", "add Mara")
    assert "Food in 8h" in gm.press("1")
    gm.do("kill Mara")
    assert "Food" not in gm.press("1", "end")


def test_the_working_shows_the_halving_for_fear_and_no_sum_for_a_declared_miss(new):
    gm = new("d10", *FIGHT, "fear Mara zombies dice=9", "attack Mara Walker dice=8,2")
    assert "afraid ÷2 → 3" in " ".join(gm.press("7").split())  # 2 and Str 4, halved.
    gm.do("attack Walker Mara result=miss")
    assert "Walker misses Mara. ◆ The miss is declared." in gm.press("7")
