"""What a run of rulings comes to, in the values that a GM keeps an eye on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gmscreen.commands.parsing.names import of_kind
from gmscreen.commands.paths.reading import ValuePath, names_within, plain, value_at, worded
from gmscreen.rules.kernel import Game, Named, listed, words
from gmscreen.rules.kernel.records.differences import differences

from .registry import roots

WATCHED = ("noise", "scent", "security", "sanitation", "weather")
WATCHED_IN_A_THING = ("status", "hp", "harm", "pe", "fatigue", "stress", "trust", "progress")
MOST_VALUES, MOST_NAMED = 40, 12


class Summary(NamedTuple):
    names: dict[str, str]
    """Of each named thing, by its noun and name: one that is made by another ruling has another id."""
    values: dict[tuple[str, str], Any]
    """By whoever has it, if anyone does, and by what it is called."""
    goods: dict[tuple[str, str], Any]


def _key(thing: Named) -> str:
    return f"{thing.noun}:{thing.name}"


def summary(game: Game) -> Summary:
    def read(owner: Named | None, name: str) -> Any:
        return plain(game, value_at(game, ValuePath(owner, [name])))

    things = of_kind(game, Named)
    values = {("", "the time"): game.clock.stamp(game.now)}
    values |= {("", name): read(None, name) for name in WATCHED if name in roots(game.rulebook)}
    goods = {("", item): count for item, count in read(None, "stock").items()}
    for thing in things:
        has = names_within(game, thing)
        spelt = {name: name.upper() if len(name) == 2 else name for name in WATCHED_IN_A_THING if name in has}
        values |= {(_key(thing), label): read(thing, name) for name, label in spelt.items()}
        goods |= {(_key(thing), item): count for item, count in (read(thing, "gear") if "gear" in has else {}).items()}
    return Summary({_key(thing): thing.name for thing in things}, values, goods)


def outcome(game: Game, before: Summary) -> Iterator[str]:
    """Sentences on how the ruling being made leaves things. The rest of a sheet is only said to have changed."""
    after = summary(game)
    kept = {"": ""} | {owner: f"{name}'s " for owner, name in after.names.items() if owner in before.names}
    pairs = [(key, before.values.get(key), now) for key, now in after.values.items()]
    pairs += [(key, before.goods.get(key, 0), after.goods.get(key, 0)) for key in before.goods | after.goods]
    moved = {key: f"{worded(was)} → {worded(now)}" for key, was, now in pairs if was != now and key[0] in kept}
    if moved:
        said = (f"{kept[owner]}{words(name)} {how}" for (owner, name), how in moved.items())
        yield f"In the end: {listed(said, most=MOST_VALUES)}."
    things = (game.find(Named, each.id) for each in differences(game.state.changes()))
    changed = {_key(thing) for thing in things if thing} - {owner for owner, _ in moved}
    named = {
        "No longer there": [name for owner, name in before.names.items() if owner not in after.names],
        "Newly there": [name for owner, name in after.names.items() if owner not in before.names],
        "Changed in other ways": [name for owner, name in after.names.items() if owner in changed and owner in kept],
    }
    yield from (f"{how}: {listed(names, most=MOST_NAMED)}." for how, names in named.items() if names)
    if not moved and not any(named.values()):
        yield "In the end, the party, the stock and the meters are as they were."
