import pytest


@pytest.mark.rule("skirmish.cover")
@pytest.mark.parametrize(("cover", "modifier"), [("none", 0), ("partial", -1), ("hard", -2)])
def test_cover(duel, cover, modifier):
    duel.do("phase shoot", f"shoot Mara Ben cover={cover}")
    assert duel["last.modifier"] == modifier
    duel.do(f"cover Ben {cover}", "shoot Mara Ben")
    assert duel["last.modifier"] == modifier
    duel.do("move Ben 21,10", "shoot Mara Ben")
    assert duel["last.modifier"] == 0


@pytest.mark.rule("skirmish.prone")
def test_prone_costs_1_a_crawl_2_an_inch_and_rising_2(duel):
    left = [duel.do(line) and duel["Ben.ap"] for line in ("prone Ben", "move Ben 21,10", "stand Ben")]
    assert left == [5, 3, 1]


@pytest.mark.rule("skirmish.prone")
def test_prone_adds_to_cover_and_leaves_other_actions_alone(duel):
    duel.do("prone Ben", "load Ben", "phase shoot")
    assert "hard cover -2, prone -1" in duel.do("shoot Mara Ben cover=hard")
    duel.do("shoot Ben Mara")
    assert duel["last.modifier"] == 1
    assert "cannot run" in duel.refuses("move Ben 21,10 pace=run")


@pytest.mark.rule("skirmish.prone")
def test_a_prone_figure_can_be_wholly_out_of_sight(duel):
    assert "only when prone" in duel.refuses("cover Ben total")
    duel.do("place zombie Z1 25,10", "prone Ben", "cover Ben total", "phase shoot")
    assert "total cover" in duel.refuses("shoot Mara Ben")
    assert duel["Z1.target"] == "wander"
    duel.do("stand Ben")
    assert duel["Z1.target"] == "Ben"


@pytest.mark.rule("skirmish.dogs")
def test_a_dog_runs_loudly_until_it_learns_stalker(board):
    gm = board("place figure Dog 0,0 kind=dog", "move Dog 4,0 pace=run", "move Dog 5,0")
    assert gm["board.noise"] == 2
    gm.do("teach Dog Stalker", "move Dog 9,0 pace=run", "move Dog 10,0")
    assert (gm["board.noise"], gm["Dog.ap"]) == (2, 0)


@pytest.mark.rule("skirmish.dogs")
def test_a_dog_learns_from_two_tables_and_carries_loot_as_a_heavy_lifter(board):
    gm = board("place figure Rex 0,0 kind=dog", "place loot Crate 0,1", "set Rex.experience=3")
    assert "athletic and cqc" in gm.refuses("teach Rex Sniper table=firearms")
    assert "Heavy Lifter" in gm.refuses("pickup Rex Crate")
    gm.do("teach Rex Dodge table=CQC cost=1", 'teach Rex "Heavy Lifter" cost=2', "pickup Rex Crate")
    assert (gm["Rex.loot"], gm["Rex.experience"]) == (1, 0)


@pytest.mark.rule("skirmish.lock-and-load")
class TestLockAndLoad:
    def test_a_fast_shot_is_the_turns_only_one(self, duel):
        assert "must lock and load" in duel.refuses("shoot Mara Ben")
        duel.do("load Mara", "shoot Mara Ben shots=3")
        assert (duel["last.modifier"], duel["Mara.counter"]) == (-1, "flipped")
        for phase in ("move", "shoot", "menace"):
            duel.do(f"phase {phase}")
            assert "may not fire again" in duel.refuses("shoot Mara Ben")
        duel.do("phase move")
        assert duel["Mara.counter"] == "none"

    def test_the_switch_makes_fast_shots_add_up(self, duel):
        duel.do("house skirmish.lock-and-load.stacks=true", "load Mara", "shoot Mara Ben shots=3")
        assert duel["last.modifier"] == -3

    def test_not_in_ones_own_move(self, duel):
        duel.do("phase move side=Party", "load Mara")
        assert "opponent's move" in duel.refuses("shoot Mara Ben")

    @pytest.mark.parametrize("phase", ["shoot", "menace", "move side=Raiders"])
    def test_one_loads_only_in_ones_own_move(self, duel, phase):
        duel.do(f"phase {phase}")
        assert "mov" in duel.refuses("load Mara")

    def test_an_aimed_shot_bars_the_menace_phase(self, duel):
        duel.do("load Mara", "phase shoot", "shoot Mara Ben")
        assert (duel["last.modifier"], duel["Mara.counter"]) == (1, "flipped")
        duel.do("phase menace")
        assert "menace" in duel.refuses("shoot Mara Ben")

    def test_a_shot_in_the_menace_phase_removes_the_counter(self, duel):
        duel.do("load Mara", "phase menace", "shoot Mara Ben")
        assert (duel["last.modifier"], duel["Mara.counter"]) == (1, "none")
        duel.refuses("shoot Mara Ben")


@pytest.mark.rule("skirmish.search")
class TestSearch:
    @pytest.mark.parametrize(
        ("face", "zombies", "loot"), [(1, 2, 0), (2, 1, 0), (3, 0, 0), (4, 0, 0), (5, 0, 1), (6, 0, 1)]
    )
    def test_each_face(self, board, face, zombies, loot):
        gm = board("place building House 8,8", "place figure Mara 7,9", f"search Mara House dice={face}")
        assert (gm["board.zombies"], gm["Mara.loot"], gm["Mara.ap"]) == (zombies, loot, 4)
        assert "searched already" in gm.refuses("search Mara House")

    def test_from_within_an_inch(self, board):
        gm = board("place building House 8,8", "place figure Mara 6.99,9")
        assert "within 1 inch" in gm.refuses("search Mara House")

    def test_what_is_found_inside_comes_for_the_searcher(self, board):
        gm = board("place building House 8,8", "place figure Mara 7,10", "search Mara House dice=2")
        assert "Z1 reaches Mara" in gm.do("shamble")

    def test_placed_and_found_loot_share_one_total(self, new):
        gm = new("d6", "skirmish start loot=2", "place figure Mara", "place loot", "place building A,B")
        gm.do("search Mara A dice=6", "search Mara B dice=6")
        assert (gm["last.outcome"], gm["Mara.loot"]) == ("nothing", 1)
        assert "loot is out" in gm.refuses("place loot")

    def test_only_the_party_brings_loot_home(self, new):
        gm = new("d6", "add Mara", "add Ida", "away Scouts Ida", "skirmish start", "place figure Mara,Ida force")
        gm.do("place figure Raider side=Raiders", "place loot A,B,C,D item=food amount=3")
        gm.do("pickup Mara A", "pickup Ida B", "pickup Raider C")
        said = gm.do("skirmish end")
        assert gm["stock.food"] == 3
        assert "3 food to the pack of Ida" in said


@pytest.mark.rule("skirmish.downed")
class TestDowned:
    @pytest.fixture
    def gm(self, new):
        figure = ("place figure Mara 10,10", "place loot Crate 10,10", "pickup Mara Crate")
        return new("d6", "add Mara", "skirmish start", *figure, "place zombie Z1 10,14")

    def test_a_zombie_infects_and_first_aid_is_no_help(self, gm):
        gm.do("shamble answer=downed")
        assert (gm["Mara.downed"], gm["Mara.injury"], gm["Mara.loot"]) == (True, "infected", 0)
        assert "no effect" in gm.refuses("revive Mara")
        assert "downed" in gm.refuses("move Mara 11,10")
        assert gm["Z1.target"] == "wander"
        gm.do("skirmish end")
        assert gm["Mara.infected"]

    def test_any_other_downing_is_for_the_injury_table(self, gm):
        gm.do("down Mara", "revive Mara", "down Mara")
        assert "injury table" in gm.do("skirmish end")
        assert not gm["Mara.infected"]

    @pytest.mark.parametrize(("answer", "zombies"), [("unhurt", 1), ("killed", 0)])
    def test_the_other_results(self, gm, answer, zombies):
        gm.do(f"shamble answer={answer}")
        assert (gm["Mara.downed"], gm["board.zombies"]) == (False, zombies)

    def test_a_survivors_death_downs_their_figure(self, gm):
        gm.do("kill Mara")
        assert gm["Mara.downed"]


@pytest.mark.rule("skirmish.dogs")
def test_a_dog_is_placed_by_that_word(new):
    assert new("d6", "skirmish start", "place dog Rex 3,3")["Rex.dog"] is True


@pytest.mark.rule("table.noise")
def test_a_burst_of_shots_escalates_the_walker_check(new):
    gm = new("d6", "skirmish start", "place figure Mara", "place figure Ben", "phase shoot")
    gm.do("shoot Mara Ben shots=3 dice=1,1,1", "calm dice=4")
    assert (gm["last.outcome"], gm["noise"]) == ("walkers", 40)


@pytest.mark.rule("skirmish.board")
def test_a_spot_is_read_and_set_in_inches(new):
    gm = new("d6", "skirmish start", "place figure Mara 9,5", "set Mara.spot=3,4")
    assert gm["Mara.at"] == gm["Mara.spot"] == [3, 4]
