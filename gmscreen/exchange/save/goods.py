"""The inventory, in and out of a save."""

from fractions import Fraction

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel import Game, Person, fold
from gmscreen.rules.siege.items.gear import full_durability, is_ammunition, pieces

from .names import spelt
from .people import Json
from .schema import Inventory

MOST_PIECES = 100
"""More of one tool than this are written as a supply, and not piece by piece."""


def load_goods(game: Game, inventory: Inventory) -> None:
    stacks: dict[str, Item] = {}

    def stacked(name: str, count: Fraction) -> Item:
        if fold(name) in stacks:
            stacks[fold(name)].count += count
        else:
            stacks[fold(name)] = game.add(Item(name=spelt(name), count=count))
        return stacks[fold(name)]

    for tool in inventory.weapons_and_tools:
        left = full_durability(game, tool.name) if tool.durability is None else tool.durability
        stacked(tool.name, Fraction(1)).durability += (left,)
    for supply in inventory.supplies:
        if supply.quantity:
            stacked(supply.name, Fraction(supply.quantity))
    for rounds in inventory.ammunition:
        if rounds.quantity:
            stacked(rounds.type, Fraction(rounds.quantity)).ammunition = True


def owned(game: Game) -> list[Item]:
    """The stock, and what the living survivors carry."""
    holders = {None, *(who.id for who in game.all(Person) if who.in_party and not who.gone)}
    return [item for item in game.all(Item) if item.holder in holders]


def totals(items: list[Item]) -> dict[str, Fraction]:
    names: dict[str, str] = {}
    counts: dict[str, Fraction] = {}
    for item in items:
        name = names.setdefault(fold(item.name), spelt(item.name))
        counts[name] = counts.get(name, Fraction()) + item.count
    return counts


def dump_goods(game: Game, original: Json) -> Json:
    """What the imported save had among its supplies stays there, and so does a line of it that says 0."""
    was_supply = {fold(each["name"]) for each in original.get("supplies", [])}
    tools: list[Json] = []
    supplies: list[Item] = []
    ammunition: list[Item] = []
    for item in owned(game):
        plain = fold(item.name) in was_supply and not item.durability and not item.ammunition
        if not plain and is_ammunition(game, item):
            ammunition.append(item)
        elif not plain and (item.durability or item.count <= MOST_PIECES) and (left := pieces(game, item)):
            tools += [{"name": spelt(item.name), "durability": each} for each in left]
        else:
            supplies.append(item)
    return {
        "weaponsAndTools": tools,
        "supplies": _counted("name", supplies, original.get("supplies", [])),
        "ammunition": _counted("type", ammunition, original.get("ammunition", [])),
    }


def _counted(key: str, items: list[Item], original: list[Json]) -> list[Json]:
    held = {fold(item.name) for item in items}
    none = {spelt(each[key]): 0 for each in original if not each.get("quantity", 1) and fold(each[key]) not in held}
    return [{key: name, "quantity": int(count)} for name, count in (totals(items) | none).items()]
