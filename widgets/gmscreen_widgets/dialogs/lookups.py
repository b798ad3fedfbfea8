"""The palette, and the search through everything."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from gmscreen.commands.house.keys import ABSENT, value_of
from gmscreen.commands.lookup.everything import Match, Search
from gmscreen.commands.lookup.reference import Rule, all_rules, rules_with
from gmscreen.commands.lookup.topics import Topic, Topics, command_topics, numbers_at, table_topics
from gmscreen.commands.parsing.parser import command_for, usage
from gmscreen.rules.kernel import Game, words
from gmscreen.rules.kernel.registry.decorators import Command
from gmscreen.views.common.house.keys import showing
from gmscreen.views.common.log.citations import wording
from gmscreen.views.context import ViewContext
from gmscreen.views.key_names import key_name
from gmscreen.views.lines import Line, cell, line
from gmscreen.views.matches import going_to_match, match_details, match_excerpt, match_title
from gmscreen.views.rows import Action

from .finder import Finder, Found

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

Act = Callable[[Action], None]
MOST_NUMBERS = 300
VERB = 9


class _Entries(Sequence[Found]):
    """A search may match hundreds, so each entry is made only when it is listed."""

    def __init__(self, matches: list[Match], found: Callable[[Match], Found]) -> None:
        self._matches = matches
        self._found = cache(found)

    def __len__(self) -> int:
        return len(self._matches)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return [self._found(match) for match in self._matches[at]]
        return self._found(self._matches[at])


def palette(controller: "Controller") -> Finder:
    """Every command, and what the screen itself can do."""
    game, keymap, act = controller.campaign.game(), controller.keymap, controller.act
    keyed = [*keymap.everywhere(ViewContext(game, 80)), *keymap.screen]
    own = [
        each for each in keyed if each.label not in (*game.rulebook.commands, "palette") and (each.line or each.sets)
    ]
    actions = {each.label: each for each in own}
    keys = {name: each.key for each in keyed for name in (each.label, each.line)}

    def title(name: str, summary: str = "") -> Line:
        key = keys.get(name, "")
        return line(cell(key if len(key) == 1 else "", 2, "key"), name.ljust(VERB), (f" {summary}", "dim"))

    def found(topic: Topic) -> Found:
        if action := actions.get(topic.name):
            details = [line((topic.name, "title")), line(("Key: ", "dim"), (key_name(action.key), "key"))]
            return Found(title(topic.name), lambda: details, partial(act, action), "begin it")
        summary = command_for(game, topic.name).summary
        return _found(game, keyed, act, topic)._replace(title=title(topic.name, summary))

    listed = [*command_topics(game), *(Topic("command", label, label, "") for label in actions)]
    return _finder(controller, "Commands", Topics(listed), found)


def rules_search(controller: "Controller", query: str) -> Finder:
    game = controller.campaign.game()
    keyed = controller.keymap.everywhere(ViewContext(game, 80))
    search = Search(game)

    def details(match: Match) -> list[Line]:
        return match_details(ViewContext(game, finder.details_width), match)

    def found(typed: str, match: Match) -> Found:
        if match.topic:
            entry = _found(game, keyed, controller.act, match.topic)
        else:
            go = partial(controller.act, going_to_match(game, match))
            entry = Found(match_title(game, match), partial(details, match), go, "go there")
        return entry._replace(excerpt=match_excerpt(match, typed))

    finder = Finder(controller, "Find", lambda typed: _Entries(search.find(typed), partial(found, typed)), query)
    return finder


def house_search(controller: "Controller") -> Finder:
    game = controller.campaign.game()
    return _finder(
        controller, "Find a house rule", Topics(table_topics(game)), partial(_found, game, (), controller.act)
    )


def _finder(
    controller: "Controller", heading: str, among: Topics, found: Callable[[Topic], Found], query: str = ""
) -> Finder:
    once = cache(found)
    return Finder(controller, heading, lambda typed: [once(topic) for topic in among.find(typed)], query)


def _found(game: Game, keyed: Sequence[Action], act: Act, topic: Topic) -> Found:
    if topic.kind == "command":
        command, begin = command_for(game, topic.name), partial(act, Action("", "", topic.name, "form"))
        return Found(line((":", "key"), topic.name), lambda: list(_command(game, command, keyed)), begin, "begin it")
    if topic.kind == "rule":
        rule = all_rules()[topic.name]
        title = line((rule.title, "dim" if topic.elsewhere else ""), (f"  {rule.id}", "dim"))
        key = next((key for key in rule.numbers if value_of(game, key) is not ABSENT), "")
        change = partial(act, showing(key)) if key else None
        return Found(title, lambda: list(_rule(game, rule, elsewhere=topic.elsewhere)), change, "change its numbers")
    place, _, name = topic.name.rpartition(".")
    title = line(("= ", "key"), words(name), (f"  {place}", "dim"))
    return Found(title, lambda: list(_table(game, topic.name)), partial(act, showing(topic.name)), "change it")


def _command(game: Game, command: Command, keyed: Sequence[Action]) -> Iterator[Line]:
    yield from (line((command.summary, "strong")), (), line(usage(command)), ())
    yield from (line((f":{example}", "accent")) for example in command.examples)
    if key := next((each.key for each in keyed if each.line == command.verb), ""):
        yield from ((), line(("Key: ", "dim"), (key_name(key), "key")))
    if rule := all_rules().get(command.rule):
        yield from ((), *_rule(game, rule))


def _rule(game: Game, rule: Rule, *, elsewhere: bool = False) -> Iterator[Line]:
    yield line((rule.title, "title"), (f"  {rule.id}", "dim"), ("  another core's" if elsewhere else "", "warn"))
    yield from wording(rule)
    yield from _numbers(game, rule.numbers)
    verbs = [verb for verb in sorted(game.rulebook.commands) if command_for(game, verb).rule == rule.id]
    if verbs:
        yield from ((), line(("Commands: ", "dim"), (", ".join(verbs), "accent")))


def _table(game: Game, key: str) -> Iterator[Line]:
    yield line((key, "title"))
    yield from _numbers(game, [key])
    for rule in rules_with(key)[:3]:
        yield from ((), line((rule.title, "strong"), (f"  {rule.id}", "dim")), *wording(rule))


def _numbers(game: Game, beginnings: Sequence[str]) -> Iterator[Line]:
    """A line for each value, or for each entry where a table has entries."""
    groups = {beginning: numbers_at(game, beginning)[:MOST_NUMBERS] for beginning in beginnings}
    if any(groups.values()):
        yield from ((), line(("In this campaign", "title")))
    for beginning, numbers in groups.items():
        entries: dict[str, Line] = {}
        for key, present, default in numbers:
            name, _, inner = key.removeprefix(f"{beginning}.").partition(".") if key != beginning else (key, "", "")
            before = line(entries[name], (" · ", "dim")) if name in entries else line(name, "  ")
            value = line((present, "warn" if default else "accent"), (f" ({default})" if default else "", "warn"))
            entries[name] = line(before, (f"{inner} " if inner else "", "dim"), value)
        if len(groups) > 1 and numbers and numbers[0].key != beginning:
            yield line((beginning, "dim"))
        yield from entries.values()
