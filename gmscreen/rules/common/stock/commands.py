"""The GM's commands for the stock."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor
from gmscreen.rules.kernel import (
    Between,
    Game,
    Name,
    OneOf,
    Person,
    ReadBy,
    Refusal,
    command,
    fold,
    match,
    number,
    readable,
    writable,
)
from gmscreen.rules.kernel.registry.arguments import read_name

from .items import Goods, Item, ItemNames, at_hand, hand_over, held_by, put, recount, stack, take, within_reach


def _read_goods(word: str) -> Goods:
    name, _, count = word.rpartition(":") if ":" in word else (word, "", "1")
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", count) or not Fraction(count):
        raise Refusal(f"'{word[:80]}' is not an item and a count: type it like scrap-wood:2.")
    return Goods(read_name(name), Fraction(count))


def totals(goods: Iterable[Goods]) -> dict[str, Fraction]:
    summed: dict[str, Fraction] = {}
    for name, count in goods:
        summed[fold(name)] = summed.get(fold(name), Fraction()) + count
    return summed


def item_names(game: Game) -> list[str]:
    return list(dict.fromkeys(item.name for item in game.all(Item)))


def _likely_items(game: Game) -> list[str]:
    return list({fold(name): name for name in (*game.rules(ItemNames).common_items, *item_names(game))}.values())


GoodsList = tuple[Annotated[Goods, ReadBy(_read_goods)], ...]
AnyItem = Annotated[Name, OneOf(_likely_items, others=True, typed=True)]
KnownItem = Annotated[str, OneOf(item_names)]
Measure = Annotated[Fraction, Between(0)]
ONE = Fraction(1)


@command("gain food 3", "gain pistol by=Mara", rule="table.stock")
def gain(game: Game, item: AnyItem, count: Measure = ONE, *, by: Person | None = None) -> None:
    """Add to the stock, or to what someone carries."""
    put(game, item, count, by)
    now = found.count if (found := stack(game, item, by)) else 0
    game.tell(f"{f'{by}' if by else 'The stock'} gains {number(count)} {item}, and has {number(now)}.")


@command("use water", "use bandage 2 by=Mara", rule="table.stock")
def use(game: Game, item: KnownItem, count: Measure = ONE, *, by: Person | None = None) -> None:
    """Use up something at the base, or within someone's reach."""
    there = at_hand(game, item, by)
    game.require(there >= count, f"There is only {number(there)} {item} {f'in reach of {by}' if by else 'at the base'}")
    taken = take(game, item, count, by)
    game.tell(f"Used {number(taken)} {item}: {number(there - taken)} left.")


@command("give Mara pistol", "give Mara,Ben water 2", "give Ben pistol from=Mara", rule="table.stock")
def give(game: Game, who: Survivor, item: KnownItem, count: Measure = ONE, *, from_: Person | None = None) -> None:
    """Hand something to a survivor, from the stock or from someone with them."""
    nearby = held_by(game, from_) if from_ else game.all(Item) if game.force else within_reach(game, who)
    source = next((each for each in nearby if fold(each.name) == fold(item) and each.holder != who.id), None)
    if not source:
        raise Refusal(f"{from_} has no {item}." if from_ else f"No {item} is in reach of {who}. `force` overrules.")
    game.require(not from_ or from_.team == who.team, f"{from_} is not where {who} is", "table.teams")
    hand_over(game, source, count, who)
    game.tell(f"{who} takes {number(count)} {item}.")


@command("stow Mara", "stow Mara water 1", rule="table.stock")
def stow(game: Game, who: Person, item: str = "", count: Measure | None = None) -> None:
    """Put one item, or all that someone carries, into the stock."""
    game.require(not who.team, f"{who} is away from the base", "table.teams")
    gear = held_by(game, who)
    if not gear:
        raise Refusal(f"{who} carries nothing.")
    for each in [match(item, gear, f"item on {who}:", lambda each: each.name)] if item else gear:
        game.tell(f"{who} stows {number(each.count if count is None else count)} {each.name}.")
        hand_over(game, each, each.count if count is None else count, None)


@command('relabel cans "canned goods"', rule="table.stock")
def relabel(game: Game, item: KnownItem, name: Name) -> None:
    """Rename an item, wherever it is."""
    for each in [each for each in game.all(Item) if fold(each.name) == fold(item)]:
        twin = stack(game, name, game.find(Person, each.holder))
        if twin and twin is not each:
            twin.count += each.count
            game.remove(each)
        else:
            each.name = name
    game.say(f"{item} is now called {name}.")


@readable(Person)
def get_gear(game: Game, who: Person | None, key: str) -> Fraction | dict[str, Fraction]:
    if not key:
        return {fold(item.name): item.count for item in held_by(game, who)}
    return item.count if (item := stack(game, key, who)) else Fraction()


@writable(Person)
def set_gear(game: Game, who: Person | None, key: str, value: Measure) -> None:
    if not key:
        raise Refusal("Name the item, as in: set stock.food=3")
    if item := stack(game, key, who):
        recount(game, item, value)
    else:
        put(game, read_name(key), value, who)


@readable()
def get_stock(game: Game, key: str) -> Fraction | dict[str, Fraction]:
    return get_gear(game, None, key)


@writable()
def set_stock(game: Game, key: str, value: Measure) -> None:
    set_gear(game, None, key, value)
