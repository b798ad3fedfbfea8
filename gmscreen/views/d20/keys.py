"""The keys of the d20 core."""

from collections.abc import Iterator

from gmscreen.rules.d20.sheet import Sheet
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.rows import Action


@fills(slots.PERSON_KEYS, 10)
def d20_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    if who.paused:
        return
    name = named(context, who)
    yield Action("i", "attack", f"attack {name}")
    yield Action("g", "shoot", f"attack {name} loud=gunshot")
    if who.in_party:
        yield Action("P", "pay a cost", f"cost {name}")
        yield Action("M", "make a move", f"setback {name}")
        yield Action("D", "treat", f"treat {name}")
        if who.wounds:
            yield Action("Y", "recover", f"recover {name}")
    yield Action("J", "attack…", f"attack {name}", "form")


@fills(slots.PARTY.keys, 55)
def a_random_survivor(context: ViewContext) -> Iterator[Action]:
    yield Action("G", "random survivor", "random")


@fills(slots.KEYS)
def a_check_with_boons(context: ViewContext) -> Iterator[Action]:
    yield Action(";", "check +1s", "check", asks=("plus",))
