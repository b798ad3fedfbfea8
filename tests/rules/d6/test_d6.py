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
    gm = new("d6", "add Mara", "set stock.water=1")
    text = gm.do("dawn")
    assert "without a full sleep" in text and "without food" in text and "without water" not in text
    assert "without" not in gm.do("set stock.food=1", "night")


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
