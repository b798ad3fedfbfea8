import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.common.fights.targets import Targets
from gmscreen.rules.kernel import Person, Refusal

pytestmark = pytest.mark.rule("table.turns")
FIGHT = ("add Mara", "add Ben", "foe Walker count=2", "fight")


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("line", ["rest 1h", "dawn", "wait 2h"])
def test_a_fight_left_open_ends_and_its_foes_stay(new, core, line):
    gm = new(core, *FIGHT)
    assert "The fight ends after 1 round" in gm.do(line)
    assert (gm["fight.round"], gm["walker-1.status"]) == (0, "ok")


def test_the_hour_counts_from_the_latest_turn_however_it_is_split(new):
    gm = new("d20", *FIGHT, "wait 59m", "next", "wait 30m", "wait 29m")
    assert gm["fight.turn"] == "Ben"
    gm.do("wait 1m")
    assert gm["fight.round"] == 0


def test_a_long_round_or_a_house_rule_keeps_the_fight(new):
    gm = new("d20", "house table.round-seconds=3600", *FIGHT, *["next"] * 4)
    assert gm["fight.round"] == 2
    gm.do("house table.fight-lapses-minutes=0", "wait 3d")
    assert gm["fight.round"] == 2


def offered(gm, name):
    game = gm.campaign.game()
    return Targets().offered_to(game, next(who for who in game.all(Person) if who.name == name))


def test_the_other_side_is_offered_first_and_a_friend_never_alone(new):
    gm = new("d20", "foe Lurker secret", *FIGHT, "foe Dog")
    assert offered(gm, "Mara") == ["Walker 1", "Walker 2", "Lurker", "Dog", "Ben"]
    assert offered(gm, "Walker 2")[:2] == ["Mara", "Ben"]
    gm.do("kill foes")
    with pytest.raises(Refusal, match="No foe is left"):
        offered(gm, "Mara")
