"""Names that the screen makes up."""

from collections.abc import Sequence
from itertools import count

from gmscreen.rules.kernel import Game, Named, Person, fold


def _taken(game: Game, kind: type[Named]) -> set[str]:
    return {*(fold(thing.name) for thing in game.all(kind)), *(game.campaign.reserved() if kind.someone else ())}


def free_name(game: Game, name: str, kind: type[Named]) -> str:
    """The name, numbered if it is taken or, for someone, is a word of the commands."""
    taken = _taken(game, kind)
    return next(each for n in count(1) if fold(each := name if n == 1 else f"{name[:74]} {n}") not in taken)


def random_name(game: Game, names: Sequence[str]) -> str:
    """For a survivor: one that nobody has, while they last."""
    taken = _taken(game, Person)
    return free_name(game, game.pick([name for name in names if fold(name) not in taken] or names, "a name"), Person)
