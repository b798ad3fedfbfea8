"""What a new siege campaign begins with."""

from collections.abc import Iterator

from gmscreen.rules.siege.sheet import Sheet

from ..kit import empty, guide
from ..rows import Action, Row
from ..slots import Look, fills


@fills("opening")
def the_set_up(look: Look) -> Iterator[Action]:
    yield Action("", "", "begin", "form")


def _nobody_yet(look: Look) -> bool:
    return not look.game.all(Sheet)


@fills("party.main", alone=_nobody_yet)
def no_group_yet(look: Look) -> Iterator[Row]:
    return empty(look, "Nobody is here yet.", "Space", "opens the set-up")


@fills("party.side", alone=_nobody_yet)
@fills("world.side", alone=lambda look: look.selected == "begin")
def first_steps(look: Look) -> Iterator[Row]:
    return guide(
        look,
        "Twelve days",
        "Hold one building until dawn of Day 13. A horde comes every night.",
        "The set-up makes the group, the stock and the district. For several players, add each one first, with a.",
        "Then Space moves the day on, and u undoes.",
    )
