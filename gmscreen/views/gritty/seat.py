"""Traumas, scars and bonds on a player's own sheet."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Person
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine


@fills(SEAT_SHEET, 60)
def own_traumas(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    for trauma in who.traumas:
        yield SeatLine("Traumas", trauma.name, ", ".join(trauma.about), "warn")
    for scar in who.scars:
        yield SeatLine("Traumas", scar, "a scar")


@fills(SEAT_SHEET, 62)
def own_bonds(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    for bond in who.bonds:
        about: str = bond.kind
        if bond.state != "held":
            about += f", {bond.state}"
        if bond.note:
            about += f": {bond.note}"
        yield SeatLine("Bonds", bond.name, about)
    if who.memories:
        yield SeatLine("Bonds", "Memories", str(who.memories), "good")
    if who.hope:
        yield SeatLine("Bonds", "Hope", str(who.hope), "good")
