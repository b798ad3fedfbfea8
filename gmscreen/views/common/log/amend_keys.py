"""The keys that mend or star a ruling from the Log."""

from collections.abc import Iterator

from gmscreen.rules.common.sessions import Stars
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.rows import Action


@fills(slots.RULING_KEYS, 20)
def mending_keys(context: ViewContext, ruling: Ruling) -> Iterator[Action]:
    yield Action("E", "amend", f"amend {ruling.number} {ruling.line}", "type")
    yield Action("x", "strike", f"strike {ruling.number}")


@fills(slots.RULING_KEYS, 25)
def starring_key(context: ViewContext, ruling: Ruling) -> Iterator[Action]:
    verb = "unstar" if ruling.number in context.game.one(Stars).rulings else "star"
    yield Action("S", verb, f"{verb} {ruling.number}")
