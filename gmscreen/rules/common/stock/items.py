"""Items: how many there are, and who carries what."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import ceil
from typing import TYPE_CHECKING, Annotated, NamedTuple

from pydantic import Field

from gmscreen.rules.common.people.party import party
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import (
    Count,
    Game,
    Gone,
    Id,
    Person,
    Refusal,
    Removing,
    RulesFile,
    Thing,
    fold,
    listed,
    number,
    on,
    words,
)

if TYPE_CHECKING:
    from pluralizer import Pluralizer

Quantity = Fraction | int
Holder = Person | Location | None
"""None is the base's stock."""


class Item(Thing):
    """One stack, in the base's stock, at a location or carried by someone."""

    noun = "item"
    name: str
    count: Annotated[Fraction, Field(gt=0)]
    holder: Id | None = None
    durability: tuple[Count, ...] = ()
    """What is left of each piece, the one in use first. Pieces beyond these are as new."""
    spoils_on: tuple[Count, ...] = ()
    """The day on which each unit spoils, oldest first. Units beyond these are fresh today."""
    ammunition: bool = False


class Goods(NamedTuple):
    name: str
    amount: Quantity


class ItemNames(RulesFile):
    file, prefix = "common/items", "table"
    common_items: tuple[str, ...]
    other_names: Mapping[str, str]


@cache
def _pluralizer() -> "Pluralizer":
    from pluralizer import Pluralizer

    pluralizer = Pluralizer()  # type: ignore[no-untyped-call]
    pluralizer.add_irregular_rule("lens", "lenses")
    return pluralizer


@lru_cache(maxsize=4096)
def item_key(name: str) -> str:
    """The same for the singular and the plural: `can of beans` and `cans of beans`, `knife` and `knives`."""
    return "-".join(_pluralizer().plural(word) for word in fold(name).split("-"))


def usual_name(game: Game, name: str) -> str:
    """What the rules call an item: a save's `Window/Door Brace` is a `brace`."""
    others, folded = game.rules(ItemNames).other_names, fold(name)
    if folded in others:
        return others[folded]
    key = item_key(name)
    return next((usual for other, usual in others.items() if key in (item_key(other), item_key(usual))), folded)


def called(game: Game, name: str, items: list[Item]) -> list[Item]:
    """The stacks that go by a name, by its singular or plural, or by another name for the same thing."""
    if not items:
        return []
    keys = _keys_for(name, tuple(game.rules(ItemNames).other_names.items()))
    return [item for item in items if item_key(item.name) in keys]


@lru_cache(maxsize=4096)
def _keys_for(name: str, other_names: tuple[tuple[str, str], ...]) -> frozenset[str]:
    usual_keys = {item_key(other): item_key(usual) for other, usual in other_names}
    wanted = usual_keys.get(item_key(name), item_key(name))
    return frozenset([wanted, *(other for other, usual in usual_keys.items() if usual == wanted)])


def shown(goods: Mapping[str, Quantity]) -> str:
    return listed(_counted(name, count) for name, count in goods.items()) or "nothing"


def _counted(name: str, count: Quantity) -> str:
    """The rules name most things in the plural, which does not suit a single one: `1 nail`."""
    phrase = words(name)
    if count == 1 and phrase.endswith("s") and " of " not in phrase:
        phrase = _pluralizer().singular(phrase)
    return f"{number(count)} {phrase}"


def held_by(game: Game, holder: Holder) -> list[Item]:
    """What someone carries or, with None, the base's stock."""
    return [item for item in game.all(Item) if item.holder == (holder.id if holder else None)]


def stack(game: Game, name: str, holder: Holder = None) -> Item | None:
    return next(iter(called(game, name, held_by(game, holder))), None)


def count_held(game: Game, name: str, holder: Holder = None) -> Fraction:
    return sum((item.count for item in called(game, name, held_by(game, holder))), Fraction())


def merge_stacks(game: Game, name: str, holder: Holder = None) -> Item | None:
    """Make one stack of all that go by a name. An imported or an older campaign can hold `bullet` and `bullets`."""
    stacks = called(game, name, held_by(game, holder))
    for other in stacks[1:]:
        first = stacks[0]
        first.count += other.count
        first.durability += other.durability
        first.spoils_on = tuple(sorted(first.spoils_on + other.spoils_on))
        first.ammunition = first.ammunition or other.ammunition
        game.remove(other)
    return next(iter(stacks), None)


def _shares(holder: Person, place: Id | None) -> bool:
    return holder.place == place and holder.in_party and not holder.paused


def within_reach(game: Game, who: Person | None, name: str | None = None) -> list[Item]:
    """What someone can use, in the order used: their own, the stock if they are at the base, then their company's."""
    place = who.place if who else None
    own, shared, others = [], [], []
    for item in game.all(Item) if name is None else called(game, name, game.all(Item)):
        if who and item.holder == who.id:
            own.append(item)
        elif not item.holder:
            if not place:
                shared.append(item)
        elif (holder := game.find(Person, item.holder)) and _shares(holder, place):
            others.append(item)
    if who and not who.in_party:
        return own
    return own + shared + others


def at_hand(game: Game, name: str, who: Person | None = None) -> Fraction:
    """How much of something a survivor, or else the base, can use."""
    return sum((item.count for item in within_reach(game, who, name)), Fraction())


def put(game: Game, name: str, count: Quantity, holder: Holder = None) -> None:
    """Add to the stock, or to what someone carries."""
    if item := stack(game, name, holder):
        recount(game, item, item.count + count)
    elif count > 0:
        spelt = next((other.name for other in game.all(Item) if item_key(other.name) == item_key(name)), None)
        spelt = spelt or (words(name) if name.islower() else name)
        game.add(Item(name=spelt, count=Fraction(count), holder=holder.id if holder else None))


def recount(game: Game, item: Item, count: Quantity) -> None:
    if count.numerator <= 0:
        game.remove(item)
        return
    if item.durability or item.spoils_on:
        gone = max(0, ceil(item.count) - ceil(count))
        item.durability, item.spoils_on = item.durability[gone:], item.spoils_on[gone:]
    item.count = count if isinstance(count, Fraction) else Fraction(count)


def take(game: Game, name: str, count: Quantity, who: Person | None = None) -> Fraction:
    """Use up as much of the count as is within reach. Returns how much that was."""
    return Fraction(count) - _draw(game, within_reach(game, who, name), Fraction(count))


def _draw(game: Game, stacks: list[Item], count: Fraction) -> Quantity:
    """Take from each stack in turn. Returns what is still lacking."""
    for item in stacks:
        left = item.count - count
        recount(game, item, left)
        if left.numerator >= 0:
            return 0
        count = -left
    return count


def lacking(game: Game, goods: Mapping[str, Quantity], who: Person | None = None) -> dict[str, Fraction]:
    return {name: short for name, count in goods.items() if (short := count - at_hand(game, name, who)) > 0}


def pay(game: Game, goods: Mapping[str, Quantity], who: Person | None = None, rule: str = "") -> None:
    """Use up goods as a cost, which `force` waives."""
    if goods and not game.force:
        game.require(not (short := lacking(game, goods, who)), f"This takes {shown(goods)}: {shown(short)} short", rule)
        for name, count in goods.items():
            take(game, name, count, who)
        game.tell(f"Used {shown(goods)}.", rule)


def hand_over(game: Game, item: Item, count: Quantity, to: Holder) -> None:
    if count > item.count:
        raise Refusal(f"There is only {number(item.count)} {item.name} there.")
    put(game, item.name, count, to)
    if (moved := stack(game, item.name, to)) and moved is not item:
        moved.durability += item.durability[: int(count)]
        moved.spoils_on = tuple(sorted(moved.spoils_on + item.spoils_on[: int(count)]))
        moved.ammunition = moved.ammunition or item.ammunition
    recount(game, item, item.count - count)


@on(Gone, 45)
def pass_on_gear(game: Game, event: Gone) -> None:
    who = event.who
    if not who.in_party or not (gear := held_by(game, who)):
        return
    heirs = {heir.name: heir for heir in party(game) if heir.place == who.place}
    choices = {"keep": "it stays with them"}
    if who.at_base:
        choices["stock"] = "to the stock"
    choices |= dict.fromkeys(heirs, "")
    answer = game.ask(f"Who gets the gear of {who}?", choices, who)
    if answer != "keep":
        game.tell(f"To {heirs.get(answer, 'the stock')}: {shown({i.name: i.count for i in gear})}.", "table.roster")
        for item in gear:
            hand_over(game, item, item.count, heirs.get(answer))


@on(Removing, 40)
def gear_is_left(game: Game, event: Removing) -> None:
    if isinstance(event.thing, Person) and (gear := held_by(game, event.thing)):
        location = game.find(Location, event.thing.location)
        left = shown({item.name: item.count for item in gear})
        game.say(f"Left at {location}: {left}." if location else f"Left to the stock: {left}.", "table.stock")
        for item in gear:
            hand_over(game, item, item.count, location)
