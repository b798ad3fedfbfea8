"""Blows, shots, armour, and what happens at 0 PE."""

import pytest


@pytest.mark.rule("siege.melee")
@pytest.mark.parametrize(("weapon", "cost", "damage"), [("crowbar", 12, 1), ("machete", 10, 2), ("fire-axe", 15, 3)])
def test_the_three_tiers(duo, weapon, cost, damage):
    gm = duo(f"gain {weapon}", "foe Brute", f"attack Ana Brute weapon={weapon} dice=50")
    assert (gm["Ana.pe"], gm["Brute.hp"], gm[f"durability.{weapon}"]) == (50 - cost, 5 - damage, 19)


@pytest.mark.rule("siege.melee")
@pytest.mark.parametrize(
    ("state", "chance"),
    [
        ("pe=50", 0.5),
        ("skills.melee-weapons=practicing", 0.6),
        ("skills.melee-weapons=learned", 0.8),
        ("pe=25", 0.25),
        ("age=12", 0.35),
    ],
)
def test_the_chance_to_hit(duo, state, chance):
    assert duo("foe Walker", f"set Ana.{state}").campaign.preview("attack Ana Walker").chance == (
        pytest.approx(chance),
        "hit",
    )


@pytest.mark.rule("siege.melee")
def test_a_miss_wears_the_weapon_too_and_at_zero_it_is_gone(duo):
    gm = duo("gain hatchet 2", "set durability.hatchet=1", "foe Walker", "attack Ana Walker dice=99")
    assert (gm["stock.hatchet"], gm["durability.hatchet"], gm["Walker.hp"]) == (1, 20, 2)
    gm.do("set durability.hatchet=4", "attack Ben Walker dice=1,30")
    assert (gm["stock.hatchet"], gm["Walker.status"]) == (0, "dead")


@pytest.mark.rule("siege.melee")
def test_a_shove_takes_the_skill_and_costs_its_target_an_attack(duo):
    gm = duo("foe Walker")
    gm.refuses("shove Ana Walker")
    gm.do("set Ana.skills.melee-weapons=learned", "shove Ana Walker dice=80", "attack Walker Ana")
    assert (gm["Ana.pe"], gm["Walker.hp"]) == (45, 2)


@pytest.mark.rule("siege.defence")
@pytest.mark.parametrize(
    ("how", "pe", "injuries", "durability"),
    [
        ("dodge dice=60", 57, 0, 20),
        ("dodge dice=61,99", 45, 1, 20),
        ("block dice=55", 55, 0, 19),
        ("block dice=56,99", 45, 1, 20),
    ],
)
def test_dodging_and_blocking(duo, how, pe, injuries, durability):
    gm = duo("gain hatchet", "set Ana.pe=60", "foe Walker", f"attack Walker Ana answer={how}")
    assert (gm["Ana.pe"], len(gm["Ana.injuries"]), gm["durability.hatchet"]) == (pe, injuries, durability)


@pytest.mark.rule("siege.defence")
def test_the_fight_ends_when_the_last_survivor_flees(duo):
    gm = duo("foe Walker", "fight Ana Walker", "flee Ana dice=61")
    assert (gm["Ana.pe"], gm["fight.round"]) == (45, 1)
    gm.do("flee Ana dice=60")
    assert (gm["fight.round"], gm["security"]) == (0, 10)


@pytest.mark.rule("siege.armor")
def test_armour_turns_a_serious_injury_minor_until_it_breaks(duo):
    gm = duo("gain leather-jacket", "equip Ana leather-jacket", "set durability.leather-jacket=1", "foe Walker")
    gm.do("attack Walker Ana dice=99,10,51,99")
    assert (gm["Ana.injuries.1.name"], gm["durability.leather-jacket"]) == ("Deep Gash", 1)
    gm.do("undo", "attack Walker Ana dice=99,10,50")
    assert (gm["Ana.injuries.1.serious"], gm["durability.leather-jacket"]) == (False, 0)
    gm.do("attack Walker Ana dice=99,10,50")
    assert (gm["Ana.injuries.2.name"], gm["Ana.infected"], gm["Ana.gear.leather-jacket"]) == ("Bite", True, 1)


@pytest.mark.rule("siege.firearms")
def test_each_shot_costs_a_round_five_pe_and_forty_noise(duo):
    gm = duo("gain pistol", "gain pistol-rounds 2", "foe Brute", "shoot Ana Brute dice=31", "shoot Ana Brute dice=30")
    assert (gm["Ana.pe"], gm["noise"], gm["Brute.hp"]) == (40, 80, 2)
    assert "1 pistol round short" in gm.refuses("shoot Ana Brute")


@pytest.mark.rule("siege.firearms")
def test_aiming_takes_the_skill_and_exhaustion_undoes_all_of_it(duo):
    gm = duo("gain pistol", "gain pistol-rounds 3", "foe Walkers count=5 group")
    gm.refuses("aim Ana")
    gm.do("set Ana.skills.firearms=learned", "aim Ana", "shoot Ana Walkers")
    assert (gm["Ana.pe"], gm["last.chance"]) == (43, 95)
    gm.do("shoot Ana Walkers")
    assert gm["last.chance"] == 75
    gm.do("set Ana.pe=20", "shoot Ana Walkers")
    assert gm["last.chance"] == 10


@pytest.mark.rule("siege.breach", "siege.perimeter")
def test_defenders_thin_the_horde_and_an_alert_makes_one_blow_free(duo):
    gm = duo("deploy alert force", "gain machete", "siege step baseline=8", "repel Ana dice=1", "repel Ana dice=1")
    assert (gm["siege.attackers"], gm["Ana.pe"]) == (6, 40)


@pytest.mark.rule("siege.incapacitation")
@pytest.mark.parametrize(
    ("skill", "dice", "status"),
    [
        ("learned", "", "down"),
        ("practicing", "dice=50", "down"),
        ("practicing", "dice=51", "dead"),
        ("none", "", "dead"),
    ],
)
def test_one_try_to_stabilise_a_companion(duo, skill, dice, status):
    gm = duo(f"set Ana.skills.first-aid={skill}", "hurt Ben 50", f"choose 1 {dice}")
    assert (gm["Ben.status"], gm["Ana.pe"], gm["actions"]) == (status, 35, 3)


@pytest.mark.rule("siege.incapacitation")
@pytest.mark.parametrize(
    ("lack", "status"),
    [
        ("Ben.age=40", "ok"),
        ("security=30", "dead"),
        ("stock.antiseptics=0", "dead"),
        ("Ben.morale=40", "dead"),
        ("Ben.skills.first-aid=practicing", "dead"),
    ],
)
def test_reviving_the_leader_takes_walls_supplies_and_a_willing_medic(duo, lack, status):
    gm = duo(
        "set security=31 stock.antiseptics=1 Ben.skills.first-aid=learned", f"set {lack}", "hurt Ana 99", "choose 1"
    )
    assert gm["Ana.status"] == status


@pytest.mark.rule("siege.incapacitation")
def test_a_leader_who_falls_outside_must_be_rescued_first(duo):
    gm = duo("away Scouts Ana", "hurt Ana 99", "choose 1 dice=60")
    assert (gm["Ana.team"], gm["prompts.1.scene"]) == (None, "last-chance")
    gm.do("undo", "choose 1 dice=61")
    assert gm["ending"] == "death"


@pytest.mark.rule("siege.incapacitation")
def test_a_bite_leaves_the_saw_or_mercy(duo):
    gm = duo("add Cy", "set Ana.skills.first-aid=learned stock.antiseptics=1", "hurt Ben 50 a bite")
    assert "saw" in gm.refuses("choose 1")
    gm.do("gain saw", "choose 1 dice=60")
    assert (gm["Ben.injuries.1.name"], gm["Ben.helpless-until"]) == ("Amputated Limb", 4)
    gm.do("undo", "choose 2 dice=1,1")
    assert (gm["Ben.status"], gm["Ana.pe"], gm["Ana.stress"], gm["Cy.morale"]) == ("dead", 40, 50, 10)


@pytest.mark.rule("siege.incapacitation")
def test_the_ill_need_two_days_of_care(duo):
    gm = duo(
        "set Ben.pe=5 stock.food=9 stock.water=9 stock.antiseptics=2", "act Ben major", "dawn", "care Ana Ben", "dawn"
    )
    gm.do("dawn")
    assert gm["Ben.status"] == "dead"
    gm.do("undo", "care Ana Ben", "dawn")
    assert (gm["Ben.status"], gm["Ben.pe"], gm["Ben.injuries"]) == ("ok", 15, [])


@pytest.mark.rule("siege.last-stand")
@pytest.mark.parametrize(("die", "status", "pe"), [(19, "ok", 5), (44, "down", 0), (45, "dead", 50)])
def test_the_last_stand(duo, die, status, pe):
    """Half of 50 PE, less three quarters of a horde of 8, is 19."""
    gm = duo("away Scouts Ben", "wait 13h")
    assert gm["prompts"] == []
    gm.do("wait 1m", f"choose 1 dice={die}")
    assert (gm["Ben.status"], gm["Ben.pe"]) == (status, pe)


@pytest.mark.rule("siege.incapacitation")
@pytest.mark.parametrize("mend", ["heal Ben 5", "set Ben.pe=5"])
def test_someone_put_back_on_their_feet_is_no_longer_dying(duo, mend):
    assert duo("hurt Ben 50", mend)["prompts"] == []


@pytest.mark.rule("siege.damage")
def test_a_mistyped_horde_does_not_roll_for_ever(duo):
    assert "only the first 100" in duo().do("siege baseline=1000000 dice=1")
