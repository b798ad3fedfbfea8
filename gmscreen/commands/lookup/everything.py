"""Finding anything by its words: pages, people, places, items, the log, rules and commands."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.kernel import Game, Id, Named, number
from gmscreen.rules.kernel.search_index import SearchWord
from gmscreen.rules.notebook.reading.markup import body_of

from .reference import by_ids
from .searching import MOST_WORDS, words_of
from .topics import Topic, topics

NOUNS = ("person", "location", "group", "team", "project", "timer")
TEXT_FIELDS = ("known", "look", "need", "notes", "player_name")
MOST_THINGS, MOST_PAGES, MOST_RULINGS = 30, 15, 25
MOST_LEADING_TOPICS = 3
MOST_NAMED = 8
"""A word is looked for in the log as a mention of at most so many things."""
BEFORE, AFTER = 8, 110
"""Characters around a match."""
_MARKUP = re.compile(r"[*`]+|\[\[(?:[^\]|\n]*\|)?|\]\]|^#+ |^(?:> ?)+|(?<=^- )\[[ x]\] ", re.MULTILINE)
_WORD = re.compile(r"[^\W_]+")


class Match(NamedTuple):
    kind: str
    """A thing's noun, `page`, `log`, or a topic's kind."""
    title: str
    text: str
    key: str
    """An id, a ruling's number, or a topic's name."""
    topic: Topic | None = None


class _Thing(NamedTuple):
    match: Match
    name: str
    everything: str
    """These two are in the form that `_holds` reads."""


def _searchable(text: str) -> str:
    return " " + " ".join(words_of(text))


def _holds(searchable: str, words: list[str]) -> bool:
    return all(f" {word}" in searchable for word in words)


def _things(game: Game) -> Iterator[_Thing]:
    for noun in NOUNS:
        for thing in game.all(game.rulebook.classes[noun]):
            if isinstance(thing, Named):
                values = (getattr(thing, field, "") for field in TEXT_FIELDS)
                text = " · ".join(value for value in values if value and isinstance(value, str))
                name = _searchable(thing.name)
                yield _Thing(Match(noun, thing.name, text, thing.id), name, name + _searchable(text))
    for item in game.all(Item):
        name, holder = _searchable(item.name), game.name_of(item.holder or "") or "the base"
        yield _Thing(Match(Item.noun, item.name, f"{number(item.count)} · {holder}", item.id), name, name)


def _topic(topic: Topic) -> Match:
    return Match(topic.kind, topic.title or topic.name, topic.text, topic.name, topic)


class Search:
    """It is made once, and asked again as each letter is typed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._topics = topics(game)
        self._things = sorted(_things(game), key=lambda thing: len(thing.name))

    def find(self, query: str) -> list[Match]:
        """What has the words in its name comes first. Rules' ids find just those rules."""
        words = [word[:40] for word in words_of(query[:400])[:MOST_WORDS]]
        listed = [_topic(topic) for topic in self._topics.find(query)]
        if not words or ("." in query and by_ids(query)):
            return listed
        things = [thing for thing in self._things if _holds(thing.everything, words)]
        named = [thing.match for thing in things if _holds(thing.name, words)][:MOST_THINGS]
        described = [thing.match for thing in things if not _holds(thing.name, words)][:MOST_THINGS]
        pages = self._pages(query)
        titled = [page for page in pages if _holds(_searchable(page.title), words)]
        leading = [
            each for each in listed[:MOST_LEADING_TOPICS] if _holds(_searchable(f"{each.key} {each.title}"), words)
        ]
        return list(dict.fromkeys([*named, *titled, *leading, *described, *pages, *self._log(query, words), *listed]))

    def _pages(self, query: str) -> list[Match]:
        found = self.game.campaign.index.pages_with([SearchWord(word) for word in _as_typed(query)], MOST_PAGES)
        return [Match("page", page.title, _MARKUP.sub("", body_of(page.excerpt)), page.id) for page in found]

    def _named_by(self, word: str) -> tuple[Id, ...]:
        """The log has a thing by its id, and by the name that it had then."""
        folded = _searchable(word)
        named = (thing.match for thing in self._things if folded in thing.name)
        return tuple(Id(match.key) for match in named if match.kind != Item.noun)[:MOST_NAMED]

    def _log(self, query: str, words: list[str]) -> Iterator[Match]:
        wanted = [SearchWord(word, self._named_by(word)) for word in _as_typed(query)]
        for ruling in self.game.campaign.index.rulings_with(wanted, MOST_RULINGS):
            text = " ".join(part.headline(self.game.name_of) for part in ruling.parts)
            if not ruling.replaced and _holds(_searchable(text), words):
                yield Match("log", f"Day {ruling.day} {ruling.time}", text, str(ruling.number))


def _as_typed(query: str) -> list[str]:
    """Its words, for the index to fold in its own way. A last single letter is a word that is only begun."""
    words = [word[:40] for word in _WORD.findall(query[:400])[:MOST_WORDS]]
    if len(words) > 1 and len(words[-1]) == 1:
        return words[:-1]
    return words or [""]


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    return "".join(words_of(word))


def excerpt(text: str, query: str) -> list[tuple[str, bool]]:
    """The words around the first match, in pieces, each with whether it matches."""
    wanted = tuple(words_of(query[:400]))
    text = " ".join(text.split())

    def hits(within: str) -> Iterator[re.Match[str]]:
        return (word for word in _WORD.finditer(within) if _folded(word[0]).startswith(wanted))

    first = next((word.start() for word in hits(text)), 0) if wanted else 0
    start = text.rfind(" ", 0, max(0, first - BEFORE)) + 1
    if first - start > AFTER:
        start = first
    shown = text[start : first + AFTER]
    if start:
        shown = f"…{shown}"
    if first + AFTER < len(text):
        shown += "…"
    pieces, done = [], 0
    for word in hits(shown):
        pieces += [(shown[done : word.start()], False), (word[0], True)]
        done = word.end()
    return [*pieces, (shown[done:], False)]
