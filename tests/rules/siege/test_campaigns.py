"""Whole campaigns, played by script."""

import pytest

from gmscreen.campaign import Campaign
from tests.siege_balance import play
from tests.siege_good_play import Alone, BoardsOnly, Good
from tests.siege_players import Careless


@pytest.mark.sweep
@pytest.mark.parametrize(("kind", "seed"), [(Alone, 1), (Careless, 1), (Careless, 2), (Careless, 3)])
def test_a_scripted_player_reaches_an_ending(new, kind, seed):
    gm = new("siege", seed=seed)
    if kind(gm, seed).play() == "victory":
        assert gm["day"] == 13
    else:
        assert gm["leader"] is None or not gm["leader.player"]


@pytest.mark.long
def test_good_play_wins_more_than_boarding_up_alone():
    good, boards = ([play(kind, seed).won for seed in range(1, 6)] for kind in (Good, BoardsOnly))
    assert sum(good) > sum(boards)


@pytest.mark.long
def test_the_balance_script_plays_as_a_saved_campaign_does():
    assert play(Good, 1) == play(Good, 1, Campaign)
