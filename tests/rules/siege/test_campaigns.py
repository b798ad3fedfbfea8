"""Whole campaigns, played by script."""

import pytest

from tests.siege_players import ByTheText, Careless, Sensible


@pytest.mark.parametrize(("kind", "seed"), [(Sensible, 1), (ByTheText, 2), (Careless, 1), (Careless, 2), (Careless, 3)])
def test_a_scripted_player_reaches_an_ending(new, kind, seed):
    table = new("siege", seed=seed)
    ending = kind(table, seed).play()
    assert table["day"] == 13 if ending == "victory" else table["leader"] is None or not table["leader.player"]
