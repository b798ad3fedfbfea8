"""Keeping what was worked out from the board until the campaign changes, so that a cursor move redoes none of it."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar

from gmscreen.rules.kernel import Game

A = ParamSpec("A")
R = TypeVar("R")


def kept(function: Callable[Concatenate[Game, A], R]) -> Callable[Concatenate[Game, A], R]:
    """For a function of the game and of hashable, positional arguments."""

    @lru_cache(maxsize=1)
    def results_for(state: object, edition: int) -> dict[Hashable, R]:
        return {}

    @wraps(function)
    def remembering(game: Game, /, *arguments: A.args, **options: A.kwargs) -> R:
        results = results_for(game.state, game.state.edition)
        if arguments not in results:
            results[arguments] = function(game, *arguments, **options)
        return results[arguments]

    return remembering
