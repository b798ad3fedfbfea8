"""The board's rules, in place of a fight's."""

from collections.abc import Iterator

from ..slots import Look, fills
from .listing import as_list
from .map import as_map


@fills("fight.rules", alone=lambda look: as_list(look) or as_map(look))
def of_the_board(look: Look) -> Iterator[str]:
    if as_list(look):
        yield from ("skirmish.board", "skirmish.targets", "skirmish.noise")
