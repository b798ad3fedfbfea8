"""The keys that work in every pane."""

from collections.abc import Iterable

from gmscreen.commands.parser import command_for
from gmscreen.views.rows import Action
from gmscreen.views.slots import Look

MOVES = {"k": "up", "j": "down", "shift+tab": "tab"} | {
    key: key for key in ("up", "down", "left", "right", "tab", "pageup", "pagedown", "home", "end")
}
MOVING = [
    Action("0-9", "open a pane"),
    Action("↑↓ jk", "select"),
    Action("←→", "the other column"),
]
SCREEN = [
    Action(":", "command"),
    Action("?", "help"),
    Action("p", "palette", "palette", "dialog"),
    Action("/", "rules", "rules", "dialog"),
    Action(".", "repeat"),
    Action("z", "hide secrets"),
    Action("q", "quit"),
]
_FIRST = ("check", "hurt", "noise", "wait", "undo")


def bound(place: str, actions: Iterable[Action]) -> list[Action]:
    """The actions of a pane, or of `everywhere`, with the keys that they have on this screen."""
    return list(actions)


def everywhere(look: Look) -> list[Action]:
    """The commands that have a key of their own, the commonest first."""
    commands = (command_for(look.game, verb) for verb in look.game.rulebook.commands)
    actions = [Action(each.key, each.verb, each.verb, asks=each.asks) for each in commands if each.key]
    actions.sort(key=lambda action: _FIRST.index(action.label) if action.label in _FIRST else len(_FIRST))
    return bound("everywhere", [*actions[:5], *look.fill("keys"), *actions[5:]])


def screen() -> list[Action]:
    return bound("everywhere", SCREEN)
