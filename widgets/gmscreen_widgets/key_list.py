"""Every key that works here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gmscreen.commands.parser import command_for, find_verb
from gmscreen.rules.kernel import Game
from gmscreen.views.lines import Line, cell, fitted, joined, line, width_of
from gmscreen.views.rows import Action

from .mode import key_name
from .panes import Panes
from .reader import Reader

LEAST, MOST = 19, 26
"""The width of a key with its name."""
EXPLAINED = 76
"""The width of a key with its name and what it does."""


def key_list(panes: Panes, close: Callable[[str], None]) -> Reader:
    keymap, look, own = panes.keymap, panes.look(), panes.actions()
    taken = {action.key for action in own}
    groups = {
        f"{panes.open.name.capitalize()}, with this selection": own,
        "Every pane": [action for action in panes.everywhere() if action.key not in taken],
        "The screen": keymap.moving() + [action for action in keymap.screen if action.key not in taken],
    }
    listed = {title: [action for action in actions if action.label] for title, actions in groups.items()}
    return Reader(partial(_laid_out, look.game, listed), close, keymap.key_for("help"))


def _laid_out(game: Game, groups: Mapping[str, Sequence[Action]], width: int, height: int) -> list[Line]:
    """Each key says what it does, in as few columns as let them all be in sight. Failing that, it has only its name."""
    for most in (width, EXPLAINED) * (width >= EXPLAINED):
        if len(lines := _lines(groups, partial(_explained, game), most, width)) <= height:
            return lines
    return _lines(groups, _named, MOST, width)


def _lines(groups: Mapping[str, Sequence[Action]], item: Callable[[Action], Line], most: int, width: int) -> list[Line]:
    lines = list[Line]()
    for title, actions in groups.items():
        items = [item(action) for action in actions]
        columns = max(1, width // max([LEAST, *(min(most, width_of(each) + 1) for each in items)]))
        items = [fitted(each, width // columns - 1) for each in items]
        lines += [line((f" {title}", "title"))] * bool(items)
        lines += [joined(items[at : at + columns], " ") for at in range(0, len(items), columns)]
    return lines


def _named(action: Action) -> Line:
    return line(cell(key_name(action.key), 6, "key", right=True), f" {action.label}")


def _explained(game: Game, action: Action) -> Line:
    if not action.line or action.way == "dialog":
        return _named(action)
    command = command_for(game, find_verb(game.rulebook, action.line)[0])
    named = _named(action)
    gap, does = " " * max(1, MOST - width_of(named)), command.summary.partition(". ")[0].removesuffix(".")
    return line(named, gap, (does, "dim"), (f"  :{action.line}", "accent"))
