import pytest


@pytest.mark.rule("skirmish.car-start")
class TestStarting:
    @pytest.fixture
    def gm(self, board):
        return board("place car Van 20,20", "place figure Mara,Ben 20,21", "enter Mara,Ben Van")

    @pytest.mark.parametrize(
        ("dice", "points", "running", "noise"),
        [("6,5", 4, True, 3), ("6,4", 4, False, 0), ("5,5", 1, True, 3), ("5,4", 1, False, 0)],
    )
    def test_keys_or_hotwiring(self, gm, dice, points, running, noise):
        gm.do(f"start Mara Van dice={dice}")
        assert (gm["Mara.ap"], gm["Van.running"], gm["board.noise"]) == (points, running, noise)

    def test_keys_are_rolled_once_and_one_figure_tries_in_a_turn(self, gm):
        gm.do("start Mara Van dice=6,1", "start Mara Van dice=2")
        assert "Only one" in gm.refuses("start Ben Van")
        gm.do("phase shoot", "phase move", "start Ben Van dice=5")
        assert (gm["Van.running"], gm["Ben.ap"]) == (True, 5)
        assert "Only one" in gm.refuses("drive Mara 23,20")

    def test_a_look_for_keys_stands_when_there_are_no_points_to_hotwire(self, gm):
        gm.do("set Mara.ap=3", "start Mara Van dice=2")
        assert (gm["Van.keys"], gm["Mara.ap"]) == (False, 3)
        assert "takes 4 AP" in gm.refuses("start Mara Van")

    def test_the_first_counters_stay_and_the_engines_follows(self, gm):
        gm.do("start Mara Van dice=6,6", "drive Mara 23,20")
        assert gm["Van-starting.at"] == [20, 20]
        gm.do("shamble dice=1,1,1", "phase move", "drive Mara 29,20")
        assert (gm["board.noise"], gm["Van-engine.at"], gm["Ben.at"]) == (1, [29, 20], [29, 20])


@pytest.mark.rule("skirmish.driving")
class TestDriving:
    def test_three_inches_a_point(self, van):
        assert "takes 7 AP" in van.refuses("drive Mara 28.1,20")
        van.do("drive Mara 19,20", "exit Mara")
        assert (van["Mara.ap"], van["Van.at"], van["Mara.at"]) == (2, [19, 20], [18, 20])

    def test_a_car_is_hard_cover_and_never_runs(self, van):
        van.do("drive Mara 28,20", "place figure Ben 28,30", "phase shoot", "shoot Ben Mara dice=2")
        assert van["last.modifier"] == -2

    @pytest.mark.parametrize(("dice", "running"), [("1", False), ("5,1", False), ("5,2", True), ("2", True)])
    def test_a_driver_who_rolls_a_1_loses_control(self, van, dice, running):
        van.do("place zombie Z1 30,2", "set Mara.skill=2", "phase shoot", f"shoot Mara Z1 dice={dice}")
        assert van["Van.running"] is running

    def test_a_passenger_does_not(self, van):
        van.do("place zombie Z1 30,2", "place figure Ben 10,21", "enter Ben Van", "phase shoot", "shoot Ben Z1 dice=1")
        assert van["Van.running"]


@pytest.mark.rule("skirmish.crash")
class TestCrashes:
    def test_each_in_the_way_takes_strength_5_and_drops_a_counter(self, van):
        van.do("place zombie Z1 16,20", "place figure Ben 13,20.5", "place zombie Z2 14,21")
        said = van.do("drive Mara 19,20 dice=2,4 answer=killed")
        assert "Damage to Ben: 7. [d6 2, strength +5]" in said
        assert (van["board.zombies"], van["board.noise"], van["Van-collision.at"]) == (1, 2, [13, 20])

    def test_a_1_for_damage_sends_it_10_inches_to_stall(self, van):
        van.do("place zombie Z1 13,20", "drive Mara 19,20 dice=1,1")
        assert (van["Van.at"], van["Van.running"], van["Van.wrecked"]) == ([13, 30], False, False)

    def test_it_stalls_at_the_edge(self, van):
        van.do("shift Van 3,20", "swerve Van dice=8")
        assert van["Van.at"] == [0, 23]

    @pytest.mark.parametrize(("face", "alarm"), [(5, 0), (6, 1)])
    def test_a_crash(self, van, face, alarm):
        said = van.do("place building Barn 15,18", f"swerve Van dice=3,2,{face}")
        assert "Damage to Mara: 5. [d6 2, strength +3]" in said
        assert (van["Van.at"], van["board.noise"]) == ([15, 20], 5)
        assert "wrecked" in van.refuses("start Mara Van")
        for dice in ("1,1,1,1,1", "1"):
            van.do(f"shamble dice={dice}" if van["board.noise"] else "shamble")
            assert van["board.noise"] == alarm

    @pytest.mark.parametrize(("answer", "wrecked"), [("brake", False), ("crash", True)])
    def test_another_car_is_in_the_way(self, van, answer, wrecked):
        van.do("place car Taxi 18,20", f"drive Mara 25,20 answer={answer}")
        assert (van["Van.at"], van["Van.wrecked"], van["Mara.ap"]) == ([16, 20], wrecked, 4)

    def test_without_a_map_the_gm_says_whether_it_crashes(self, board):
        gm = board("place car Van", "set Van.running=true")
        assert "10 inches east" in gm.do("swerve Van dice=3,1 answer=crash")
        assert (gm["Van.wrecked"], gm["board.noise"]) == (True, 5)


@pytest.mark.rule("skirmish.vital-hit")
@pytest.mark.parametrize("target", ["Mara", "Van"])
def test_a_natural_6_hits_the_car_and_nobody_in_it(van, target):
    van.do("place figure Ben 30,2 skill=9", "phase shoot", f"shoot Ben {target} dice=5")
    assert van["Van.running"]
    van.do(f"shoot Ben {target} dice=6,1 answer=downed")
    assert (van["last.outcome"], van["Mara.downed"]) == ("vital", False)
    assert (van["Van.at"], van["Van.wrecked"], van["Van.running"]) == ([10, 30], True, False)


@pytest.mark.rule("skirmish.driving")
def test_the_car_may_be_named_to_drive_it_or_to_leave_it(new):
    gm = new("d6", "skirmish start", "place car Van 20,20", "place car Bus 2,2", "place figure Mara 20,21")
    gm.do("enter Mara Van", "start Mara Van dice=6,6", "drive Mara Van 26,20")
    assert (gm["Van.at"], gm["Mara.ap"]) == ([26, 20], 2)
    assert "not Bus" in gm.refuses("exit Mara Bus")
    gm.do("exit Mara Van")
    assert gm["Van.passengers"] == []
