"""The GM's commands for the stock."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor, require_together
from gmscreen.rules.common.world.places import Location, Where, place_called, survivors_at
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
    listed,
    match,
    number,
    readable,
    writable,
)
from gmscreen.rules.kernel.registry.arguments import read_name

from .items import (
    Goods,
    Holder,
    Item,
    ItemNames,
    at_hand,
    called,
    count_held,
    hand_over,
    held_by,
    item_key,
    merge_stacks,
    put,
    recount,
    take,
    within_reach,
)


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
AnyItem = Annotated[Name, OneOf(_likely_items, others=True, typed=True, key=item_key)]
KnownItem = Annotated[str, OneOf(item_names, key=item_key)]
Measure = Annotated[Fraction, Between(0)]
ONE = Fraction(1)


@command("gain food 3", "gain pistol by=Mara", "gain insulin 2 at=Pharmacy", rule="table.stock")
def gain(game: Game, item: AnyItem, count: Measure = ONE, *, by: Person | None = None, at: Where = "") -> None:
    """Add to the stock, to what someone carries, or to what lies at a location."""
    if by and at:
        raise Refusal("It is carried or it lies somewhere: give by= or at=, and not both.")
    if place := place_called(game, at):
        location = game.find(Location, place)
        if not location:
            raise Refusal(f"{at} is at no location: give it to one of them with by=.")
        put(game, item, count, location)
        game.say(f"{location} gains {number(count)} {item}, and has {number(count_held(game, item, location))}.")
        return
    put(game, item, count, by)
    holder = f"{by}" if by else "The stock"
    headline = f"{holder} gains {number(count)} {item}, and has {number(count_held(game, item, by))}."
    game.say(headline, public=not by or not by.npc)


@command("use water", "use bandage 2 by=Mara", rule="table.stock")
def use(game: Game, item: KnownItem, count: Measure = ONE, *, by: Person | None = None) -> None:
    """Use up something at the base, or within someone's reach."""
    there = at_hand(game, item, by)
    game.require(there >= count, f"There is only {number(there)} {item} {f'in reach of {by}' if by else 'at the base'}")
    taken = take(game, item, count, by)
    game.tell(f"Used {number(taken)} {item}: {number(there - taken)} left.")


@command("give Mara pistol", "give Mara,Ben water 2", "give Ben pistol from=Mara", rule="table.stock")
def give(
    game: Game, who: tuple[Survivor, ...], item: KnownItem, count: Measure = ONE, *, from_: Person | None = None
) -> None:
    """Hand something to each survivor named, from the stock or from someone with them."""
    takers = [each for each in who if each is not from_]
    if not takers:
        raise Refusal("Name a survivor to take it, other than the one who gives it.")
    sources = {taker: _sources(game, item, taker, takers, from_) for taker in takers}
    for taker, stacks in sources.items():
        if not stacks and from_:
            raise Refusal(f"{from_} has no {item}.")
        if not stacks:
            raise Refusal(f"No {item} is in reach of {taker}. `force` overrules.")
        if from_:
            require_together(game, from_, taker)
        sharing = [other for other in takers if sources[other] == stacks]
        there, wanted = sum(each.count for each in stacks), count * len(sharing)
        if there < wanted:
            holder = game.find(Person, stacks[0].holder) or "The stock"
            raise Refusal(
                f"{holder} has only {number(there)} {item}, and {listed(sharing)} would take {number(wanted)}."
            )
    for taker in takers:
        _hand_over_from(game, _sources(game, item, taker, takers, from_), count, taker)
        game.tell(f"{taker} takes {number(count)} {item}.")


def _sources(game: Game, item: str, taker: Person, takers: Sequence[Person], giver: Person | None) -> list[Item]:
    """What the nearest holder has of an item. Nobody loses what the same command gives them."""
    if giver:
        nearby = held_by(game, giver)
    elif game.force:
        nearby = game.all(Item)
    elif taker.in_party:
        nearby = within_reach(game, taker)
    elif taker.at_base:
        nearby = within_reach(game, None)
    else:
        nearby = [each for who in survivors_at(game, taker.place) for each in held_by(game, who)]
    stacks = [each for each in called(game, item, nearby) if all(each.holder != who.id for who in takers)]
    return [each for each in stacks if each.holder == stacks[0].holder]


def _hand_over_from(game: Game, stacks: list[Item], count: Fraction, taker: Person) -> None:
    for each in stacks:
        if share := min(count, each.count):
            hand_over(game, each, share, taker)
            count -= share


@command("stow Mara", "stow Mara water 1", rule="table.stock")
def stow(game: Game, who: Person, item: str = "", count: Measure | None = None) -> None:
    """Put one item, or all that someone carries, into the stock."""
    game.require(who.at_base, f"{who} is away from the base", "table.teams")
    gear = held_by(game, who)
    if not gear:
        raise Refusal(f"{who} carries nothing.")
    if item:
        named = called(game, item, gear) or [match(item, gear, f"item on {who}:", lambda each: each.name)]
        gear = [merge_stacks(game, named[0].name, who) or named[0]]
    for each in gear:
        stowed = each.count if count is None else count
        game.tell(f"{who} stows {number(stowed)} {each.name}.")
        hand_over(game, each, stowed, None)


@command('relabel cans "canned goods"', rule="table.stock")
def relabel(game: Game, item: KnownItem, name: Name) -> None:
    """Rename an item, wherever it is."""
    renamed = [each for each in game.all(Item) if item_key(each.name) == item_key(item)]
    for each in renamed:
        each.name = name
    for holder in dict.fromkeys(each.holder for each in renamed):
        merge_stacks(game, name, game.find(Person, holder) or game.find(Location, holder))
    game.say(f"{item} is now called {name}.")


@readable(Person)
def get_gear(game: Game, who: Holder, key: str) -> Fraction | dict[str, Fraction]:
    if not key:
        return {fold(item.name): item.count for item in held_by(game, who)}
    return count_held(game, key, who)


@writable(Person)
def set_gear(game: Game, who: Holder, key: str, value: Measure) -> None:
    if not key:
        raise Refusal("Name the item, as in: set stock.food=3")
    if item := merge_stacks(game, key, who):
        recount(game, item, value)
    else:
        put(game, read_name(key), value, who)


@readable()
def get_stock(game: Game, key: str) -> Fraction | dict[str, Fraction]:
    return get_gear(game, None, key)


@writable()
def set_stock(game: Game, key: str, value: Measure) -> None:
    set_gear(game, None, key, value)
