"""Finding the names of hidden people in text, as whole words in any case."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from math import inf

from gmscreen.commands.general.secrets import Secrets, people
from gmscreen.rules.kernel import Game, Named, Person, fold

Words = tuple[str, ...]
# Chinese and Japanese have no spaces, so each of their characters counts as a word, as does a punctuation mark.
_WORD = re.compile(r"(?:[^\W_\u3040-\u9fff]|[\u0300-\u036f])+|[^\s_-]")
IN_PLACE_OF_A_NAME = "someone"


@lru_cache(maxsize=1024)
def _words(text: str) -> Words:
    return tuple(map(fold, _WORD.findall(text)))


class HiddenNames:
    def __init__(self, game: Game) -> None:
        self._until: dict[Words, float] = {}
        """Each hidden name, with the last ruling in which it is hidden."""
        self._in_sight: set[Words] = set()
        """The names that hide nothing, though they may hold a hidden one: `Lurker 2`, or a survivor's."""
        for name, former in game.one(Secrets).former_names.items():
            self._until[_words(name)] = former.until
        everyone = people(game)
        for who in everyone:
            if who.hidden:
                self._until[_words(who.name)] = inf
        if self._until:
            self._spare_public_words(game, [who for who in everyone if not who.hidden])
        self._first_words = {name[0] for name in self._until if name}
        self._lengths = sorted({len(name) for name in (*self._until, *self._in_sight) if name}, reverse=True)

    def _spare_public_words(self, game: Game, in_sight: list[Named]) -> None:
        """Were `zombie` to vanish from the rules' own sentences, the players would know that one lies in wait."""
        for kind in (*game.core.foe_kinds(game), "zombie"):
            self._until.pop(_words(kind), None)
            self._until.pop(_words(f"{kind}s"), None)
        for who in in_sight:
            name = _words(who.name)
            self._until.pop(name, None)
            if self.is_a_namesake(who.name) or (isinstance(who, Person) and not who.foe):
                self._in_sight.add(name)

    def __bool__(self) -> bool:
        return bool(self._until)

    def is_a_namesake(self, name: str) -> bool:
        """Whether it is a hidden name, or one with a number: someone else who is so called gives nothing away."""
        words = _words(name)
        return words in self._until or (len(words) > 1 and words[-1].isdecimal() and words[:-1] in self._until)

    def occur_in(self, text: str, ruling: int) -> bool:
        """In the text of this ruling. With 0, every former name counts."""
        return self.occur_in_any([text], ruling)

    def occur_in_any(self, texts: list[str], ruling: int) -> bool:
        if not self._first_words or self._first_words.isdisjoint(chain.from_iterable(map(_words, texts))):
            return False
        return any(any(self._places(text, ruling)) for text in texts)

    def removed_from(self, text: str) -> str:
        """For text that is kept in a record, such as an epilogue. Its age is unknown, so every former name counts."""
        for start, end in reversed(list(self._places(text, ruling=0))):
            text = text[:start] + IN_PLACE_OF_A_NAME + text[end:]
        return text

    def _places(self, text: str, ruling: int) -> Iterator[tuple[int, int]]:
        words = _words(text)
        if self._first_words.isdisjoint(words):
            return
        spans = [found.span() for found in _WORD.finditer(text)]
        at = 0
        while at < len(words):
            candidates = (words[at : at + length] for length in self._lengths)
            name = next((each for each in candidates if each in self._in_sight or self._hides(each, ruling)), ())
            if self._hides(name, ruling):
                yield spans[at][0], spans[at + len(name) - 1][1]
            at += len(name) or 1

    def _hides(self, name: Words, ruling: int) -> bool:
        return bool(name) and name in self._until and ruling <= self._until[name]


def hidden_names(game: Game) -> HiddenNames:
    return game.state.cached(HiddenNames, lambda: HiddenNames(game))


def named_after_the_hidden(game: Game) -> list[Named]:
    """Things in sight whose own names would give a hidden person away, such as `Risen Boss`."""
    names = hidden_names(game)
    if not names:
        return []
    kinds = (kind for kind in game.rulebook.classes.values() if issubclass(kind, Named))
    return [
        thing for kind in kinds for thing in game.all(kind) if not thing.hidden and names.occur_in(thing.name, ruling=0)
    ]
