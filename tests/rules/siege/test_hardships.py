import pytest

BITTEN = ("injure Ben Bite", "hurt Ben 50")


@pytest.mark.rule("siege.last-stand")
def test_specials_join_a_last_stand_only_from_day_seven(duo):
    def stands(day):
        tables = (duo(f"set day={day}", "away Out Ben", seed=seed) for seed in range(1, 13))
        return [(gm.do("wait 14h"), gm.do("choose 2 dice=100")) for gm in tables]

    assert not any("among the dead" in met for met, _ in stands(6))
    led = [(met, run) for met, run in stands(7) if "among the dead" in met]
    assert 0 < len(led) < 12
    for met, run in led:
        kind, penalty = next(each for each in (("Brute", 5), ("Shrieker", 10), ("Stalker", 15)) if each[0] in met)
        assert f"the {kind} -{penalty}" in run.replace("−", "-")


@pytest.mark.rule("siege.stress")
@pytest.mark.parametrize(("injury", "stress"), [('"Deep Gash"', 15), ("Scrapes", 10)])
def test_failed_first_aid_is_stressful_if_the_injury_is_serious(duo, injury, stress):
    level = "learned" if stress == 15 else "practising"
    gm = duo(f"set stock.antiseptics=1 Ana.skills.first-aid={level}", f"injure Ben {injury}", "treat Ana Ben dice=100")
    assert gm["Ana.stress"] == stress


@pytest.mark.rule("siege.stress", "siege.incapacitation")
@pytest.mark.parametrize(("level", "fall"), [("practicing", ("hurt Ben 50",)), ("learned", BITTEN)])
def test_losing_a_patient_adds_to_the_grief(duo, level, fall):
    gm = duo(f"set stock.antiseptics=1 stock.saw=1 Ana.skills.first-aid={level}", *fall, "choose 1 dice=100")
    assert (gm["Ben.status"], gm["Ana.stress"]) == ("dead", 10 + 15 + 5)


@pytest.mark.rule("siege.incapacitation")
def test_a_mercy_is_loud_only_with_a_gun(duo):
    assert duo(*BITTEN, "choose 2")["noise"] == 0
    gm = duo(*BITTEN)
    assert "loaded gun" in gm.refuses("choose 4")
    gm.do("set stock.pistol=1 stock.pistol-rounds=2", "choose 4")
    assert (gm["noise"], gm["stock.pistol-rounds"], gm["Ben.status"]) == (40, 1, "dead")


@pytest.mark.rule("siege.sanitation")
def test_a_quarantine_keeps_sickness_from_the_whole_group(duo):
    def sick(*lines):
        gm = duo("set sanitation=10", *lines, "step sanitation dice=1" + ",1" * (not lines))
        return len(gm["Ana.injuries"]) + len(gm["Ben.injuries"])

    assert (sick(), sick("quarantine Ana")) == (2, 1)
    gm = duo()
    assert "Nobody is sick" in gm.refuses("quarantine Ana")
    gm.do("set sanitation=10", "quarantine Ana")
    assert (gm["sanitation"], gm["Ana.pe"]) == (15, 40)
    assert "lifted" in gm.do("set sanitation=90", "step sanitation")


@pytest.mark.rule("siege.world")
def test_two_days_of_work_cross_a_fallen_bridge(duo):
    gm = duo("location Shed", "set stock.scrap-wood=4")
    assert "No fallen bridge" in gm.refuses("cross Ana Shed")
    gm.do("set Shed.blocked=true Shed.bridge-down=true", "cross Ana Shed")
    assert "`cross`" in gm.refuses("scavenge Ben Shed")
    gm.do("cross Ben Shed", "scavenge Ana Shed dice=100")
    assert gm["Shed.blocked"] is False


@pytest.mark.rule("siege.crafting")
def test_a_torch_lights_three_nights_without_power(duo):
    dark, gm = (duo("set stock.torch=1 stock.food=9 stock.water=9", "problem no-power") for _ in range(2))
    dark.do("dawn")
    gm.do("torch Ana")
    assert "already" in gm.refuses("torch Ben")
    gm.do("dawn")
    assert gm["Ben.morale"] == dark["Ben.morale"] + 2
    gm.do("torch Ana", "dawn", "torch Ana")
    assert gm["stock.torch"] == 0


@pytest.mark.rule("siege.projects", "siege.infrastructure")
def test_a_solar_panel_and_a_battery_give_power(duo):
    gm = duo("problem no-power", "set stock.small-solar-panel=1")
    gm.refuses("build solar-panel Ana")
    gm.do("set stock.car-battery=1", "build solar-panel Ana")
    assert (gm["problems"], gm["stock.small-solar-panel"]) == ([], 0)


@pytest.mark.rule("siege.afflictions", "siege.players")
def test_a_hopeless_companion_may_refuse_a_project(duo):
    start = ("set Ana.afflictions=Hopeless Ben.afflictions=Hopeless", "project Compost kind=compost")
    gm = duo(*start, "work Compost Ben dice=30")
    assert (gm["Compost.progress"], gm["Ben.pe"], gm["Ben.actions"]) == (0, 50, 1)
    assert "no project today" in gm.refuses("work Compost Ben")
    assert "yours to rule" in gm.do("work Compost Ana")
    assert gm["Compost.progress"] == 1
    assert duo("house siege.delegation.actions=4", *start, "work Compost Ben dice=31", "work Compost Ben")[
        "Compost.done"
    ]


def test_a_month_by_number_and_either_spelling_of_practising(duo):
    gm = duo("set month=12 Ana.skills.crafting=practising")
    assert (gm["month"], gm["Ana.skills.crafting"]) == ("december", "practicing")
    assert "No month" in gm.refuses("set month=13")
    assert duo("begin month=6")["month"] == "june"


def test_each_defence_says_what_it_takes(duo):
    assert "1 simple snare trap" in duo().press("6", "a")


@pytest.mark.rule("siege.last-stand")
def test_a_last_stand_weighs_the_day_the_distance_and_the_party(duo):
    def chance(*lines, miles=1, out=(), way=1):
        start = (
            *lines,
            "set Ben.player=true",
            f"location Shed miles={miles}",
            "scavenge Ben Shed dice=1",
            "dismiss",
            "set Ben.pe=80",
        )
        return duo(*start, *out, "wait 14h", f"choose {way} dice=1")["last.chance"]

    plain = chance()
    assert chance("set day=5") < plain < chance(miles=0)
    assert chance(out=["set Ben.pe=100"]) == plain + 10
    assert chance(out=["set Ben.skills.melee-weapons=learned"]) == plain + 15
    assert chance(way=2) == plain + 40
    assert chance("set stock.torch=1", out=["torch Ben"], way=2) == plain + 40 - 1 + 5


@pytest.mark.rule("siege.world")
def test_only_a_bridge_that_falls_in_the_night_can_be_crossed(duo):
    gm = duo("location Shed", "set stock.scrap-wood=4")
    for _ in range(60):
        if "bridge" in gm.do("step world force dice=1") and gm["Shed.blocked"]:
            break
    assert "Crossing to Shed: 1 of 2" in gm.do("cross Ana Shed")


@pytest.mark.rule("siege.rivals")
def test_stepping_through_the_siege_stops_for_a_fight(duo):
    gm = duo("begin dice=99", "set day=11 security=100 Rivals.disposition=-50")
    gm.press(":", "step siege", "enter", "1")
    assert (gm["fight.round"], gm["siege.step"]) == (1, "alert")


@pytest.mark.rule("siege.rivals")
@pytest.mark.parametrize("keys", [("s", "y", "1"), ("N", "s", "y", "1")])
def test_the_breach_roll_waits_for_the_fight_on_the_wall(duo, keys):
    gm = duo("begin dice=99", "set day=11 security=100 Rivals.disposition=-50")
    gm.press(*keys)
    assert "waits for this fight" in gm.press("0", size=(200, 80))
    assert (gm["fight.round"], gm["siege.step"], gm["day"]) == (1, "alert", 11)
    gm.press("s")
    assert gm["siege.step"] == "over"
