import pytest

pytestmark = pytest.mark.rule("skirmish.board")


@pytest.fixture
def brawl(board):
    return board("place figure Mara 10,10", "place figure Ben 11,10 side=Raiders")


def test_a_profile_is_empty_until_the_gm_fills_it_in(board):
    gm = board("place figure Ben")
    gm.do("place figure Mara close-combat=2 courage=5 wounds=3 range=12 ammunition=6 injuries=limp,deaf")
    paths = ("close-combat", "courage", "max-wounds", "range", "ammunition", "lasting-injuries")
    assert [gm[f"Ben.{path}"] for path in paths] == [None, None, None, None, None, []]
    assert [gm[f"Mara.{path}"] for path in paths] == [2, 5, 3, 12, 6, ["limp", "deaf"]]


def test_a_shot_needs_range_and_ammunition(duel):
    duel.do("set Mara.range=9 Mara.ammunition=3", "phase shoot")
    assert "9-inch range" in duel.refuses("shoot Mara Ben")
    duel.do("set Mara.range=10", "shoot Mara Ben shots=2")
    assert "ammunition for 1 shot" in duel.refuses("shoot Mara Ben shots=2")
    assert "out of ammunition" in duel.do("shoot Mara Ben")


def test_the_last_wound_downs(duel):
    duel.do("set Mara.skill=6 Ben.max-wounds=2", "phase shoot", "shoot Mara Ben answer=wounded")
    assert (duel["Ben.wounds-taken"], duel["Ben.downed"]) == (1, False)
    duel.do("house skirmish.damage.downs-on=4", "shoot Mara Ben dice=1,4")
    assert duel["Ben.downed"]
    duel.do("revive Ben")
    assert duel["Ben.wounds-taken"] == 1


@pytest.mark.parametrize(
    ("answer", "downed"), [("unhurt", (False, False)), ("downed", (False, True)), ("beaten", (True, False))]
)
def test_without_numbers_the_gm_says_how_two_figures_fare(brawl, answer, downed):
    brawl.do(f"melee Mara Ben answer={answer}")
    assert (brawl["Mara.downed"], brawl["Ben.downed"]) == downed
    assert brawl["Mara.injury"] == brawl["Ben.injury"] == "none"


@pytest.mark.parametrize(
    ("dice", "downed"), [("3,4,6", (False, True)), ("2,4", (False, False)), ("1,4,6", (True, False))]
)
def test_with_close_combat_the_higher_roll_strikes(brawl, dice, downed):
    brawl.do("set Mara.close-combat=2", "house skirmish.damage.downs-on=4", f"melee Mara Ben dice={dice}")
    assert (brawl["Mara.downed"], brawl["Ben.downed"]) == downed


def test_close_combat_needs_someone_standing_within_reach(brawl):
    assert "someone else" in brawl.refuses("melee Mara Mara")
    brawl.do("place building Barn 10.5,8")
    assert "Barn is between" in brawl.refuses("melee Mara Ben")
    brawl.do("shift Ben 8,10")
    assert "within 1 inch" in brawl.refuses("melee Mara Ben")
    brawl.do("shift Ben 9,10", "down Ben")
    assert "Ben is downed" in brawl.refuses("melee Mara Ben")
