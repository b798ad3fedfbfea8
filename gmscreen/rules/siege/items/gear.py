"""Things, and how they wear out."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import ceil
from typing import Annotated

from gmscreen.rules.common.stock.items import Item, Quantity, put, recount, shown, within_reach
from gmscreen.rules.kernel import Between, Game, Person, Refusal, fold, listed, match, number, readable, words, writable
from gmscreen.rules.kernel.matching import candidates
from gmscreen.rules.siege.survivors.sheet import Sheet

from .names import name_in
from .numbers import GearKind, ItemRules

RULE = "siege.inventory"


def titled(name: str) -> str:
    """`scrap-wood` as the stock spells it."""
    small = {"A", "An", "And", "At", "For", "In", "Of", "The"}
    first, *rest = [word[:1].upper() + word[1:] for word in words(name).split()] or [name]
    return " ".join([first, *(word.lower() if word in small else word for word in rest)])


def match_loosely(word: str, names: Iterable[str], what: str) -> str:
    """The name that a word begins, or else the one that holds it: `snare` is `simple-snare-trap`."""
    names = list(names)
    holding = [name for name in names if f"-{fold(word)}" in f"-{fold(name)}"]
    if len(holding) == 1 and not candidates(word, names):
        return holding[0]
    return match(word, names, what)


def near_names(game: Game, word: str) -> list[str]:
    """What may have been meant by a name that the tables lack: `shells` is near `shotgun shells`."""
    rules = game.rules(ItemRules)
    found = (name for loot in rules.loot.values() for name in (*loot.common, *loot.uncommon, *loot.rare))
    known = dict.fromkeys(
        map(fold, (*rules.gear, *rules.recipes, *rules.books, *rules.comforts, *found, "food", "water"))
    )
    if name_in(known, word):
        return []
    return [words(name) for name in known if f"-{fold(word)}" in f"-{name}"]


def described(game: Game, goods: Mapping[str, Quantity]) -> str:
    """`2 nails and "A Naturalist at Sea"`: a book goes by its title."""
    books = game.rules(ItemRules).books
    phrases = []
    for name, count in goods.items():
        if name not in books:
            phrases.append(shown({name: count}))
        elif count == 1:
            phrases.append(f'"{titled(name)}"')
        else:
            phrases.append(f'{number(count)} copies of "{titled(name)}"')
    return listed(phrases) or "nothing"


def receive(game: Game, goods: Mapping[str, Quantity], holder: Person | None = None, rule: str = RULE) -> None:
    goods = {name: count for name, count in goods.items() if count > 0}
    for name, count in goods.items():
        put(game, titled(name), count, holder)
    if goods:
        game.tell(f"Gained {described(game, goods)}.", rule, tone="good")


def kind_of(game: Game, name: str) -> GearKind | None:
    gear = game.rules(ItemRules).gear
    name = fold(name).removeprefix("broken-")  # As a save names armour at 0.
    return gear.get(name) or gear.get(name_in(gear, name))


def is_ammunition(game: Game, item: Item) -> bool:
    rounds = [kind.ammunition for kind in game.rules(ItemRules).gear.values() if kind.ammunition]
    return item.ammunition or bool(name_in(rounds, item.name))


def full_durability(game: Game, name: str) -> int:
    kind = kind_of(game, name)
    if kind and kind.durability:
        return kind.durability
    return game.rules(ItemRules).wear.durability


def pieces(game: Game, item: Item) -> tuple[int, ...]:
    """The durability of each piece, the one in use first. A supply has none."""
    if not item.durability and not kind_of(game, item.name):
        return ()
    count = ceil(item.count)
    unused = (full_durability(game, item.name),) * (count - len(item.durability))
    return (item.durability + unused)[:count]


def durability_left(game: Game, item: Item) -> int:
    return item.durability[0] if item.durability else full_durability(game, item.name)


def condition(game: Game, name: str, left: int) -> str:
    rules = game.rules(ItemRules).wear
    share = Fraction(100 * left, full_durability(game, name))
    if share <= rules.damaged_percent:
        return "damaged" if left else "broken"
    return "worn" if share <= rules.worn_percent else "pristine"


def set_durability_left(item: Item, left: int) -> None:
    item.durability = (left, *item.durability[1:])


def wear(game: Game, item: Item, amount: int = 1) -> None:
    """One use. Armour stays, broken, at 0. Anything else is gone then, and while damaged may break sooner."""
    kind = kind_of(game, item.name)
    before = durability_left(game, item)
    armour = bool(kind and kind.slot)
    left = max(0, before - amount)
    frail = not armour and left and condition(game, item.name, before) == "damaged"
    if frail and game.happens(game.rules(ItemRules).wear.breaks, f"the damaged {item.name} breaks"):
        left = 0
    set_durability_left(item, left)
    if left:
        game.say(
            f"{item.name}: {condition(game, item.name, left)}.",
            "siege.melee",
            working=f"{left} of {full_durability(game, item.name)}",
        )
        return
    game.tell(f"The {item.name} breaks.", "siege.armor" if armour else "siege.melee", tone="bad")
    if not armour:
        recount(game, item, item.count - 1)


def reach_for(game: Game, name: str, who: Sheet | None) -> Item:
    if not (found := within_reach(game, who, name)):
        whose = f" of {who}" if who else ""
        raise Refusal(f"No {words(name)} is within reach{whose}.")
    return found[0]


def has(game: Game, name: str, who: Sheet | None = None) -> bool:
    return any(item.count >= 1 for item in within_reach(game, who, name))


def wearable_names(game: Game) -> list[str]:
    return list(dict.fromkeys(item.name for item in game.all(Item) if item.durability or kind_of(game, item.name)))


def _named(game: Game, key: str) -> Item:
    items = game.all(Item)
    name = match(key, dict.fromkeys(item.name for item in items), "item")
    return next(item for item in sorted(items, key=lambda item: item.holder is not None) if item.name == name)


@readable()
def get_durability(game: Game, key: str) -> int | dict[str, int]:
    """Of the piece in use."""
    if key:
        return durability_left(game, _named(game, key))
    return {fold(name): durability_left(game, _named(game, name)) for name in wearable_names(game)}


@writable()
def set_durability(game: Game, key: str, value: Annotated[int, Between(0, 10_000)]) -> None:
    set_durability_left(_named(game, key), value)
