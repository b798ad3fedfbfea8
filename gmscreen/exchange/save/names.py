"""Names on their way in and out of a save."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import gmscreen_data
from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.kernel import Game, Named, fold
from gmscreen.rules.siege.items.gear import titled
from gmscreen.rules.siege.story.imported import Imported


def _words_in(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _words_in(each)


@cache
def _known() -> dict[str, str]:
    """Every word of the siege's tables. One that they spell with capitals wins over a key."""
    words = [word for name in gmscreen_data.names_in("siege") for word in _words_in(gmscreen_data.read(name))]
    return {
        fold(word): titled(word) if word.islower() else word for word in sorted(words, key=str.islower, reverse=True)
    }


def spelt(name: str) -> str:
    """A word of the game in its usual letters, if it came all in one case. Any other name stays as it is."""
    return _known().get(fold(name), name) if name.islower() or name.isupper() else name


def name_apart(game: Game, thing: Named) -> None:
    """A save may have two people of one name, or a dog called Major. Number them, and remember what they were."""
    wanted, thing.name = thing.name, free_name(game, thing.name, type(thing))
    if thing.name != wanted:
        game.one(Imported).renamed = {**game.one(Imported).renamed, thing.name: wanted}


def saved_name(game: Game, thing: Named) -> str:
    return game.one(Imported).renamed.get(thing.name, thing.name)
