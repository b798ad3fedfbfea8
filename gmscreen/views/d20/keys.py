"""The keys of the d20 core."""

from collections.abc import Iterator

from gmscreen.rules.d20.sheet import Sheet

from ..kit import named
from ..rows import Action
from ..slots import Look, fills


@fills("person.keys", 10)
def d20_keys(look: Look, who: Sheet) -> Iterator[Action]:
    if who.paused:
        return
    name = named(look, who)
    yield Action("i", "attack", f"attack {name}")
    yield Action("g", "shoot", f"attack {name} loud=gunshot")
    if not who.foe:
        yield Action("P", "pay a cost", f"cost {name}")
        yield Action("M", "make a move", f"setback {name}")
        yield Action("D", "treat", f"treat {name}")
        yield from [Action("Y", "recover", f"recover {name}")] * bool(who.wounds)
    yield Action("J", "attack…", f"attack {name}", "form")


@fills("party.keys", 55)
def a_random_survivor(look: Look) -> Iterator[Action]:
    yield Action("G", "random survivor", "random")


@fills("keys")
def a_check_with_boons(look: Look) -> Iterator[Action]:
    yield Action(";", "check +1s", "check", asks=("plus",))
