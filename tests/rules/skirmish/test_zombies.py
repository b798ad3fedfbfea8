from itertools import combinations

import pytest

from gmscreen.rules.skirmish.board.pieces import Zombie

STAY = "house skirmish.zombies.go-round=false"


@pytest.mark.rule("skirmish.setup")
def test_each_player_brings_1_plus_d6_zombies_outside_the_zones(new):
    assert new("d6", "skirmish start")["board.zombies"] == 0
    gm = new("d6", "skirmish start players=2 dice=1,6", "place zone South 0,0 size=36x30")
    assert gm["board.zombies"] == 9
    assert "deployment zone" in gm.refuses("place zombie at=5,30")
    gm.do("place zombie at=5,31", "scatter")
    assert (gm["board.zombies"], gm["Z1.at"]) == (9, [5, 31])
    assert all(gm[f"Z{each}.at"][1] > 30 for each in range(1, 10))


@pytest.mark.rule("skirmish.noise")
class TestNoise:
    def test_every_d6_comes_before_the_directions(self, board):
        gm = board("place noise Bang 18,18 count=3", "place noise Cough 10,10", "shamble dice=4,3,6,5,1,7,2")
        assert [gm[f"Z{each}.at"] for each in (1, 2, 3)] == [[18, 26], [10, 18], [15.65, 15.65]]
        assert (gm["board.noise"], gm["board.phase"]) == (0, "menace")

    def test_a_zombie_lands_on_the_edge(self, board):
        assert board("place noise Bang 33,5", "shamble dice=4,3")["Z1.at"] == [36, 5]

    def test_zombies_move_before_the_counters_go(self, board):
        gm = board("place zombie Z1 0,0", "place noise Bang 30,0", "shamble dice=1")
        assert gm["Z1.at"] == [5, 0]

    def test_a_second_zombies_turn_is_in_the_next_turn(self, duel):
        duel.do("prone Mara", "shamble", "shamble")
        assert (duel["board.turn"], duel["board.phase"], duel["Mara.ap"]) == (2, "menace", 6)


@pytest.mark.rule("skirmish.targets")
class TestTargets:
    @pytest.mark.parametrize(
        ("placed", "target"),
        [
            ([], "wander"),
            (["figure Mara 0,12", "noise Bang 1,1 count=9"], "Mara"),
            (["figure Mara 0,12.01"], "wander"),
            (["figure Mara 7.2,9.6"], "Mara"),
            (["figure Mara 0,9", "figure Ben 8,0"], "Ben"),
            (["figure Mara 0,9", "figure Ben 5,5", "building Barn 1,1 size=2x2"], "Mara"),
            (["figure Mara 0,9", "zombie Z2 0,4"], "Mara"),
            (["noise Far 30,30 count=9", "noise Near 12,0"], "Near"),
            (["noise Loud 12,0 count=2", "noise Near 1,0"], "Loud"),
            (["noise Further 9,0 count=2", "noise Near 0,8 count=2"], "Near"),
            (["noise Loud 30,30 count=2", "noise Near 13,0"], "Loud"),
            (["noise Further 30,30", "noise Near 13,0"], "Near"),
            (["noise Near 5,0 count=2", "noise One 9,0 count=2", "noise Two 9,0"], "One"),
        ],
    )
    def test_priorities(self, board, placed, target):
        assert board("place zombie Z1 0,0", *(f"place {each}" for each in placed))["Z1.target"] == target

    def test_five_inches_toward_a_figure(self, board):
        gm = board("place zombie Z4 0,0", "place figure Mara 6,8")
        assert "Z4: 5 inches toward Mara." in gm.do("shamble")
        assert gm["Z4.at"] == [3, 4]

    def test_wandering(self, board):
        gm = board("place zombie Z1 10,10", "place zombie Z2 2,30")
        assert "Z1: 5 inches south. Z2: 2 inches west." in gm.do("shamble dice=5,7")

    def test_a_wall_stops_it(self, board):
        gm = board("place zombie Z1 5,10", "place building Barn 8,8", "place noise Bang 20,10")
        assert "3 inches toward Bang, stopped by Barn" in gm.do("shamble dice=1")
        assert gm["Z1.at"] == [8, 10]

    def test_it_goes_round_the_shorter_way(self, board):
        """One inch up to the corner at 8,12, and four along the north wall."""
        gm = board("place zombie Z1 8,11", "place building Barn 8,8 size=6x4", "place noise Bang 20,11")
        assert "Z1: 5 inches round Barn toward Bang." in gm.do("shamble dice=1")
        assert gm["Z1.at"] == [12, 12]

    @pytest.mark.parametrize("closed", [["place building Shed 8,12"], ["set board.height=12"]])
    def test_a_closed_corner_sends_it_the_other_way(self, board, closed):
        gm = board("place zombie Z1 8,11", "place building Barn 8,8 size=6x4", "place noise Bang 20,11", *closed)
        gm.do("shamble dice=1")
        assert gm["Z1.at"] == [10, 8]

    @pytest.mark.parametrize("more", [[STAY], ["shift Bang 10,11"]])
    def test_it_stays_at_the_wall_by_house_rule_or_if_the_noise_is_inside(self, board, more):
        gm = board("place zombie Z1 8,11", "place building Barn 8,8 size=6x4", "place noise Bang 20,11", *more)
        assert "Z1: stays, stopped by Barn." in gm.do("shamble dice=1")

    def test_like_moves_are_one_instruction(self, board):
        gm = board("place zombie Z1 0,0", "place zombie Z2 0,9", "place zombie 9,0 secret", "place noise Bang 20,20")
        assert "Z1 and Z2: 5 inches toward Bang. Z101: 5 inches" in gm.do("shamble dice=1")

    def test_those_behind_queue(self, board):
        gm = board("place figure Mara 10,10", "place zombie Z1 15,10", "place zombie Z2 14,10")
        said = gm.do("place zombie Z3 16,10", "shamble")
        assert [gm[f"Z{each}.at"] for each in (2, 1, 3)] == [[11, 10], [12, 10], [13, 10]]
        assert said.count("reaches Mara") == 1

    def test_a_horde_never_piles_up(self, board):
        gm = board(*(f"place zombie at={x},{y}" for x in range(10, 27, 2) for y in range(9, 28, 2)))
        gm.do("place figure Mara 18,18", "shamble", "shamble", "shamble")
        spots = [zombie.spot for zombie in gm.campaign.game().all(Zombie)]
        assert min(a.squared_distance(b) for a, b in combinations(spots, 2)) > 95**2
