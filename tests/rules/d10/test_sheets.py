import pytest

MARA = "add Mara str=4 dex=3 con=4 int=2 per=3 wil=4 luck=2"
SCORES = ("str", "dex", "con", "int", "per", "wil", "luck")


@pytest.mark.rule("d10.creation")
def test_fifteen_points_buy_a_sheet(new):
    gm = new("d10", MARA)
    assert (gm["Mara.hp"], gm["Mara.fate"], gm["Mara.points"]) == (29, 1, 0)
    assert "12 points of 15 left" in gm.do("add Ben str=4")
    assert [gm[f"Ben.{score}"] for score in SCORES] == [4, 1, 1, 1, 1, 1, 1]


@pytest.mark.rule("d10.creation")
@pytest.mark.parametrize("build", ["str=7", "str=0", "str=6 dex=6 con=6 int=2", "hobbies=a,b,c,d"])
def test_an_illegal_build_is_refused_with_its_rule_unless_forced(new, build):
    gm = new("d10")
    assert "d10.creation" in gm.refuses(f"add Ben {build}")
    gm.do(f"add Ben {build} force")


@pytest.mark.rule("d10.creation")
def test_a_survivor_stops_at_nine_and_a_foe_does_not(new):
    gm = new("d10", "add Mara", "foe Ogre str=20", "set Mara.con=9 Ogre.con=30")
    assert (gm["Mara.hp"], gm["Ogre.hp"], gm["Ogre.str"]) == (34, 55, 20)
    assert "stops at 9" in gm.refuses("set Mara.con+=1")
    assert "max-hp" in gm.refuses("set Mara.hp=35")


@pytest.mark.rule("d10.creation")
def test_random_survivors_are_legal_and_never_run_out_of_names(new):
    gm = new("d10")
    for _ in range(28):
        sheet = gm['"{}"'.format(gm.value("random")["name"])]
        assert sum(sheet[score] for score in SCORES) == 7 + 15
        assert max(sheet[score] for score in SCORES) <= 6
        assert len(set(sheet["hobbies"])) == 3 and sheet["occupation"] and sheet["modifiers"]


@pytest.mark.rule("d10.movement")
def test_move_and_throw(new):
    gm = new("d10", MARA, "foe Walker")
    assert (gm["Mara.move"], gm["Mara.throw"]) == (5 * 3, 10 * (4 + 3))
    assert "only 70 ft" in gm.refuses("attack Mara Walker weapon=molotov feet=71")
    gm.do("attack Mara Walker weapon=molotov feet=70")


@pytest.mark.rule("d10.carry")
@pytest.mark.parametrize(("load", "dex"), [(49, 5), (50, 2), (100, 2), (101, 0)])
def test_a_load_halves_dexterity_and_then_takes_it_all(new, load, dex):
    gm = new("d10", "add Mara str=2 dex=5", f"set Mara.load={load}")
    assert (gm["Mara.capacity"], gm["Mara.dodge"], gm["Mara.move"]) == (100, dex + 1, dex * 5)


def test_why_explains_a_derived_value(new):
    gm = new("d10", "add Mara str=2 dex=5", "set Mara.load=60")
    assert gm.do("why Mara.dodge") == "Mara.dodge: 3 (Dex 5, burdened with 60 lb → 2, Luck 1)"


@pytest.mark.rule("d10.genetic-trait")
def test_glasses_give_one_and_take_one_when_off(new):
    gm = new("d10", "add Ida per=3 genetic=needs-glasses")
    assert gm.value("odds check Ida per") == 0.4
    gm.do("switch Ida glasses")
    assert gm.value("odds check Ida per") == 0.2
    gm.do("modifier Ida jinxed checks -1", "modifier Ida nimble dexterity 2")
    assert (gm.value("odds check Ida per"), gm["Ida.dodge"]) == (0.1, 4)
    gm.do("set Ida.genetic=tall")
    assert [each["name"] for each in gm["Ida.modifiers"]] == ["long reach", "hard to hide", "jinxed", "nimble"]


@pytest.mark.rule("d10.genetic-trait")
def test_insomnia_needs_less_sleep_and_sheds_fatigue_half_as_fast(new):
    gm = new("d10", "add Ben con=6 genetic=insomnia", "tire Ben 5", "rest 5h")
    assert gm["Ben.fatigue"] == 5 - 5 // 2


@pytest.mark.rule("d10.gear")
def test_clothing_helps_against_its_element_only(new):
    gm = new("d10", "add Mara con=3", 'wear Mara "snow jacket" cold')
    assert (gm.value("odds check Mara con about=cold"), gm.value("odds check Mara con about=rain")) == (0.4, 0.3)


@pytest.mark.rule("d10.gear")
def test_a_vehicle_burns_fuel_and_needs_a_trained_hand(new):
    gm = new("d10", "add Ben occupation=mechanic", "add Joy hobbies=mechanic", "vehicle Van fuel=2 mileage=20")
    gm.do("travel Van 30", "vehicle Bike power=legs simple", "travel Bike 500", "service Bike Joy")
    assert gm["Van.fuel"] == 0.5
    assert "only 10 miles" in gm.refuses("travel Van 11")
    assert "d10.training" in gm.refuses("service Van Joy")
    gm.do("service Van Ben new fan belt")
    assert (gm["Van.serviced-on"], gm["Van.notes"]) == (1, "new fan belt")


@pytest.mark.rule("d10.zombies")
def test_the_tank_and_the_hunter(new):
    gm = new("d10", "add Mara", "foe Bloater kind=tank str=2 con=4", "foe Leaper kind=hunter dex=3")
    assert (gm["Bloater.str"], gm["Bloater.con"], gm["Bloater.hp"]) == (10, 20, 45)
    assert gm["Leaper.move"] == 3 * 5 * 10
    assert "only 150 ft" in gm.refuses("attack Leaper Mara feet=151")
    assert "pounce" in gm.do("attack Leaper Mara feet=150")


@pytest.mark.rule("d10.zombies")
def test_zombies_come_numbered_ignore_fatigue_and_fear_and_die_at_zero(new):
    gm = new("d10", "foe Runner count=2", "foe Learner", "tire Learner 9", "hurt Learner 9", "fear Learner fire")
    gm.do("wait 9d", 'hurt "Runner 2" 99')
    assert gm["Runner-1.dex"] > gm["Learner.dex"]
    assert (gm["Learner.fatigue"], gm["Learner.fears"], gm["Runner-2.status"]) == (0, [], "dead")


@pytest.mark.rule("d10.zombies")
def test_a_foe_of_your_own_starts_from_ones_and_is_alive(new):
    gm = new("d10", "foe Raider con=9", "foe Guard hp=5", "hurt Guard 5", "wait 9d")
    assert (gm["Raider.dodge"], gm["Raider.hp"], gm["Raider.fatigue"]) == (2, 34, 0)
    assert gm["Guard.status"] == "down"


def test_a_group_loses_one_at_a_time(new):
    gm = new("d10", "foe Raiders count=3 group con=2", "wound Raiders", "hurt Raiders 40")
    assert [gm[f"Raiders.{path}"] for path in ("count", "hp", "fatigue", "wounds")] == [2, 27, 0, []]


@pytest.mark.rule("d10.growth")
def test_one_to_two_takes_six_months_and_so_does_a_hobby(new):
    gm = new("d10", "add Mara", "set stock.food=999 stock.water=999", "train Mara con", "train Mara fishing")
    gm.do("wait 179d 23h")
    assert (gm["Mara.con"], gm["Mara.hobbies"]) == (1, [])
    gm.do("wait 1h")
    assert (gm["Mara.con"], gm["Mara.hp"], gm["Mara.hobbies"]) == (2, 27, ["fishing"])
    assert gm["Mara.points"] == 15
    assert gm.value("train Mara constitution")["months"] == 9
    gm.do("set Mara.str=9")
    assert "stops at 9" in gm.refuses("train Mara str")


@pytest.mark.rule("d10.growth")
def test_training_waits_while_it_has_lapsed(new):
    gm = new("d10", "add Mara", "set stock.food=999 stock.water=999", "train Mara chess months=1")
    gm.do("wait 10d", "lapse Mara chess", "wait 30d", "lapse Mara chess", "wait 19d")
    assert gm["Mara.hobbies"] == []
    gm.do("wait 1d")
    assert gm["Mara.hobbies"] == ["chess"]
