"""The keys of the d10 core."""

from collections.abc import Iterator

from gmscreen.rules.d10.fate import could_bend
from gmscreen.rules.d10.sheet import Sheet
from gmscreen.rules.kernel import quoted
from gmscreen.rules.table.people import together

from ..kit import named
from ..lines import Line, line
from ..rows import Action
from ..slots import Look, fills
from ..table.names import short_name

FATE = Action("*", "Fate", "fate")


@fills("person.keys", 10)
def d10_keys(look: Look, who: Sheet) -> Iterator[Action]:
    name = named(look, who)
    if who.gone in ("turned", "dead") and not who.zombie:
        yield Action("W", "rise as a zombie", f"rise {name}")
    if who.paused:
        return
    if who.wounds:
        yield Action("B", "bandage", f"bandage {name}")
    yield Action("i", "attack", f"attack {name}")
    yield Action("g", "pick a weapon", f"attack {name}", asks=("weapon",))
    yield Action("M", "aim", f"attack {name}", asks=("aim",))
    if not who.foe:
        yield Action("J", "fear", f"fear {name}")
    elif awake := [named(look, each) for each in together(look.game, who.team) if not each.down]:
        yield Action("J", "frighten all", f"fear {','.join(awake)}")
    if not who.zombie:
        yield Action("L", "tire", f"tire {name}")
    if who.occupation:
        yield Action("D", f"as {who.occupation}", f"check {name} about={quoted(who.occupation)}")
    yield Action("W", "wound", f"wound {name}")
    yield Action("P", "wield", f"wield {name}")
    yield Action("&", "contest", f"contest {name}")
    yield Action("Y", "attack…", f"attack {name}", "form")


@fills("keys", 10)
def fate_in_every_pane(look: Look) -> Iterator[Action]:
    yield FATE


@fills("due")
def fate_on_offer(look: Look) -> Iterator[Line]:
    """In sight for as long as the newest ruling is one that Fate can change."""
    for ruling in look.game.referee.rulings(1):
        if able := could_bend(look.game, ruling.steps):
            (who, buys), *others = able.items()
            offer = " Fate" if others else f" Fate: {buys} for {short_name(who.name, 14)}"
            yield line((look.keys.get(FATE.key, FATE.key), "key"), (offer, "accent"))


@fills("party.keys", 55)
def d10_party_keys(look: Look) -> Iterator[Action]:
    yield Action("G", "random", "random")
    yield Action("$", "earn Fate", "fate earn", asks=("misfortune",))
