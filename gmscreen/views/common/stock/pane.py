"""The Stock pane: items, counts, and who carries what."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.stock.items import Item, Quantity, at_hand, called, held_by
from gmscreen.rules.common.stock.rations import rations_are_taken, supplies_are_needed
from gmscreen.rules.common.stock.supply_forecast import STAPLES
from gmscreen.rules.common.world.places import Location, survivors_at, team_at
from gmscreen.rules.kernel import Game, Named, Person, fold, number, quoted
from gmscreen.rules.kernel.withheld import Withheld, withheld_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.stock.taking import taking_keys
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, guide, named
from gmscreen.views.lines import Line, fitted, joined, line, secret_if, width_of
from gmscreen.views.rows import BLANK, Action, Row

COUNT = 4
TALLY_STARTS = 26


def counts_supplies(game: Game) -> bool:
    """Whether this campaign keeps count of food and water: it has some, or the rules have asked for some by now."""
    return (supplies_are_needed(game) and game.day > 1) or any(fold(item.name) in STAPLES for item in game.all(Item))


def staple_line(game: Game, name: str, count: Quantity, *, is_short: bool) -> Line:
    """`Food 4`, with the mark of a secret if some was gained or used in secret."""
    mark = secret_if(called(game, name, list(withheld_of(game, Item))))
    return line((f"{name.capitalize()} ", "dim"), (number(count), "warn" if is_short else ""), mark)


@fills(slots.STATUS, 70)
def food_and_water(context: ViewContext) -> Iterator[Line]:
    if not counts_supplies(context.game):
        return
    for name in STAPLES:
        count = at_hand(context.game, name)
        yield staple_line(context.game, name, count, is_short=not count)


def item_line(context: ViewContext, item: Item) -> Line:
    """Its notes are at the right edge where they fit."""
    is_secret = item.id in context.game.one(Withheld).records
    start = line((number(item.count).rjust(COUNT), "strong"), "  ", item.name, secret_if(is_secret))
    notes = joined(context.fill(slots.ITEM_NOTES, item))
    if notes:
        gap = max(2, context.width - width_of(start) - width_of(notes))
        return line(start, " " * gap, notes)
    if context.width >= 2 * TALLY_STARTS and width_of(start) < TALLY_STARTS:
        return line(fitted(start, TALLY_STARTS), _tally(item, context.width - TALLY_STARTS))
    return start


def _tally(item: Item, width: int) -> Line:
    """A mark for each unit, so that plenty and scarcity can be told from across the table."""
    units = ceil(item.count)
    if units > width:
        return line(("●" * (width - 1), "accent"), ("›", "dim"))
    return line(("●" * units, "accent"))


def item_keys(context: ViewContext, item: Item) -> list[Action]:
    name = quoted(item.name)
    if location := context.game.find(Location, item.holder):
        path = f"{named(context, location)}.stock.{name}"
        keys = editing(path, item.count, "count")
        if there := survivors_at(context.game, location.id):
            keys = [*taking_keys(context, item, there), keys[0]._replace(key="E")]
    elif holder := context.game.find(Person, item.holder):
        path = f"{named(context, holder)}.gear.{name}"
        keys = [*editing(path, item.count, "count"), *context.fill(slots.ITEM_KEYS, item)]
        keys += _handing_over(context, item, holder)
    else:
        path = f"stock.{name}"
        keys = [*editing(path, item.count, "count"), *context.fill(slots.ITEM_KEYS, item)]
        keys.append(Action("g", "give", f"give item={name}"))
    renaming = Action("R", "rename", f"relabel {name} ", "edit", value=item.name)
    return [*keys, renaming, Action("x", "remove", f"set {path}=0")]


def _handing_over(context: ViewContext, item: Item, holder: Person) -> Iterator[Action]:
    name, who = quoted(item.name), named(context, holder)
    yield Action("g", "give", f"give item={name} from={who}")
    if context.game.find(Location, holder.location):
        yield Action("S", "leave it there", f"drop {who} {name} {number(item.count)}")
    else:
        yield Action("S", "stow", f"stow {who} {name}")


@lru_cache(maxsize=4096)
def _sort_key(name: str) -> str:
    """Numbers count as numbers: 9mm goes before 12 gauge."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(name))


def in_order(items: list[Item]) -> list[Item]:
    return sorted(items, key=lambda item: _sort_key(item.name))


def item_rows(context: ViewContext, items: list[Item]) -> Iterator[Row]:
    for item in in_order(items):
        yield Row(partial(item_line, context, item), item.id, partial(item_keys, context, item))


@fills(slots.STOCK.lists, 10)
def base_card(context: ViewContext) -> Iterator[Card]:
    rows = max(2, len(held_by(context.game, None)))
    yield Card("base", "At the base", _at_the_base, grows=True, least_rows=rows)


def _at_the_base(context: ViewContext) -> Iterator[Row]:
    if items := held_by(context.game, None):
        yield from item_rows(context, items)
        return
    yield from empty(context, "Nothing is in stock.", "a", "adds an item")
    if rations_are_taken(context.game):
        yield BLANK
        yield from guide(context, "Begin with food and water: each survivor takes a ration of both at dawn.")


@fills(slots.STOCK.details, 50)
def carried_card(context: ViewContext) -> Iterator[Card]:
    """It gives way to the details of something that is not an item, such as a vehicle."""
    if not context.thing(Named):
        yield Card("carried", "Carried", _carried)
        yield Card("at locations", "At locations", _at_locations)


def _carried(context: ViewContext) -> Iterator[Row]:
    packs: dict[Person, list[Item]] = {}
    for item in context.game.all(Item):
        if who := context.game.find(Person, item.holder):
            packs.setdefault(who, []).append(item)
    if not packs:
        yield from empty(context, "Nobody carries anything.", "g", "gives the selected item to someone")
    roomy = sum(len(items) + 2 for items in packs.values()) <= context.height // 2
    for index, who in enumerate(sorted(packs, key=lambda who: not who.in_party)):
        if index and roomy:
            yield BLANK
        yield Row(partial(_carrier_line, context, who))
        yield from item_rows(context, packs[who])


def _carrier_line(context: ViewContext, who: Person) -> Line:
    state = ""
    if who.paused:
        state = who.status
    elif not who.in_party:
        state = "not of the party"
    elif team := context.game.find(Team, who.team):
        state = f"away with {team.name}"
    return line((who.name, "title"), secret_if(who.hidden), "  ", (state, "dim"))


def _at_locations(context: ViewContext) -> Iterator[Row]:
    stocks: dict[Location, list[Item]] = {}
    for item in context.game.all(Item):
        if location := context.game.find(Location, item.holder):
            stocks.setdefault(location, []).append(item)
    for location, items in stocks.items():
        yield Row(partial(_location_line, context, location))
        yield from item_rows(context, items)


def _location_line(context: ViewContext, location: Location) -> Line:
    team = team_at(context.game, location.id)
    state = f"with {team.name}" if team else ""
    return line((location.name, "title"), secret_if(location.hidden), "  ", (state, "dim"))


@fills(slots.STOCK.keys)
def stock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "gain", asks=("count",))
