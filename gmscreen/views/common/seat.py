"""What a player knows of their own survivor, under every core. The GM's notes and a bite are not among it."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.world.conditions import time_left
from gmscreen.rules.common.world.fields import fields_of
from gmscreen.rules.kernel import Person, number, words
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine
from gmscreen.views.rows import Action


@fills(SEAT_SHEET, 0)
def out_of_play(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    if who.paused:
        yield SeatLine("Condition", who.status.capitalize(), style="bad")


@fills(SEAT_SHEET, 16)
def own_conditions(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    for condition in who.conditions:
        if not condition.hidden:
            edge = "" if condition.edge == "none" else condition.edge
            about = ", ".join(filter(None, [edge, time_left(context.game, condition)]))
            yield SeatLine("Condition", condition.name, about, "good" if edge == "advantage" else "warn")


@fills(SEAT_SHEET, 40)
def own_traits(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    for trait in who.traits:
        yield SeatLine("Traits", trait)


@fills(SEAT_SHEET, 20)
def own_gear(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    gear = held_by(context.game, who)
    for item in gear:
        yield SeatLine("Gear", item.name, number(item.count))
    if not gear:
        yield SeatLine("Gear", "Nothing carried", style="dim")


@fills(SEAT_SHEET, 70)
def own_particulars(context: ViewContext, who: Person) -> Iterator[SeatLine]:
    """With the GM's own fields, such as experience. One that was made in secret is not among them here."""
    about = {"Player": who.player_name, "Look": who.look, "Known": who.known}
    fields = {words(name).capitalize(): str(value) for name, value in fields_of(context.game, who).items()}
    for label, value in (about | fields).items():
        if value:
            yield SeatLine("About", label, value)


@fills(slots.PERSON_KEYS, 90)
def whisper_key(context: ViewContext, who: Person) -> Iterator[Action]:
    if who.in_party:
        yield Action('"', "whisper", f"whisper {named(context, who)}")


@fills(slots.KEYS, 90)
def browser_key(context: ViewContext) -> Iterator[Action]:
    yield Action("ctrl+p", "players' phones", "serve", "dialog")
