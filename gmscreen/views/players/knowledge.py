"""The campaign as the players know it. Everything that they are shown is made inside `as_players_know`."""

from collections.abc import Iterator
from contextlib import contextmanager

from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.withheld import last_known

from .hidden_names import named_after_the_hidden


@contextmanager
def as_players_know(game: Game) -> Iterator[None]:
    """Inside, each withheld value is the one last known, and whatever is named after a hidden person is hidden."""
    with last_known(game):
        for thing in named_after_the_hidden(game):
            thing.hidden = True
        yield
