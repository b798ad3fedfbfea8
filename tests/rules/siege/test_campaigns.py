"""Whole campaigns, played by script."""

import pytest

from tests.siege_players import ByTheText, Careless, Sensible


@pytest.mark.parametrize(("kind", "seed"), [(Sensible, 1), (ByTheText, 2), (Careless, 1), (Careless, 2), (Careless, 3)])
def test_a_scripted_player_reaches_an_ending(new, kind, seed):
    gm = new("siege", seed=seed)
    ending = kind(gm, seed).play()
    assert gm["day"] == 13 if ending == "victory" else gm["leader"] is None or not gm["leader.player"]
