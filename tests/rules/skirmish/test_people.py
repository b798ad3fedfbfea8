"""A piece and the person of its name are one."""

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.exchange.diary.pages import diary_of
from gmscreen.exchange.diary.writing import as_markdown
from gmscreen.rules.kernel import Person
from gmscreen.rules.kernel.withheld import last_known
from gmscreen.rules.skirmish.board.basics import standing
from gmscreen.views.players.printed import public_text

pytestmark = pytest.mark.rule("skirmish.board")
every_core = pytest.mark.parametrize("core", CORES)
PIECES = ("place figure Mara 10,10", "place zombie Walker 14,10")


@pytest.fixture
def street(new):
    return lambda core="d6": new(core, "add Mara", "foe Walker", "skirmish start", *PIECES)


def standing_as_players_know(gm):
    game = gm.campaign.game()
    with last_known(game):
        return [figure.name for figure in standing(game)]


def test_down_on_the_sheet_is_down_on_the_board(street):
    gm = street()
    gm.do("place loot Crate 10,10", "pickup Mara Crate", "hurt Mara 6")
    assert "downed" in gm.refuses("move Mara 12,10")
    assert (gm["Mara.downed"], gm["Crate.at"], gm["Walker.target"]) == (True, [10, 10], "wander")
    gm.do("heal Mara 1", "move Mara 12,10")


@every_core
def test_down_on_the_board_is_down_on_the_sheet(street, core):
    gm = street(core)
    gm.do("down Mara")
    assert gm["Mara.status"] == "down"
    gm.do("revive Mara", "move Mara 11,10")
    assert gm["Mara.status"] == "ok"


@every_core
@pytest.mark.parametrize("line", ["down Walker", "kill Walker", "hurt Walker 99", "set Walker.status=dead"])
def test_a_walker_dies_in_both_places(street, core, line):
    gm = street(core)
    gm.do(line)
    assert (gm["Walker.status"], gm["board.zombies"]) == ("dead", 0)


@every_core
def test_a_walker_that_is_a_figure_falls_too(new, core):
    assert new(core, "foe Walker", "skirmish start", "place figure Walker", "down Walker")["Walker.status"] == "dead"


def test_a_groups_piece_stays_until_its_last_falls(new):
    gm = new("d6", "foe Mob count=2 group", "skirmish start", "place zombie Mob", "down Mob")
    assert (gm["Mob.count"], gm["board.zombies"]) == (1, 1)
    gm.do("down Mob")
    assert gm["board.zombies"] == 0


@pytest.mark.parametrize("kind", ["person", "figure"])
def test_a_name_and_hiding_are_shared(street, kind):
    gm = street()
    gm.do(f"rename {kind}:Mara Maria", f"hide {kind}:Maria", "hurt Maria 6")
    assert [gm[path] for path in ("person:Maria.hidden", "figure:Maria.hidden", "Maria.downed")] == [True] * 3
    gm.do("place car Van")
    assert "already a car" in gm.refuses("rename person:Maria Van")


def test_what_is_secret_on_the_sheet_is_secret_on_the_board(street):
    gm = street()
    gm.do("rename person:Mara Spy secret", "hurt Spy 6 secret")
    assert standing_as_players_know(gm) == ["Mara"]
    gm.do("rename person:Spy Maria")
    assert standing_as_players_know(gm) == ["Maria"]


def test_a_hidden_board_does_not_show_on_the_sheet(street):
    gm = street()
    gm.do("set board.hidden=true", "down Mara")
    assert (gm["Mara.hp"], standing_as_players_know(gm)) == (0, ["Mara"])


@pytest.mark.parametrize("line", ["add Amos", "foe Amos"])
def test_a_sheet_made_later_is_the_figures(board, line):
    gm = board("place figure Amos", line, "down Amos")
    assert gm["Amos.hp"] == 0


def test_one_who_turns_hostile_or_rises_is_the_same_piece(street):
    gm = street()
    gm.do("side Mara foe")
    assert gm["board.sides"] == ["Foes"]
    gm.do("kill Mara", "rise Mara")
    assert (gm["zombie:Mara.at"], gm["board.sides"]) == ([10, 10], [])
    gm.do("down Mara")
    assert gm["Mara.status"] == "dead"


def test_a_piece_goes_with_its_person_but_not_the_other_way(street):
    gm = street()
    gm.do("remove person:Walker", "remove figure:Mara")
    assert (gm["board.zombies"], gm["Mara.status"]) == (0, "ok")


def test_a_bare_name_means_the_one_person(street):
    gm = street()
    gm.do("rename Mara Maria", "hide Maria", "remove Walker")
    assert (gm["Maria.hidden"], gm["Maria.at"], gm["board.zombies"]) == (True, [10, 10], 0)


def people(gm):
    return [who.name for who in gm.campaign.game().all(Person)]


@every_core
def test_a_figure_with_a_new_name_is_an_npc_with_one_health(new, core):
    gm = new(core, "skirmish start", "place figure Rook 5,5 side=Raiders", "condition Rook marked", "down Rook")
    assert (gm["Rook.npc"], gm["Rook.status"], gm["Rook.location"]) == (True, "down", "base")
    gm.do("revive Rook", "move Rook 6,5", "kill Rook")
    assert gm["Rook.downed"]


def test_one_who_joins_while_downed_is_still_down(board):
    assert board("place figure Mara", "down Mara", "add Mara")["Mara.status"] == "down"


@pytest.mark.parametrize("line", ["skirmish end", "remove figure:Rook", "remove Rook"])
def test_an_extra_leaves_the_campaign_with_their_figure(board, line):
    assert people(board("place figure Rook", "down Rook zombie", line)) == []


@pytest.mark.parametrize("line", ["bond Mara Rook rival", "add Rook", "gain key by=Rook", "set Rook.notes=spy"])
def test_an_extra_whom_the_story_takes_up_stays(board, line):
    assert people(board("add Mara", "place figure Rook", line, "skirmish end")) == ["Mara", "Rook"]


def test_a_board_is_at_one_place(new):
    gm = new("d6", "add Mara,Ben", "location Mill", "foe Walker", "away Scouts Mara to=Mill", "skirmish start")
    gm.do("bond Mara Negan enemy", "place figure Rook,Negan", "place figure Mara")
    assert (gm["Rook.location"], gm["Negan.location"]) == ("Mill", "Mill")
    assert "is not where" in gm.refuses("place figure Ben")
    assert "is not where" in gm.refuses("place zombie Walker")


def test_players_meet_no_extra_of_a_hidden_board(new):
    gm = new("d6", "add Mara", "skirmish start secret", "place figure Sniper 3,3", "down Sniper")
    game = gm.campaign.game()
    assert "Sniper" not in public_text(game) + "".join(as_markdown(diary_of(game, for_players=True)))
    gm.do("set board.hidden=false")
    assert gm["Sniper.location"] == "base"


def test_one_who_has_gone_away_cannot_fight_on_the_board(new):
    gm = new("d6", "add Mara,Ben", "skirmish start", "place figure Mara,Ben", "away Scouts Mara", "phase shoot")
    assert "is not where" in gm.refuses("melee Mara Ben")
    assert "is not where" in gm.refuses("shoot Ben Mara")
