"""Energy, age, food and injuries."""

import pytest


@pytest.mark.rule("siege.energy")
@pytest.mark.parametrize(
    ("before", "action", "cost"),
    [
        ("", "major", 10),
        ("", "minor", 1),
        ("", "major quiet", 15),
        ("", "minor quiet", 2),
        ("", "major pe=15 quiet", 23),
        ("set month=july", "major", 10),
        ("set month=july", "major strenuous quiet", 17),
        ("set month=january latitude=-35", "major strenuous", 12),
        ("set weather=heatwave", "major", 12),
        ("set weather=heatwave", "minor", 1),
        ("set Ana.injuries=Scrapes,Bruises", "major strenuous", 14),
        ('injure Ana "Smoke Inhalation"', "major", 12),
        ("", "major force", 0),
    ],
)
def test_what_an_action_costs(duo, before, action, cost):
    gm = duo(*filter(None, [before]), f"act Ana {action}")
    assert gm["Ana.pe"] == 50 - cost


@pytest.mark.rule("siege.energy")
def test_exhaustion_begins_under_thirty(duo):
    gm = duo("set Ana.pe=30 Ben.pe=29")
    assert (gm["Ana.exhausted"], gm["Ben.exhausted"]) == (False, True)


@pytest.mark.rule("siege.energy", "siege.nourishment")
@pytest.mark.parametrize(
    ("fed", "pe", "after"),
    [
        ("starving", 30, 40),
        ("hungry", 50, 60),
        ("sustained", 70, 80),
        ("well-fed", 90, 100),
        ("starving", 55, 55),
    ],
)
def test_the_cap_limits_a_rest_and_never_lowers_pe(duo, fed, pe, after):
    assert duo(f"set Ana.nourishment={fed} Ana.pe={pe}", "act Ana rest")["Ana.pe"] == after


@pytest.mark.rule("siege.energy")
@pytest.mark.parametrize(
    "night", [["dawn"], ["wait 24h"], ["rest 8h", "dawn"], ["wait 17h", "rest 8h"], ["night answer=quiet"]]
)
def test_a_night_gives_thirty_once_however_it_passes(duo, night):
    gm = duo("set stock.food=2 stock.water=2 Ana.pe=20", *night)
    assert (gm["Ana.pe"], gm["stock.food"], gm["sanitation"]) == (50, 0, 56)


@pytest.mark.rule("siege.energy")
def test_a_watch_gives_half_a_night(duo):
    gm = duo("set stock.food=2 stock.water=2", "night watch=Ben answer=quiet")
    assert (gm["Ana.pe"], gm["Ben.pe"]) == (80, 65)


@pytest.mark.rule("siege.age")
def test_the_old_pay_for_strain_and_the_young_lack_strength(new):
    gm = new("siege", "add Old age=50", "add Mid age=49", "add Kid age=15", "add Teen age=16")
    gm.do("act Old,Mid major strenuous")
    assert (gm["Old.pe"], gm["Mid.pe"]) == (38, 40)
    chances = [gm.value(f"odds check {who}") for who in ("Kid strength", "Teen strength", "Kid crafting")]
    assert chances == [0.25, 0.4, 0.4]


@pytest.mark.rule("siege.nourishment")
def test_a_meal_raises_the_level_before_its_pe(duo):
    gm = duo("set stock.canned-goods=1 stock.bottled-water=1 Ana.pe=60", "eat Ana")
    assert (gm["Ana.nourishment"], gm["Ana.pe"], gm["stock"]) == ("sustained", 65, {})
    assert "food" in gm.refuses("eat Ana")


@pytest.mark.rule("siege.nourishment")
def test_the_second_starving_night_brings_malnutrition_until_a_meal(duo):
    gm = duo("set Ana.pe=10", "dawn")
    assert (gm["Ana.nourishment"], gm["Ana.pe"], gm["Ana.injuries"]) == ("starving", 40, [])
    gm.do("dawn")
    assert (gm["Ana.pe"], gm["Ana.injuries.1.name"]) == (30, "Malnutrition")
    gm.do("set stock.food=1 stock.water=1", "eat Ana")
    assert gm["Ana.injuries"] == []


@pytest.mark.rule("siege.rations")
def test_rations_sustain_and_only_an_extra_meal_keeps_one_well_fed(duo):
    gm = duo("add Cy", "set stock.food=9 stock.water=9 Ana.nourishment=sustained Ben.nourishment=well-fed")
    gm.do("set Cy.nourishment=starving", "eat Ana", "rations")
    assert [gm[f"{who}.nourishment"] for who in ("Ana", "Ben", "Cy")] == ["well-fed", "sustained", "sustained"]
    gm.refuses("rations")
    gm.do("dawn")
    assert gm["stock.food"] == 5


@pytest.mark.rule("siege.rations")
@pytest.mark.parametrize(
    ("answer", "ana", "ben", "stress"),
    [
        ("even", "hungry", "hungry", 30),
        ("able", "sustained", "hungry", 30),
        ("leader", "starving", "sustained", 15),
    ],
)
def test_a_shortfall(duo, answer, ana, ben, stress):
    gm = duo("set stock.food=1 stock.water=5 Ana.nourishment=sustained Ben.nourishment=sustained Ana.stress=30")
    assert "Short by 1 food" in gm.run("rations").text
    gm.do("undo", "set Ben.injuries=Scrapes", f"rations answer={answer}")
    assert (gm["Ana.nourishment"], gm["Ben.nourishment"], gm["Ana.stress"]) == (ana, ben, stress)
    assert (gm["stock.food"], gm["stock.water"]) == (0, 3)


@pytest.mark.rule("siege.rations")
def test_a_team_eats_what_it_carries_and_the_absent_eat_nothing(duo):
    gm = duo("add Cy", "absent Cy", "set stock.food=5 stock.water=5", "away Scouts Ben", "rations")
    assert (gm["stock.food"], gm["Ben.nourishment"], gm["Cy.nourishment"]) == (4, "starving", "hungry")


@pytest.mark.rule("siege.injuries")
def test_a_serious_injury_leaves_one_major_and_two_minor_actions(duo):
    gm = duo('injure Ana "Gunshot Wound"', "act Ana major", "act Ana minor", "act Ana minor")
    assert "serious injury" in gm.refuses("act Ana major")
    assert "serious injury" in gm.refuses("act Ana minor")


@pytest.mark.rule("siege.injuries")
def test_treatment_takes_a_supply_and_the_skill_for_it(duo):
    gm = duo("injure Ben Scrapes", 'injure Ben "Deep Gash"', "set Ana.skills.first-aid=practicing")
    assert "medical supply" in gm.refuses("treat Ana Ben")
    gm.do("set stock.antiseptics=3", "treat Ana Ben dice=91")
    assert (len(gm["Ben.injuries"]), gm["stock.antiseptics"]) == (2, 2)
    assert "learned" in gm.refuses("treat Ana Ben deep")
    gm.do("set Ana.skills.first-aid=learned", "treat Ana Ben scrapes", "treat Ana Ben dice=90")
    assert (gm["Ben.injuries"], gm["Ben.flags"]) == ([], ["saved_my_life"])


@pytest.mark.rule("siege.injuries")
def test_a_bite_turns_its_victim_unless_it_is_treated(duo):
    gm = duo("injure Ben Bite", "set Ana.skills.first-aid=learned stock.antiseptics=1", "wait 1d")
    assert gm["Ben.status"] == "turned"
    gm.do("undo", "treat Ana Ben dice=1", "wait 1d")
    assert gm["Ben.status"] == "ok"


@pytest.mark.rule("siege.injuries", "siege.status")
def test_a_secret_injury_stays_out_of_the_status_block(duo):
    gm = duo("injure Ben Bite secret")
    assert "Bite" not in gm.value("status")
    assert "bite" not in gm.do("check Ben").lower()


@pytest.mark.rule("siege.rations", "siege.weather")
@pytest.mark.parametrize(("month", "pe"), [("april", 50), ("july", 45)])
def test_thirst_is_worse_in_summer(duo, month, pe):
    assert duo(f"set month={month} stock.food=2", "rations")["Ben.pe"] == pe
