"""The words that have been drawn for the selected location, and the keys that draw more."""

from collections.abc import Iterator

from gmscreen.rules.common.prompts.descriptions import description_of, kind_of
from gmscreen.rules.common.world.places import Location
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.lines import line
from gmscreen.views.rows import BLANK, Action, Row, paragraph

from .slots import LOCATION_DETAILS, LOCATION_KEYS


@fills(LOCATION_KEYS, 20)
def describing_keys(context: ViewContext, location: Location) -> Iterator[Action]:
    describe = f"describe {named(context, location)}"
    yield Action("D", "describe", describe)
    yield Action("Z", "a zombie", f"{describe} zombie")


@fills(LOCATION_DETAILS, 95)
def words_drawn(context: ViewContext, location: Location) -> Iterator[Row]:
    if not (description := description_of(context.game, location)):
        return
    yield BLANK
    yield Row(line(("To read aloud", "title"), (f"  {kind_of(context.game, location)}", "dim")))
    yield from paragraph(description.sight, context.width)
    if description.room:
        name, stop, details = description.room.partition(". ")
        yield from paragraph(line((name + stop, "strong"), details), context.width, indent=2)
    if description.zombie:
        yield from paragraph(line(("The dead. ", "bad"), description.zombie), context.width, indent=2)
