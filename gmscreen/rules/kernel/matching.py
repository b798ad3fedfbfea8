"""Finding what a typed name means."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from .refusal import Refusal
from .text import fold, listed

T = TypeVar("T")


def candidates(word: str, options: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """The exact matches or, without one, all that the word could be the start of."""
    begun = starting_with(word, options, name)
    return [option for option in begun if fold(name(option)) == fold(word)] or begun


def starting_with(word: str, options: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
    """Those whose name begins with the word or, without one, those with a later word that does."""
    wanted = fold(word)
    if not wanted:
        return []
    holding = [option for option in options if wanted in fold(name(option))]
    if begun := [option for option in holding if fold(name(option)).startswith(wanted)]:
        return begun
    later_word = re.compile(rf"(?<![\w']){re.escape(wanted)}")
    return [option for option in holding if later_word.search(fold(name(option)))]


def match(word: str, options: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The one option that the word names. Anything else is refused with the candidates."""
    options = list(options)
    found = candidates(word, options, name)
    if len(found) > 1:
        raise ambiguous(word, map(name, found))
    if not found:
        raise unknown(word, map(name, options), what)
    return found[0]


def ambiguous(word: str, names: Iterable[str]) -> Refusal:
    return Refusal(f"'{word}' could be {listed(names, 'or')}: type more of it.")


def unknown(word: str, names: Iterable[str], what: str) -> Refusal:
    """The refusal of a name, with the nearest ones or, if none is near, the first few."""
    return Unknown(f"No {what} '{word[:80]}'.", word, names)


class Unknown(Refusal):
    """It looks for near names only once it is read, since a line being typed is refused at nearly every key."""

    def __init__(self, cause: str, word: str, names: Iterable[str], otherwise: str = "") -> None:
        super().__init__(cause)
        self.word, self.names, self.otherwise = word, list(dict.fromkeys(names)), otherwise

    def __str__(self) -> str:
        from rapidfuzz import fuzz, process

        near = process.extract(self.word, self.names, scorer=fuzz.ratio, processor=fold, score_cutoff=60, limit=3)
        if near:
            mend = f"Did you mean {listed((name for name, score, _ in near if score > near[0][1] - 10), 'or')}?"
        else:
            mend = self.otherwise or (
                f"Try {listed(self.names, 'or', most=9)}." if self.names else "There is none yet."
            )
        return f"{super().__str__()} {mend}"
