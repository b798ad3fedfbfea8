"""Names that the screen makes up."""

from collections.abc import Container, Iterator, Sequence
from itertools import count

from gmscreen.rules.kernel import Game, Named, Person, fold


def _taken(game: Game, kind: type[Named]) -> set[str]:
    taken = {fold(thing.name) for thing in game.all(kind)}
    if kind.someone:
        taken.update(game.campaign.reserved())
    return taken


def numbered_names(name: str, taken: Container[str], first: int) -> Iterator[str]:
    """`Walker 1`, `Walker 2` and so on, without those that are taken. A long name is cut to leave room."""
    for number in count(first):
        numbered = f"{name[:74]} {number}"
        if fold(numbered) not in taken:
            yield numbered


def unused_name(name: str, taken: Container[str]) -> str:
    """The name, numbered from 2 if it is among the folded names that are taken."""
    if fold(name) not in taken:
        return name
    return next(numbered_names(name, taken, first=2))


def free_name(game: Game, name: str, kind: type[Named]) -> str:
    """The name, numbered if it is taken or, for someone, is a word of the commands."""
    return unused_name(name, _taken(game, kind))


def random_name(game: Game, names: Sequence[str]) -> str:
    """For a survivor: one that nobody has, while they last."""
    taken = _taken(game, Person)
    unused = [name for name in names if fold(name) not in taken]
    return unused_name(game.pick(unused or names, "a name"), taken)
