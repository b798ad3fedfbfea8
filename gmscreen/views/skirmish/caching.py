"""Keeping what was worked out from the board until the campaign changes, so that a cursor move redoes none of it."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from gmscreen.rules.kernel import Game

A = ParamSpec("A")
R = TypeVar("R")


def cached_until_change(function: Callable[Concatenate[Game, A], R]) -> Callable[Concatenate[Game, A], R]:
    """For a function of the game and of hashable, positional arguments."""

    @wraps(function)
    def cached(game: Game, /, *arguments: A.args, **options: A.kwargs) -> R:
        return game.state.cached((function, arguments), lambda: function(game, *arguments, **options))

    return cached
