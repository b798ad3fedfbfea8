"""The palette, the rules search and the list of keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gmscreen.commands.parser import command_for, usage
from gmscreen.commands.reference import Rule, look_up
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.kernel.marks import Command
from gmscreen.views.lines import Line, cell, fitted, joined, line
from gmscreen.views.rows import Action

from .finder import Finder, Found
from .mode import Mode, key_line, key_name


def command_details(command: Command) -> list[Line]:
    key = line(("Key: ", "dim"), (key_name(command.key), "key")) if command.key else ()
    examples = [line((f":{example}", "accent")) for example in command.examples]
    return [line((command.summary, "strong")), (), line(usage(command)), (), *examples, (), key]


def palette(game: Game, begin: Callable[[Action], None]) -> Finder:
    commands = [command_for(game, verb) for verb in sorted(game.rulebook.commands)]

    def search(query: str) -> list[Found]:
        words = query.lower().split()
        found = [each for each in commands if all(word in f"{each.verb} {each.summary.lower()}" for word in words)]
        found.sort(key=lambda each: (not each.verb.startswith(query.lower()), query.lower() not in each.verb))
        return [
            Found(
                line(each.verb, (f"  {each.summary}", "dim")),
                partial(command_details, each),
                partial(begin, Action("", "", each.verb, "form")),
            )
            for each in found
        ]

    return Finder("Command:", search, does="begin it")


def rules_search(query: str = "") -> Finder:
    def details(rule: Rule) -> list[Line]:
        ruling = line(("Our ruling: ", "warn"), rule.ruling) if rule.ruling else ()
        return [line((rule.title, "title"), (f"  {rule.id}", "dim")), line(rule.text), (), ruling]

    def search(words: str) -> list[Found]:
        try:
            return [Found(line(rule.title, (f"  {rule.id}", "dim")), partial(details, rule)) for rule in look_up(words)]
        except Refusal:
            return []

    return Finder("Rules:", search, query)


class KeyList(Mode):
    """Every key that works here. Pressing one of them closes the list and does it."""

    def __init__(self, groups: Mapping[str, Sequence[Action]], close: Callable[[str], None]) -> None:
        self.groups, self.close, self.scroll = groups, close, 0

    def key(self, key: str) -> None:
        if key in ("up", "down", "pageup", "pagedown"):
            self.scroll = max(0, self.scroll + (4 if key.endswith("down") else -4))
        else:
            self.close("" if key == "?" else key)

    def body(self, width: int, height: int) -> list[Line]:
        columns, lines = max(1, width // 26), list[Line]()
        for title, actions in self.groups.items():
            keys = [line(cell(key_name(a.key), 5, "key", right=True), f" {a.label}") for a in actions if a.label]
            keys = [fitted(key, width // columns - 1) for key in keys]
            lines += [line((f" {title}", "title"))] * bool(keys)
            lines += [joined(keys[at : at + columns], " ") for at in range(0, len(keys), columns)]
        self.scroll = min(self.scroll, max(0, len(lines) - height))
        return lines[self.scroll :]

    def foot(self, width: int) -> list[Line]:
        return [key_line([("↑↓", "scroll"), ("escape", "close"), ("any key", "does what it says")], width)]
