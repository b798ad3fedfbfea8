"""The Stock pane: items, counts, and who carries what."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from gmscreen.rules.common.people.party import Team
from gmscreen.rules.common.stock.items import Item, at_hand
from gmscreen.rules.common.stock.supply_forecast import STAPLES
from gmscreen.rules.kernel import Game, Person, fold, number, quoted
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, named
from gmscreen.views.lines import Line, cell, joined, line
from gmscreen.views.rows import Action, Row, heading


def counts_supplies(game: Game) -> bool:
    """Whether this campaign keeps count of food and water at all. An item that has run out is still known."""
    return any(fold(item.name) in STAPLES for item in game.all(Item))


@fills(slots.STATUS, 70)
def food_and_water(context: ViewContext) -> Iterator[Line]:
    if not counts_supplies(context.game):
        return
    for name in STAPLES:
        count = at_hand(context.game, name)
        yield line((f"{name.capitalize()} ", "dim"), (number(count), "" if count else "warn"))


def item_line(context: ViewContext, item: Item) -> Line:
    count = line(cell(number(item.count), 6, "strong", right=True))
    return joined([count, line(item.name), *context.fill(slots.ITEM_NOTES, item)])


def item_keys(context: ViewContext, item: Item) -> list[Action]:
    name, holder = quoted(item.name), context.game.find(Person, item.holder)
    who = named(context, holder) if holder else ""
    path = f"{who}.gear.{name}" if holder else f"stock.{name}"
    return [
        *editing(path, item.count, "count"),
        *context.fill(slots.ITEM_KEYS, item),
        Action("g", "give", f"give item={name}" + f" from={who}" * bool(holder)),
        *[Action("S", "stow", f"stow {who} {name}")] * bool(holder),
        Action("R", "rename", f"relabel {name} ", "edit", value=item.name),
        Action("x", "remove", f"set {path}=0"),
    ]


@lru_cache(maxsize=4096)
def _in_order(name: str) -> str:
    """Numbers count as numbers: 9mm goes before 12 gauge."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(name))


def _rows(context: ViewContext, items: list[Item]) -> Iterator[Row]:
    for item in sorted(items, key=lambda item: _in_order(item.name)):
        yield Row(partial(item_line, context, item), item.id, partial(item_keys, context, item))


@fills(slots.STOCK.main)
def in_the_stock(context: ViewContext) -> Iterator[Row]:
    items = [item for item in context.game.all(Item) if not item.holder]
    yield heading("At the base")
    yield from _rows(context, items) if items else empty(context, "Nothing is in stock.", "a", "adds an item")


@fills(slots.STOCK.side)
def carried(context: ViewContext) -> Iterator[Row]:
    packs: dict[Person, list[Item]] = {}
    for item in context.game.all(Item):
        if who := context.game.find(Person, item.holder):
            packs.setdefault(who, []).append(item)
    if not packs:
        yield heading("Carried")
        yield from empty(context, "Nobody carries anything.", "g", "gives the selected item to someone")
    for who, items in packs.items():
        team = context.game.find(Team, who.team)
        yield heading(who.name, who.gone or (f"away with {team.name}" if team else "carries"))
        yield from _rows(context, items)


@fills(slots.STOCK.keys)
def stock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "gain", asks=("count",))
