"""The words that have been drawn for the selected location, and the keys that draw more."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.prompts.descriptions import Description, description_of, kind_of
from gmscreen.rules.common.world.places import Location
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import BLANK, Action, Row, paragraph

from .slots import LOCATION_KEYS


@fills(LOCATION_KEYS, 20)
def describing_keys(context: ViewContext, location: Location) -> Iterator[Action]:
    describe = f"describe {named(context, location)}"
    yield Action("D", "describe", describe)
    yield Action("U", "a zombie", f"{describe} zombie")


@fills(slots.WORLD.extras, 25)
def read_aloud_card(context: ViewContext) -> Iterator[Card]:
    location = context.thing(Location)
    if location and (description := description_of(context.game, location)):
        rows = partial(_rows, description=description)
        yield Card("read aloud", "To read aloud", rows, kind_of(context.game, location), detail=True)


def _rows(context: ViewContext, description: Description) -> Iterator[Row]:
    paragraphs: list[Line] = []
    if description.sight:
        paragraphs.append(line(description.sight))
    for room in description.rooms:
        name, stop, details = room.partition(". ")
        paragraphs.append(line((name + stop, "strong"), details))
    if description.zombie:
        paragraphs.append(line(("The dead. ", "bad"), description.zombie))
    for place, spans in enumerate(paragraphs):
        if place:
            yield BLANK
        yield from paragraph(spans, context.width)
