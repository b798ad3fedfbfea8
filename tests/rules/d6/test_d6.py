import pytest


@pytest.mark.rule("d6.test")
@pytest.mark.parametrize(
    ("options", "outcome"),
    [("dice=4,5", "success"), ("dice=4,4", "failure"), ("adv dice=1,2,6", "success"), ("dis dice=4", "failure")],
)
def test_any_five_or_six_succeeds(new, options, outcome):
    assert new("d6", "add Mara", f"check Mara {options}")["last.outcome"] == outcome


@pytest.mark.rule("d6.test")
def test_an_attack_deals_one_and_hp_stops_at_zero(new):
    gm = new("d6", "add Mara", "foe Raider", "attack Raider Mara dice=5,1", "attack Raider Mara dice=1,1")
    assert gm["Mara.hp"] == 5
    gm.do("hurt Mara 50")
    assert (gm["Mara.hp"], gm["Mara.status"]) == (0, "down")
    assert "down" in gm.refuses("check Mara")


@pytest.mark.rule("d6.doctor")
def test_a_doctor_has_one_attempt_a_day(new):
    gm = new("d6", "add Ida traits=Doctor", "add Mara,Ben", "hurt all 1")
    assert "doctor trait" in gm.refuses("treat Ben Mara")
    assert "themselves" in gm.refuses("treat Ida Ida")
    gm.do("treat Ida Mara dice=1,1")
    assert "attempt" in gm.refuses("treat Ida Ben")
    gm.do("dawn", "treat Ida Mara dice=6,1")
    assert gm["Mara.hp"] == 6
    gm.do("house d6.doctor.per-patient=true", "treat Ida Ben dice=1,1")
    assert "attempt" in gm.refuses("treat Ida Ben")


@pytest.mark.rule("d6.sleep")
@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        (["rest 7h59m"], 1),
        (["rest 8h"], 3),
        (["rest 4h", "rest 4h"], 3),
        (["rest 4h", "wait 1m", "rest 4h"], 1),
        (["rest 8h", "rest 8h", "rest 8h"], 3),
        (["rest 2d"], 5),
        (["wait 16h", "rest 8h", "wait 16h", "rest 8h"], 5),
        (["rest 8h Ben"], 1),
    ],
)
def test_eight_unbroken_hours_heal_two_once_a_day(new, lines, hp):
    assert new("d6", "add Mara,Ben hp=9", "hurt Mara 8", *lines)["Mara.hp"] == hp


@pytest.mark.rule("d6.sleep")
def test_going_without_raises_a_reminder(new):
    gm = new("d6", "add Mara", "house table.rations=false", "set stock.water=1")
    text = gm.do("dawn")
    assert "without a full sleep" in text and "without food" in text and "without water" not in text
    assert "without" not in gm.do("set stock.food=1", "night")


@pytest.mark.rule("d6.sleep")
def test_one_who_had_the_last_ration_did_not_go_without(new):
    gm = new("d6", "add Mara", "set stock.food=1 stock.water=1", "dawn")
    assert "without food" not in gm.do("dawn")


@pytest.mark.rule("d6.sleep")
def test_sleeping_past_dawn_does_not_use_up_the_next_night(new):
    gm = new("d6", "add Mara", "hurt Mara 5", "wait until 23:00", "rest 8h", "wait until 22:00", "rest 8h")
    assert gm["Mara.hp"] == 5


@pytest.mark.rule("d6.sleep")
def test_healing_past_full_says_why_the_sum_falls_short(new):
    gm = new("d6", "add Mara", "add Ben", "hurt Mara 1", "hurt Ben 2")
    said = gm.do("rest 8h")
    assert "Mara heals 2 (sleep). [HP 5 → 6, which is full]" in said
    assert "Ben heals 2 (sleep). [HP 4 → 6]" in said


def test_events(new):
    gm = new("d6", "add Mara")
    lines = ("check Mara dice=6,6", "hurt Mara 2", "heal Mara 5")
    events = [gm.run(line).parts[0].event for line in lines]
    facts = [(event.kind, event.outcome, event.amount) for event in events]
    assert facts == [("check", "success", 0), ("hurt", "", 2), ("healed", "", 2)]


@pytest.mark.rule("d6.actions")
def test_after_focus_the_next_attack_and_only_that_succeeds_on_a_four(new):
    gm = new("d6", "add Mara", "foe Brute", "focus Mara", "check Mara dice=4,1")
    assert gm["last.outcome"] == "failure"
    assert gm.value("odds attack Mara Brute") == 0.75
    gm.do("attack Mara Brute dice=4,1", "attack Mara Brute dice=4,1")
    assert gm["Brute.hp"] == 5 - 1


@pytest.mark.rule("d6.actions")
def test_evading_cancels_a_hit_on_a_five_or_six_until_the_next_turn(new):
    gm = new("d6", "add Mara", "foe Walker", "fight", "evade Mara", "next")
    assert gm.value("odds attack Walker Mara") == pytest.approx(5 / 9 * 2 / 3, abs=1e-3)
    gm.do("attack Walker Mara dice=6,6,5", "attack Walker Mara dice=6,6,4")
    assert gm["Mara.hp"] == 5
    gm.do("next", "attack Walker Mara dice=6,6")
    assert (gm["Mara.evading"], gm["Mara.hp"]) == (False, 4)


@pytest.mark.rule("d6.actions")
@pytest.mark.parametrize("lines", [["evade Mara", "wait 1m"], ["fight", "evade Mara", "fight end"]])
def test_evading_does_not_outlast_the_fight(new, lines):
    assert not new("d6", "add Mara", *lines)["Mara.evading"]


@pytest.mark.rule("d6.actions")
def test_a_turn_is_two_actions(new):
    gm = new("d6", "add Mara", "foe Brute", "fight", "focus Mara")
    assert gm["Mara.actions"] == 1
    assert "has had" not in gm.do("attack Mara Brute")
    assert "has had this turn's 2 actions" in gm.do("evade Mara")
    gm.do("next", "next")
    assert gm["Mara.actions"] == 2


@pytest.mark.rule("d6.actions")
@pytest.mark.parametrize(
    ("lines", "edge"),
    [
        (["attack Mara Brute"], "advantage"),
        (["attack Mara Brute weapon=knife"], "none"),
        (["attack Mara Brute loud=gunshot"], "none"),
        (["wield Mara unarmed", "attack Mara Brute"], "none"),
        (["attack Mara Brute dis"], "disadvantage"),
    ],
)
def test_only_the_mastered_weapon_gives_advantage(new, lines, edge):
    assert new("d6", "add Mara mastery=crowbar", "foe Brute", *lines)["last.edge"] == edge


@pytest.mark.rule("d6.actions")
def test_a_shot_spends_a_round_only_while_they_are_counted(new):
    gm = new("d6", "add Mara", "foe Brute hp=9", "attack Mara Brute weapon=pistol")
    assert gm["noise"] == 40
    gm.do('gain "pistol rounds" 2 by=Mara', "attack Mara Brute", "attack Mara Brute weapon=rifle")
    assert gm["Mara.gear.pistol-rounds"] == 2
    gm.do("attack Mara Brute loud=gunshot", "attack Mara Brute weapon=pistol")
    assert gm["Mara.gear.pistol-rounds"] == 0
    assert "no pistol rounds left" in gm.refuses("attack Mara Brute weapon=pistol")
    gm.do("gain bullets 3", "attack Mara Brute weapon=pistol")
    assert gm["stock.bullets"] == 2


@pytest.mark.rule("d6.actions")
def test_a_trade_counts_as_a_trait(new):
    gm = new("d6", "add Ida trade=doctor", "add Mara", "hurt Mara 2", "treat Ida Mara dice=6,6")
    assert gm["Mara.hp"] == 6
