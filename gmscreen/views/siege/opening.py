"""What a new siege campaign begins with."""

from collections.abc import Iterator

from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, guide
from gmscreen.views.rows import Action, Row


@fills(slots.OPENING)
def the_set_up(context: ViewContext) -> Iterator[Action]:
    yield Action("", "", "begin", "form")


def _nobody_yet(context: ViewContext) -> bool:
    return all(who.npc for who in context.game.all(Sheet))


@fills(slots.PARTY.lists, alone=_nobody_yet)
def no_group_yet(context: ViewContext) -> Iterator[Card]:
    yield Card("party", "Party", lambda inner: empty(inner, "Nobody is here yet.", "Space", "opens the set-up"))


@fills(slots.PARTY.details, alone=_nobody_yet)
@fills(slots.WORLD.details, alone=lambda context: context.selected == "begin")
def first_steps(context: ViewContext) -> Iterator[Card]:
    yield Card("first steps", "Twelve days", _first_steps, detail=True)


def _first_steps(context: ViewContext) -> Iterator[Row]:
    return guide(
        context,
        "Hold one building until dawn of Day 13. A horde comes every night.",
        "The set-up makes the group, the stock and the district. For several players, add each one first, with a.",
        "Then Space moves the day on, and u undoes.",
    )
