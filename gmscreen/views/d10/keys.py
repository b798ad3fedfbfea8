"""The keys of the d10 core."""

from collections.abc import Iterator

from gmscreen.rules.common.world.places import survivors_at
from gmscreen.rules.d10.character.sheet import Sheet
from gmscreen.rules.kernel import quoted
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import named
from gmscreen.views.rows import Action


@fills(slots.PERSON_KEYS, 10)
def d10_keys(context: ViewContext, who: Sheet) -> Iterator[Action]:
    name = named(context, who)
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
    elif awake := [named(context, each) for each in survivors_at(context.game, who.place) if not each.down]:
        yield Action("J", "frighten all", f"fear {','.join(awake)}")
    if not who.zombie:
        yield Action("L", "tire", f"tire {name}")
    if who.occupation:
        yield Action("D", f"as {who.occupation}", f"check {name} about={quoted(who.occupation)}")
    yield Action("W", "wound", f"wound {name}")
    yield Action("P", "wield", f"wield {name}")
    yield Action("&", "contest", f"contest {name}")
    yield Action("Y", "attack…", f"attack {name}", "form")


@fills(slots.PARTY.keys, 55)
def d10_party_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("G", "random", "random")
    yield Action("$", "earn Fate", "fate earn", asks=("misfortune",))
