"""Finding entries by their words while they are typed, typos and all."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import islice, takewhile

from gmscreen.rules.kernel import fold

MOST_WORDS = 12
IN_NAME, IN_TITLE, IN_TEXT = 8.0, 6.0, 1.0
WHOLE, BEGUN, MISTYPED = 1.0, 0.75, 0.5


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower() if text.isascii() else fold(text))


class Index:
    """Each entry is a name, a title and a text. A word counts for more in the first two, and for less if mistyped."""

    def __init__(self, entries: Sequence[tuple[str, str, str]]) -> None:
        self._holding: dict[str, dict[int, float]] = defaultdict(dict)
        self._names = [words_of(name) for name, _, _ in entries]
        for at, (name, title, text) in enumerate(entries):
            for part, weight in ((text, IN_TEXT), (title, IN_TITLE), (name, IN_NAME)):
                for word in set(words_of(part)):
                    self._holding[word][at] = weight
        self._words = sorted(self._holding)
        self._scores = cache(self._score)
        self._beginnings = cache(lambda length: sorted({word[:length] for word in self._words}))

    def find(self, query: str) -> dict[int, float]:
        """The entries that hold the most of these words, each with its score. Half of the words must be there."""
        wanted = [word[:40] for word in words_of(query[:400])[:MOST_WORDS]]
        if not wanted:
            return {} if query.strip() else dict.fromkeys(range(len(self._names)), 0.0)
        held: dict[int, int] = defaultdict(int)
        scores: dict[int, float] = defaultdict(float)
        for word in wanted:
            for at, score in self._scores(word).items():
                held[at] += 1
                scores[at] += score
        needed = max(max(held.values(), default=0), len(wanted) // 2 + 1)
        return {at: scores[at] + self._nearness(at, wanted) for at in held if held[at] >= needed}

    def _nearness(self, at: int, wanted: list[str]) -> float:
        """A name that is just what was typed goes first, and of the rest, the shorter."""
        name = self._names[at]
        nearness = -len(name) / 100
        if name == wanted:
            nearness += IN_NAME
        if name[-len(wanted) :] == wanted:
            nearness += 1
        return nearness

    def _begun(self, beginning: str) -> list[str]:
        later = islice(self._words, bisect_left(self._words, beginning), None)
        return list(takewhile(lambda word: word.startswith(beginning), later))

    def _score(self, typed: str) -> dict[int, float]:
        meant = {word: WHOLE if word in (typed, f"{typed}s") else BEGUN for word in self._begun(typed)}
        if not meant:
            meant = self._mistyped(typed)
        for ending in ("s", "es", "ed", "ing"):
            if (stem := typed.removesuffix(ending)) != typed and len(stem) > 2:
                meant = {word: BEGUN for word in (stem, f"{stem}e") if word in self._holding} | meant
        scores: dict[int, float] = {}
        for word, share in meant.items():
            for at, weight in self._holding.get(word, {}).items():
                if weight * share > scores.get(at, 0):
                    scores[at] = weight * share
        return scores

    def _mistyped(self, typed: str) -> dict[str, float]:
        """The words that are, or begin with, what was typed but for one slip, or two in a long word."""
        if len(typed) < 3:
            return {}
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        slips = 2 if len(typed) > 6 else 1
        beginnings = self._beginnings(len(typed)) if len(typed) > 3 else []
        meant: dict[str, float] = {}
        for among, share in ((beginnings, BEGUN), (self._words, WHOLE)):
            for near, distance, _ in process.extract(typed, among, scorer=OSA.distance, score_cutoff=slips, limit=None):
                meant |= dict.fromkeys(
                    self._begun(near) if share == BEGUN else [near, f"{near}s"], MISTYPED * share / distance
                )
        return meant
