import pytest

DUEL = ("add Mara str=4 per=3 con=4 wil=3", "foe Raider dex=3 luck=2 con=9")


@pytest.mark.rule("d10.attack")
def test_a_hit_reaches_dodge(new):
    gm = new("d10", *DUEL)
    assert gm.value("attack Mara Raider dice=1,1")["outcome"] == "hit"
    assert gm.value("attack Mara Raider weapon=pistol dice=1")["outcome"] == "miss"
    assert gm.value("attack Mara Raider aim=head dice=3")["outcome"] == "miss"
    assert gm.value("attack Mara Raider aim=head dice=4,2")["damage"] == (2 + 4) * 2
    assert gm.value("attack Mara Raider aim=body unaware dice=1,1")["outcome"] == "hit"
    gm.do("tire Mara")
    assert gm.value("attack Mara Raider dice=1")["outcome"] == "miss"


@pytest.mark.rule("d10.location")
def test_the_last_digit_of_the_total_is_the_location(new):
    gm = new("d10", "add Mara str=4", "foe Raider hp=999 con=50")
    landed = [gm.value(f"attack Mara Raider dice={face},1")["location"] for face in range(1, 11)]
    assert landed == [*["body"] * 4, "right-leg", "left-leg", "head", "right-arm", "left-arm", "body"]


@pytest.mark.rule("d10.gear")
@pytest.mark.parametrize(
    ("weapon", "dice", "damage", "noise"),
    [
        ("crowbar", "4", 4 + 4, 0),
        ("metal-pipe", "6", 6 + 4, 0),
        ("sword", "8", 8 + 4, 0),
        ("chainsaw", "6,6", 12 + 4, 30),
        ("bow", "4", 4 + 2, 0),
        ("pistol", "6", 6 + 4, 40),
        ("shotgun", "8", 8 + 8, 40),
        ("rifle", "10", 10 + 10, 40),
        ("molotov-cocktail", "6,6,6", 18 + 4, 15),
        ("rocket-launcher", "10,10,10,10,10", 50 + 50, 60),
    ],
)
def test_the_weapon_table(new, weapon, dice, damage, noise):
    gm = new("d10", *DUEL, f"wield Mara {weapon}")
    assert gm.value(f"attack Mara Raider dice=4,{dice}")["damage"] == damage
    assert gm["noise"] == noise


@pytest.mark.rule("d10.gear")
def test_a_weapon_of_your_own(new):
    gm = new("d10", *DUEL, """weapon "Nail gun" 2d4+1 reach=ranged loud=smash""")
    assert gm.value("attack Mara Raider weapon=nail-gun dice=2,4,3")["damage"] == 8
    assert gm["noise"] == 15
    assert "d4 to d10" in gm.refuses("weapon Axe 1d12")


@pytest.mark.rule("d10.gear")
@pytest.mark.parametrize(
    ("damage", "dice", "dealt"), [("2d6kh1", "2,5", 5), ("d6!", "6,6,2", 14), ("1d8r1", "1,3", 3), ("1d10/2", "7", 3)]
)
def test_your_own_weapon_takes_any_notation(new, damage, dice, dealt):
    gm = new("d10", *DUEL, f"weapon Bow {damage} reach=ranged")
    assert gm.value(f"attack Mara Raider weapon=bow aim=body dice=9,{dice}")["damage"] == dealt
    gm.refuses("set Bow.damage=sharp")


@pytest.mark.rule("d10.gear")
def test_dice_in_a_house_rule_are_refused_with_the_cause_unless_they_are_a_sum(new):
    assert "To keep forecasts exact" in new("d10").refuses("house d10.weapons.pistol.damage=d6!")


@pytest.mark.rule("d10.attack", "d10.fear")
def test_fear_takes_two_off_and_halves_the_damage_last(new):
    gm = new("d10", *DUEL, "foe Walker", "fear Mara Raider dice=9", "rename Raider Cole")
    assert gm.value("attack Mara Cole dice=2")["outcome"] == "miss"
    assert gm.value("attack Mara Cole dice=3,3")["damage"] == 7 // 2
    assert gm.value("attack Mara Cole dice=9,3")["damage"] == 7 * 2 // 2
    assert gm.value("attack Mara Walker dice=2,3")["damage"] == 7


@pytest.mark.rule("d10.heavy-blow")
def test_twice_constitution_is_a_heavy_blow(new):
    gm = new("d10", *DUEL, "hurt Mara 7")
    assert gm["Mara.fatigue"] == 0
    gm.do("hurt Mara 8")
    assert (gm["Mara.fatigue"], gm["Mara.wounds"], gm["Mara.modifiers"]) == (1, [], [])
    gm.do("hurt Mara 8 answer=wound", "wait 10m")
    assert (gm["Mara.fatigue"], gm["Mara.hp"]) == (2, 29 - 7 - 8 - 8 - 2)
    assert "default" not in gm.do("hurt Raider 18")
    assert gm["Raider.fatigue"] == 1


@pytest.mark.rule("d10.heavy-blow")
def test_a_lasting_effect_is_minus_two_with_the_part_that_was_hit(new):
    gm = new("d10", "add Mara str=6 con=2", "foe Raider str=4", "attack Raider Mara dice=9,1 answer=lasting")
    odds = [gm.value(f"odds check Mara str about={part}") for part in ("left-arm", "arm", "right-arm")]
    assert odds == [0.3, 0.3, 0.5]


@pytest.mark.rule("d10.turn-order")
def test_dexterity_then_a_d10_that_is_rolled_again_while_it_ties(new):
    gm = new("d10", "add Ada dex=3", "add Bo dex=3", "add Cy dex=6 str=1", "foe Walker count=2 dex=3")
    gm.do("set Cy.load=25", "fight dice=5,5,2,9,1,7")
    assert gm["fight.order"] == ["Walker 1", "Walker 2", "Bo", "Ada", "Cy"]


@pytest.mark.rule("d10.turn-order")
def test_surprise_goes_before_fear_and_fear_before_dexterity(new):
    gm = new("d10", "add Ada dex=6", "add Bo dex=4", "foe Walker dex=2 luck=2", "fear Ada zombies dice=5", "fight")
    assert gm["fight.order"] == ["Bo", "Walker", "Ada"]
    gm.do("fight end", "fight surprise=Walker")
    assert gm["fight.order"] == ["Walker", "Ada", "Bo"]
    assert gm.value("odds attack Walker Ada") == 1
    gm.do("next", "next", "next")
    assert gm.value("odds attack Walker Ada") == 0.5
    gm.do("fight end", "fight surprise=Ada")
    assert gm["fight.order"] == ["Ada", "Bo", "Walker"]


@pytest.mark.rule("d10.turn-order", "table.turns")
def test_a_new_fear_skips_and_repeats_nobody(new):
    gm = new("d10", "add Ada dex=6", "add Bo dex=4", "foe Walker dex=2", "fight", "next")
    gm.do("fear Ada,Bo zombies dice=5,5")
    turns = []
    for _ in range(5):
        turns.append(gm["fight.turn"])
        gm.do("next")
    assert turns == ["Walker", "Bo", "Walker", "Ada", "Bo"]


@pytest.mark.rule("d10.turn-order")
def test_a_latecomer_is_seated_by_dexterity_and_fear(new):
    gm = new("d10", "add Ada dex=6", "add Bo dex=2", "foe Dog dex=4", "foe Walker dex=1", "fight Ada Bo")
    gm.do("fight add Dog", "fear Bo zombies dice=5", "fight add Walker")
    assert gm["fight.order"] == ["Ada", "Dog", "Walker", "Bo"]


def public(gm, line):
    return " ".join(part.shown(lambda _: None) for part in gm.run(line).parts if part.public)


def test_players_read_no_number_of_a_foe_and_nothing_of_a_hidden_one(new):
    gm = new("d10", *DUEL, "foe Lurker secret")
    assert public(gm, "attack Raider Mara dice=3,1") == "Raider hits Mara in the body. Mara takes 2. [HP 29 → 27]"
    assert public(gm, "contest Mara Raider str dice=9,1") == "Mara wins the contest with Raider."
    for line in ("attack Mara Lurker dice=4,1", "fear Mara Lurker dice=5", "infect Mara", "fight secret", "fight end"):
        assert not public(gm, line), line


def test_a_secret_illness_stays_out_of_the_arithmetic_that_players_read(new):
    gm = new("d10", "add Mara con=5", "set stock.food=9 stock.water=9", "sicken Mara plague secret")
    for line in ("check Mara str", "wait 1d dice=9", "attack Mara Mara force dice=9,1", "rest 8h", "cure Mara"):
        assert "plague" not in public(gm, line), line


@pytest.mark.rule("table.secrets")
@pytest.mark.parametrize(
    "line",
    [
        "check Mara str takes=1h dice=1",
        "contest Mara Raider str dice=9,1",
        "attack Mara Raider dice=9,1",
        "fear Mara zombies dice=1",
        "check Mara dex dice=2,1 answer=reroll",
    ],
)
def test_a_hidden_modifier_leaves_no_gap_in_what_players_read(new, line):
    plain = new("d10", "add Mara str=4 dex=3 wil=4 luck=2", "foe Raider")
    cursed = new("d10", "add Mara str=4 dex=3 wil=4 luck=2", "foe Raider", "modifier Mara curse swimming -2 secret")
    assert public(plain, line) == public(cursed, line) != ""


def _a_round(gm):
    acted, round = [], gm["fight.round"]
    while gm["fight.round"] == round:
        acted.append(gm["fight.turn"])
        gm.do("next")
    return acted


@pytest.mark.rule("d10.carry", "d10.turn-order")
def test_a_load_taken_up_or_dropped_in_a_fight_counts_from_the_next_round(new):
    gm = new("d10", "add Ada dex=6", "add Bo dex=4", "add Cy dex=2", "fight", "set Ada.load=25")
    assert _a_round(gm) == ["Ada", "Bo", "Cy"]
    gm.do("set Ada.load=0")
    assert _a_round(gm) == ["Bo", "Ada", "Cy"]
    assert _a_round(gm) == ["Ada", "Bo", "Cy"]


@pytest.mark.rule("d10.turn-order")
def test_a_changed_dexterity_leaves_surprise_and_the_gms_own_order_standing(new):
    gm = new("d10", "add Ada dex=6", "add Bo dex=4", "foe Dog dex=9", "foe Cat dex=8", "fight surprise=party")
    gm.do("fight move Cat 3", "set Ada.load=51")
    _a_round(gm)
    assert _a_round(gm) == ["Bo", "Ada", "Cat", "Dog"]


@pytest.mark.rule("d10.creation")
def test_only_a_foes_hit_points_can_be_set_above_full(new):
    gm = new("d10", "add Mara", "foe Raider", "set Raider.hp=100")
    assert (gm["Raider.hp"], gm["Raider.max-hp"]) == (100, 100)
    assert "raise their full HP (max-hp)" in gm.refuses("set Mara.hp=100")
