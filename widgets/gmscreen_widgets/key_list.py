"""Every key that works here."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from gmscreen.commands.parsing.parser import command_for, find_verb
from gmscreen.rules.kernel import Game
from gmscreen.views.lines import Line, cell, fitted, flowed, line, width_of, wrapped
from gmscreen.views.rows import Action

from .mode import key_name
from .panes import Panes
from .reader import Reader

CELL, NAMED = 20, 26
"""The width of most keys with their names, and of nearly all."""


def key_list(panes: Panes, close: Callable[[str], None]) -> Reader:
    keymap, context, own = panes.keymap, panes.context(), panes.actions()
    taken = {action.key for action in own}
    groups = {
        f"{panes.open.name.capitalize()}, with this selection": own,
        "Every pane": [action for action in panes.everywhere() if action.key not in taken],
        "The screen": keymap.moving() + [action for action in keymap.screen if action.key not in taken],
    }
    listed = {title: [action for action in actions if action.label] for title, actions in groups.items()}
    return Reader(partial(_laid_out, context.game, listed), close, keymap.key_for("help"))


def _laid_out(game: Game, groups: Mapping[str, Sequence[Action]], width: int, height: int) -> list[Line]:
    """As many groups say what their keys do as leave every key in sight. In the others, a key has only its name."""
    for explained in reversed(range(len(groups))):
        lines = list[Line]()
        for place, (title, actions) in enumerate(groups.items()):
            lines += [line((f" {title}", "title"))] * bool(actions)
            if place < explained:
                lines += (each for action in actions for each in wrapped(_explained(game, action), width - 1, NAMED))
            else:
                lines += flowed((_in_cells(width // max(1, width // CELL), action) for action in actions), width, "")
        if len(lines) <= height:
            break
    return lines


def _in_cells(each: int, action: Action) -> Line:
    """As many cells of the grid as it needs."""
    return fitted(named := _named(action), -(-width_of(named) // each) * each)


def _named(action: Action) -> Line:
    return line(cell(key_name(action.key), 6, "key", right=True), f" {action.label}")


def _explained(game: Game, action: Action) -> Line:
    if not action.line or action.way == "dialog":
        return _named(action)
    command = command_for(game, find_verb(game.rulebook, action.line)[0])
    named = _named(action)
    gap, does = " " * max(1, NAMED - width_of(named)), command.summary.partition(". ")[0].removesuffix(".")
    return line(named, gap, (does, "dim"), (f"  :{action.line}", "accent"))
