"""All that the GM can look up in one campaign: rules, tables, the entries in them, numbers and commands."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from gmscreen.commands.house.keys import ABSENT, owner, reached, sections, value_of
from gmscreen.commands.parsing.parser import command_for, usage
from gmscreen.commands.paths.reading import worded
from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.registry.rules_files import children_of, flattened

from .reference import Rule, all_rules, by_ids
from .searching import Index

Kind = Literal["rule", "command", "table", "entry", "number"]
_WEIGHTS: dict[Kind, float] = {"rule": 1.0, "command": 0.85, "table": 0.8, "entry": 0.75, "number": 0.7}


class Topic(NamedTuple):
    kind: Kind
    name: str
    """A rule's id, a command's verb, or a house key."""
    title: str
    text: str
    elsewhere: bool = False
    """Whether it is a rule of another core."""


class Number(NamedTuple):
    key: str
    present: str
    default: str
    """Empty unless a house rule has changed it."""


class Topics:
    def __init__(self, topics: list[Topic]) -> None:
        self.all = topics
        self._index = Index([(topic.name, topic.title, topic.text) for topic in topics])
        self._weights = [_WEIGHTS[topic.kind] * (0.4 if topic.elsewhere else 1) for topic in topics]
        self._named = {topic.name: topic for topic in reversed(topics)}

    def find(self, query: str) -> list[Topic]:
        """The best first. Ids find just those rules."""
        if "." in query and (named := [self._named[rule.id] for rule in by_ids(query) if rule.id in self._named]):
            return named
        scores, weights = self._index.find(query), self._weights
        return [self.all[at] for at in sorted(scores, key=lambda at: (-(scores[at] + 1) * weights[at], at))]


def command_topics(game: Game) -> list[Topic]:
    commands = (command_for(game, verb) for verb in sorted(game.rulebook.commands))
    return [Topic("command", each.verb, each.verb, f"{each.summary} {usage(each)}") for each in commands]


def table_topics(game: Game) -> list[Topic]:
    return [topic for key, value in sorted(sections(game).items()) for topic in _within(key, value)]


def _within(key: str, value: Any) -> Iterator[Topic]:
    """A table, then each entry and number in it."""
    inner = children_of(value)
    yield Topic("number" if inner is None else "table", key, "", "" if inner else _text(value))
    for name, each in (inner or {}).items():
        kind: Kind = "number" if children_of(each) is None else "entry"
        yield Topic(kind, f"{key}.{name}", "", _text(each))


def _text(value: Any) -> str:
    return " ".join(f"{key} {worded(each)}" for key, each in flattened(value, ""))


def topics(game: Game) -> Topics:
    """Made again only when a house rule or a command's meaning has changed."""
    rules = [
        Topic("rule", rule.id, rule.title, rule.in_full(), _elsewhere(game, rule)) for rule in all_rules().values()
    ]
    return _indexed((*rules, *command_topics(game), *table_topics(game)))


@lru_cache(maxsize=1)
def _indexed(topics: tuple[Topic, ...]) -> Topics:
    return Topics(list(topics))


def _elsewhere(game: Game, rule: Rule) -> bool:
    """The night's rules carry the siege core's name, yet hold under every core: their numbers tell them apart."""
    area = rule.id.partition(".")[0]
    if area not in CORES or area == game.core.name:
        return False
    cited = {command.rule for variants in game.rulebook.commands.values() for command in variants}
    return rule.id not in cited and not any(owner(game.rulebook, key) for key in rule.numbers)


def numbers_at(game: Game, key: str) -> list[Number]:
    """The campaign's present values at and under a house key."""
    present, shipped = value_of(game, key), value_of(game, key, shipped=True)
    numbers = []
    for each, value in flattened(present, key) if present is not ABSENT else ():
        default = reached(shipped, each.removeprefix(key).split(".")[1:])
        changed = ""
        if default is ABSENT:
            changed = "added"
        elif default != value:
            changed = f"default {worded(default)}"
        numbers.append(Number(each, worded(value), changed))
    return numbers
