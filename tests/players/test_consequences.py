"""What a secret ruling brings about later is secret too."""

from contextlib import closing

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.views.players.printed import public_text
from gmscreen.views.players.view import players_view
from tests.players.twins import Twins

pytestmark = pytest.mark.rule("table.secrets")


@pytest.mark.parametrize("core", CORES)
def test_secret_nightmares_hurt_unseen(tmp_path, core):
    with closing(Twins(tmp_path, core)) as twins:
        assert twins.both("add Mara")
        twins.secretive.do("trauma Mara dreams nightly secret")
        assert twins.both("trauma Mara guilt") and twins.both("set time=05:00")
        if core == "siege":  # Its dawn changes the same value openly, so only the sentence is kept back.
            assert "nightmares" in twins.secretive.do("dawn")
            assert "nightmares" not in public_text(twins.secretive.campaign.game())
        else:
            assert twins.both("dawn")
            twins.look_alike()
            assert "nightmares" in str(twins.secretive.campaign.rulings(1)[0].parts)


def test_nightmares_show_once_the_trauma_is_revealed(new):
    gm = new("d6", "add Mara", "trauma Mara dreams nightly secret", "dawn", "reveal ruling 2", "dawn")
    shown = public_text(gm.campaign.game())
    assert shown.count("(nightmares)") == 1 and "4/6" in shown


def test_a_secret_wound_bleeds_unseen(tmp_path):
    with closing(Twins(tmp_path, "d10")) as twins:
        assert twins.both("add Mara")
        twins.secretive.do("wound Mara secret")
        assert twins.both("wait 30m")
        assert twins.secretive["Mara.hp"] < twins.plain["Mara.hp"]
        twins.look_alike()


def test_a_turning_is_there_for_all_to_see(new):
    assert "Mara turns" in public_text(new("d6", "add Mara", "infect Mara 1h secret", "wait 2h").campaign.game())


@pytest.mark.parametrize(
    ("core", "secret", "then"),
    [
        ("d6", "hurt Ann 3", "rest 8h"),
        ("d6", "set Ann.max-hp=10", "rest 8h"),
        ("d10", "hurt Ann 5", "rest 8h"),
        ("d20", "wound Ann splinter", "rest 8h"),
        ("d20", "set Ann.str=12", "check Ann str dice=2"),
        ("siege", "set Ann.pe=40", "check Ann dice=1"),
    ],
)
def test_neither_a_rest_nor_arithmetic_tells_of_a_secret(new, core, secret, then):
    start = ("add Ann", "gain food 9", "gain water 9")
    plain, with_a_secret = new(core, *start, then), new(core, *start, f"{secret} secret", then)
    assert players_view(with_a_secret.campaign.game(), 80, 40, 20) == players_view(plain.campaign.game(), 80, 40, 20)


def test_the_players_story_dates_a_ruling_by_what_they_read(new):
    gm = new("d6", "add Ann", "add Bo", "infect Ann 6h", "wait 1d answer=on")
    newest = players_view(gm.campaign.game(), 80, 40, 1).news[0]
    assert (newest.day, newest.time) == (1, "12:00")
