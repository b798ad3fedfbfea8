"""A d6 sheet, as its player knows it."""

from collections.abc import Iterator

from gmscreen.rules.d6.sheet import Sheet
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine


@fills(SEAT_SHEET, 10)
def own_arms_and_stance(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    arms = {"Weapon": who.weapon, "Mastery": who.mastery, "Good with": who.weapon_group}
    for label, value in arms.items():
        if value:
            yield SeatLine("Combat", label, value)
    if who.focused:
        yield SeatLine("Condition", "focused", style="good")
    if who.evading:
        yield SeatLine("Condition", "evading", style="good")


@fills(SEAT_SHEET, 65)
def own_trade_and_belief(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    if who.trade:
        yield SeatLine("About", "Trade", who.trade)
    if who.belief:
        yield SeatLine("About", "Belief", who.belief)
