"""The Stock pane: items, counts, and who carries what."""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from gmscreen.rules.kernel import Person, fold, number, quoted
from gmscreen.rules.table.people import Team
from gmscreen.rules.table.stock import Item, at_hand

from ..kit import editing, empty, named
from ..lines import Line, cell, joined, line
from ..rows import Action, Row, heading
from ..slots import Look, fills


@fills("status", 70)
def food_and_water(look: Look) -> Iterator[Line]:
    for name in ("food", "water"):
        count = at_hand(look.game, name)
        yield line((f"{name.capitalize()} ", "dim"), (number(count), "" if count else "warn"))


def item_line(look: Look, item: Item) -> Line:
    count = line(cell(number(item.count), 6, "strong", right=True))
    return joined([count, line(item.name), *look.fill("item.notes", item)])


def item_keys(look: Look, item: Item) -> list[Action]:
    name, holder = quoted(item.name), look.game.find(Person, item.holder)
    who = named(look, holder) if holder else ""
    path = f"{who}.gear.{name}" if holder else f"stock.{name}"
    return [
        *editing(path, item.count, "count"),
        *look.fill("item.keys", item),
        Action("g", "give", f"give item={name}" + f" from={who}" * bool(holder)),
        *[Action("S", "stow", f"stow {who} {name}")] * bool(holder),
        Action("R", "rename", f"relabel {name} ", "edit", value=item.name),
        Action("x", "remove", f"set {path}=0"),
    ]


@lru_cache(maxsize=4096)
def _in_order(name: str) -> str:
    """Numbers count as numbers: 9mm goes before 12 gauge."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(name))


def _rows(look: Look, items: list[Item]) -> Iterator[Row]:
    for item in sorted(items, key=lambda item: _in_order(item.name)):
        yield Row(partial(item_line, look, item), item.id, partial(item_keys, look, item))


@fills("stock.main")
def in_the_stock(look: Look) -> Iterator[Row]:
    items = [item for item in look.game.all(Item) if not item.holder]
    yield heading("At the base")
    yield from _rows(look, items) if items else empty(look, "Nothing is in stock.", "a", "adds an item")


@fills("stock.side")
def carried(look: Look) -> Iterator[Row]:
    packs: dict[Person, list[Item]] = {}
    for item in look.game.all(Item):
        if who := look.game.find(Person, item.holder):
            packs.setdefault(who, []).append(item)
    if not packs:
        yield heading("Carried")
        yield from empty(look, "Nobody carries anything.", "g", "gives the selected item to someone")
    for who, items in packs.items():
        team = look.game.find(Team, who.team)
        yield heading(who.name, who.gone or (f"away with {team.name}" if team else "carries"))
        yield from _rows(look, items)


@fills("stock.keys")
def stock_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "add", "gain", asks=("count",))
