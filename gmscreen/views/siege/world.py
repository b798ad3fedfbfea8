"""What this core adds to locations and NPCs in the World pane."""

from collections.abc import Iterator

from gmscreen.rules.kernel import words
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import Place
from gmscreen.views import slots
from gmscreen.views.common.world import slots as world_slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, fields, named
from gmscreen.views.lines import Line, Style, line
from gmscreen.views.rows import Action, Row

_STYLES: dict[str, Style] = {"untouched": "good", "looted": "", "depleted": "dim"}


@fills(world_slots.LOCATION_NOTES)
def what_is_left(context: ViewContext, place: Place) -> Iterator[Line]:
    if place.blocked:
        yield line(("blocked", "bad"))
    elif place.state in _STYLES:
        yield line((place.state, _STYLES[place.state]))


@fills(world_slots.LOCATION_DETAILS)
def what_a_search_finds(context: ViewContext, place: Place) -> Iterator[Row]:
    yield from fields(context, named(context, place), place, "kind", "state", "blocked", "danger")
    if (table := context.game.rules(ItemRules).loot.get(place.kind)) and place.state in ("untouched", "looted"):
        for rarity, finds in ("Common", table.common), ("Uncommon", table.uncommon), ("Rare", table.rare):
            yield from fact(context, rarity, ", ".join(dict.fromkeys(map(words, finds))))


@fills(world_slots.LOCATION_KEYS, 10)
def scavenging_keys(context: ViewContext, place: Place) -> Iterator[Action]:
    trip = f"scavenge place={named(context, place)}"
    yield Action("enter", "scavenge", trip)
    yield Action("W", "with others", trip, asks=("with",))
    yield Action("Q", "quietly", f"{trip} quiet")
    yield Action("O", "options…", trip, "form")
    yield Action("E", "note", f"remark {named(context, place)}")


@fills(world_slots.NPC_NOTES)
def whereabouts(context: ViewContext, who: Sheet) -> Iterator[Line]:
    if who.lost:
        yield line(("lost", "warn"))
    elif who.address:
        yield line((who.address, "dim"))


@fills(world_slots.NPC_DETAILS)
def profile(context: ViewContext, who: Sheet) -> Iterator[Row]:
    return fields(context, named(context, who), who, "address", "relation", "met", "lost", "goal", "stress")


@fills(world_slots.NPC_KEYS, 10)
def recruiting_key(context: ViewContext, who: Sheet) -> Iterator[Action]:
    yield Action("J", "join the group", f"recruit {named(context, who)}")


@fills(slots.WORLD.keys)
def neighbour_key(context: ViewContext) -> Iterator[Action]:
    yield Action("K", "add a neighbour", "neighbour", "form")
