"""A d6 sheet, as its player knows it."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import Sheet
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, Entry


@fills(SEAT_SHEET, 10)
def own_arms_and_stance(context: ViewContext, who: Sheet) -> Iterator[Entry]:
    arms = {"Weapon": who.weapon, "Mastery": who.mastery, "Good with": who.weapon_group}
    for label, value in arms.items():
        if value:
            yield Entry("In a fight", label, value)
    if who.focused:
        yield Entry("Condition", "focused", style="good")
    if who.evading:
        yield Entry("Condition", "evading", style="good")


@fills(SEAT_SHEET, 65)
def own_trade_and_belief(context: ViewContext, who: Sheet) -> Iterator[Entry]:
    if who.trade:
        yield Entry("About", "Trade", who.trade)
    if who.belief:
        yield Entry("About", "Belief", who.belief)
