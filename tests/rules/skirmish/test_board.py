import pytest

from gmscreen.commands.paths.reading import names_within
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person
from gmscreen.rules.skirmish.board.pieces import Figure

pytestmark = pytest.mark.rule("skirmish.board")


def test_a_board_is_36_inches_square_unless_set(board, new):
    gm = board("place figure Mara 36,36")
    assert "off the board" in gm.refuses("place figure Ben 36.01,0")
    assert "off the board" in gm.refuses("place building Barn 34,0 size=4x4")
    assert "off the board" in gm.refuses("move Mara 37,36")
    gm.do("move Mara 37,36 force")
    assert new("d6", "skirmish start size=48x24", "place figure Ben 48,24")["Ben.at"] == [48, 24]


def test_phases_go_round_and_points_refill(duel):
    duel.do("move Mara 13,14")
    assert (duel["board.phase"], duel["Mara.ap"]) == ("move", 1)
    assert "takes 2 AP, and Mara has 1" in duel.refuses("move Mara 13,15.1")
    seen = [(duel.do("phase") and duel["board.turn"], duel["board.phase"], duel["Mara.ap"]) for _ in range(4)]
    assert seen == [(1, "shoot", 1), (1, "menace", 1), (1, "menace", 1), (2, "move", 6)]


def test_only_the_moving_side_spends_points(duel):
    duel.do("phase move side=Raiders", "move Ben 21,10")
    assert "Raiders is moving" in duel.refuses("move Mara 11,10")


def test_a_run_is_twice_as_far_makes_noise_and_spoils_aim(duel):
    duel.do("move Ben 32,10 pace=run", "phase shoot", "shoot Mara Ben")
    assert (duel["Ben.ap"], duel["last.modifier"], duel["board.noise"]) == (0, -1, 2)


def test_a_building_blocks_sight_until_the_gm_overrules(duel):
    duel.do("place building Barn 13,8 size=4x4", "phase shoot")
    assert "blocked by Barn" in duel.refuses("shoot Mara Ben")
    duel.do("sight Ben Mara clear", "shoot Mara Ben", "shift Ben 21,10")
    assert "blocked by Barn" in duel.refuses("shoot Mara Ben")
    assert "in the way" in duel.refuses("move Mara 18,10")


@pytest.mark.parametrize(("face", "outcome"), [(3, "miss"), (4, "hit")])
def test_a_shot_hits_on_7(duel, face, outcome):
    duel.do("set Mara.skill=4", "phase shoot", f"shoot Mara Ben cover=partial dice={face}")
    assert duel["last.outcome"] == outcome
    assert duel.value("odds shoot Mara Ben cover=partial") == 0.5


def test_the_gm_says_what_a_hit_does_or_enters_a_table(duel):
    duel.do("set Mara.skill=6 Mara.firepower=3 Ben.hardiness=4", "phase shoot", "shoot Mara Ben dice=1,6")
    assert not duel["Ben.downed"]
    duel.do("house skirmish.damage.downs-on=4", "shoot Mara Ben dice=1,4")
    assert not duel["Ben.downed"]
    duel.do("shoot Mara Ben dice=1,5")
    assert duel["Ben.downed"]


@pytest.mark.rule("table.noise")
def test_loud_events_and_shots_reach_both_the_board_and_the_meter(new):
    gm = new("d6", "add Mara", "skirmish start", "place figure Mara 3,4", "place zombie Z1 9,9", "phase shoot")
    gm.do("shoot Mara Z1 shots=2")
    assert (gm["board.noise"], gm["noise"]) == (2, 40)
    gm.do("noise scream by=Mara", "noise explosion")
    assert (gm["Mara-scream.at"], gm["Explosion.at"], gm["board.noise"]) == ([3, 4], [18, 18], 8)


def test_noise_at_the_base_does_not_reach_a_team_on_the_board(new):
    gm = new("d6", "add Mara", "add Ben", "away Scouts Mara", "skirmish start", "place figure Mara 3,4")
    gm.do("noise gunshot by=Ben")
    assert gm["board.noise"] == 0


@pytest.mark.parametrize("core", CORES)
def test_under_every_core_a_figure_shares_a_survivors_name_and_each_path_has_one_meaning(new, core):
    gm = new(core, "add Mara", "skirmish start", "place figure Mara 9,9", "place building House 8,8")
    game = gm.campaign.game()
    shared = set(names_within(game, game.all(Person)[0])) & set(names_within(game, game.all(Figure)[0]))
    assert shared == {"name", "hidden", "side"}
    gm.do("set Mara.side=Raiders")
    assert (gm["Mara.side"], gm["person:Mara.side"]) == ("Raiders", "party")
    gm.do("search Mara House dice=5", "phase shoot", "place zombie Z1 10,10", "shoot Mara Z1")
    gm.do("shamble answer=downed", "set Mara.downed=false", "skirmish end")
    assert gm["Mara.infected"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("skirmish start", "A board is open"),
        ("place zombie Mara 1,1", "already a figure"),
        ("place car 2,3", "no number"),
        ("place car Van north", "inches east and north"),
        ("place building Barn 1,1 size=0x4", "width and a depth"),
        ("place noise Bang count=1001", "at most 1,000"),
        ("skirmish start size=241x9 force", "at most 240"),
        ("move Mara inches=3", "only the position"),
        ("move Mara 10,10", "no distance"),
        ("set board.turn=0", "count from 1"),
    ],
)
def test_refusals_name_their_cause(duel, line, reason):
    assert reason in duel.refuses(line)


def test_nothing_is_placed_without_a_board_and_nothing_is_left_after_one(new):
    gm = new("d6")
    assert "skirmish start" in gm.refuses("place zombie")
    gm.do("skirmish start", "scatter 5", "place car Van 1,1", "skirmish end")
    assert [id for id in gm.state() if ":" in id] == []


def test_a_whole_skirmish_without_positions(board):
    gm = board("place figure Mara", "place building House", "place car Van", 'place noise "the porch" count=2')
    gm.do("move Mara inches=1", "search Mara House dice=2", "enter Mara Van", "start Mara Van dice=6,5")
    gm.do("drive Mara inches=3 hits=Z1 dice=4 answer=killed")
    assert (gm["Mara.ap"], gm["board.zombies"], gm["board.noise"]) == (0, 0, 6)
    said = gm.do("shamble dice=4,1,1,1,6,1,2,5")
    assert "else to Van starting" in said
    assert "Z1: 8 inches north-east of the porch" in said
    assert "Z2: 8 inches south of Van starting" in said


@pytest.mark.parametrize("phase", ["shoot", "menace"])
@pytest.mark.parametrize(("answer", "at"), [("", [15, 10]), (" answer=skip", [10, 10])])
def test_the_zombies_turn_is_never_passed_over_unasked(board, phase, answer, at):
    gm = board("place zombie Z1 10,10", "place noise Bang 20,10", f"phase {phase}")
    gm.do(f"phase move{answer}")
    assert (gm["Z1.at"], gm["board.turn"], gm["board.phase"]) == (at, 2, "move")
