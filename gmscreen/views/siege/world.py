"""The World pane: places and known people."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import number, words
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.world import Neighbour, Place
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, fields, managing, named, title
from gmscreen.views.lines import Line, Style, cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading


def _place_line(context: ViewContext, place: Place) -> Line:
    state = "unknown" if place.hidden else "blocked" if place.blocked else place.state
    style: Style = "good" if state == "untouched" else "" if state == "looted" else "dim"
    name = cell(place.name, max(8, context.width - 20), "dim" if style == "dim" else "")
    return line(name, cell(f"{number(place.miles)} mi", 8, "dim", right=True), " ", (state, style))


def _place_keys(context: ViewContext, place: Place) -> list[Action]:
    trip = f"scavenge place={named(context, place)}"
    return [
        Action("enter", "scavenge", trip),
        Action("W", "with others", trip, asks=("with",)),
        Action("Q", "quietly", f"{trip} quiet"),
        Action("O", "options…", trip, "form"),
        Action("E", "note", f"remark {named(context, place)}"),
        *managing(context, place),
    ]


@fills(slots.WORLD.main, 30)
def the_places(context: ViewContext) -> Iterator[Row]:
    places = sorted(
        context.game.all(Place), key=lambda place: (place.hidden, place.state in ("depleted", "noted"), place.miles)
    )
    yield heading("Places")
    for place in places:
        yield Row(partial(_place_line, context, place), place.id, partial(_place_keys, context, place))
    if not places:
        yield from empty(context, "None yet.", "a", "adds one")
    yield BLANK


@fills(slots.WORLD.side, 30)
def the_place(context: ViewContext) -> Iterator[Row]:
    if place := context.thing(Place):
        yield title(place)
        yield from fields(
            context, named(context, place), place, "kind", "miles", "state", "visits", "blocked", "danger", "notes"
        )
        if (table := context.game.rules(ItemRules).loot.get(place.kind)) and place.state in ("untouched", "looted"):
            for rarity, finds in ("Common", table.common), ("Uncommon", table.uncommon), ("Rare", table.rare):
                yield from fact(context, rarity, ", ".join(dict.fromkeys(map(words, finds))))


def _neighbour_keys(context: ViewContext, who: Neighbour) -> list[Action]:
    return [Action("J", "join the group", f"recruit {named(context, who)}"), *managing(context, who)]


@fills(slots.WORLD.main, 40)
def the_neighbours(context: ViewContext) -> Iterator[Row]:
    yield heading("Known people")
    for who in (known := context.game.all(Neighbour)):
        note = "lost" if who.lost else who.location or "met"
        yield Row(line(who.name, (f"  {note}", "dim")), who.id, partial(_neighbour_keys, context, who))
    if not known:
        yield from empty(context, "Nobody.", "K", "adds someone")
    yield BLANK


@fills(slots.WORLD.side, 40)
def the_neighbour(context: ViewContext) -> Iterator[Row]:
    if who := context.thing(Neighbour):
        yield title(who)
        profile = "location", "relation", "met", "lost", "traits", "goal", "stress", "looks"
        yield from fields(context, named(context, who), who, *profile)


@fills(slots.WORLD.keys)
def world_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add a place", "location", "form")
    yield Action("K", "add a neighbour", "neighbour", "form")
