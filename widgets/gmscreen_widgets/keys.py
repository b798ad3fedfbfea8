"""The keys that work in every pane, and where the config file moves them."""

from collections.abc import Iterable, Mapping

from gmscreen.commands.parser import command_for, find_verb
from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel import Refusal, fold
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.rulebook import Rulebook
from gmscreen.views.rows import Action
from gmscreen.views.slots import Look

from .config import config
from .mode import key_name

MOVES = {"k": "up", "j": "down", "shift+tab": "tab"} | {
    key: key for key in ("up", "down", "left", "right", "tab", "pageup", "pagedown", "home", "end")
}
SCREEN = [
    Action(":", "command"),
    Action("?", "help"),
    Action("p", "palette", "palette", "dialog"),
    Action("/", "rules", "rules", "dialog"),
    Action(".", "repeat"),
    Action("z", "hide secrets"),
    Action(",", "theme", "theme", "dialog"),
    Action("q", "quit"),
]
_LETTER_MOVES = [Action("k", "up"), Action("j", "down")]
_FIRST = ("check", "hurt", "noise", "wait", "undo")
_SECOND = ("roll", "night", "calm", "note")
_CALLED = {"calm": "end scene", "work": "day's work", "draw": "random table", "do": "shortcut"}

_moved: dict[str, str] = {}
"""The GM's key for each shipped key that every pane has."""
_added: list[Action] = []
"""Commands that have a key only from the config file."""


def rebind(look: Look) -> None:
    """Take up the config file's keys. If they are refused, the shipped ones hold."""
    _moved.clear()
    _added.clear()
    if not config.keys:
        return
    shipped = [*_shipped(look), *SCREEN, *_LETTER_MOVES]
    names = {fold(name): each for each in shipped for name in (each.label, each.line * (each.way != "dialog")) if name}
    moved, added = {}, []
    for does, key in config.keys.items():
        if action := names.get(fold(does)):
            moved[action.key] = key
        elif _is_command(look.game.rulebook, does):
            added.append(Action(key, does, does))
        elif not any(_is_command(rulebook_for(core), does) for core in CORES):
            known = [*(each.label for each in shipped), *look.game.rulebook.commands]
            raise Refusal(f"keys: {unknown(does, known, 'key or command called')}")
    for does, key in config.keys.items():
        if holder := next((each for each in shipped if each.key == key and key not in moved), None):
            raise Refusal(f"keys.{does}: {key} is the key for {holder.label}. Give that another key too.")
    _moved.update(moved)
    _added.extend(added)


def _is_command(rulebook: Rulebook, line: str) -> bool:
    try:
        return bool(find_verb(rulebook, line))
    except Refusal:
        return False


def moved(place: str) -> Mapping[str, str]:
    """The key that each shipped one has here. One whose key was taken gets the key that this set free."""
    if not (config.keys or config.pane_keys):
        return {}
    keys = _moved | config.pane_keys.get(place, {})
    came_from = {new: old for old, new in keys.items()}
    for taken in came_from.keys() - keys.keys():
        free = taken
        while free in came_from:
            free = came_from[free]
        keys[taken] = free
    return keys | {each.key: "" for each in _added if each.key not in keys}


def bound(place: str, actions: Iterable[Action]) -> list[Action]:
    """The actions of a pane, or of `everywhere`, with the keys that they have on this screen."""
    if not (keys := moved(place)):
        return list(actions)
    return [each._replace(key=key) for each in actions if (key := keys.get(each.key, each.key))]


def _shipped(look: Look) -> list[Action]:
    commands = (command_for(look.game, verb) for verb in look.game.rulebook.commands)
    actions = [
        Action(each.key, _CALLED.get(each.verb, each.verb), each.verb, asks=each.asks) for each in commands if each.key
    ]
    order = (*_FIRST, *_SECOND)
    actions.sort(key=lambda action: order.index(action.line) if action.line in order else len(order))
    return sorted([*actions[:5], *look.fill("keys"), *actions[5:]], key=lambda action: not action.key.isalpha())


def everywhere(look: Look) -> list[Action]:
    """The commands that have a key of their own, the commonest first."""
    return [*bound("everywhere", _shipped(look)), *_added]


def screen() -> list[Action]:
    return bound("everywhere", SCREEN)


def move(key: str) -> str:
    """The way that a key moves the selection, if it does."""
    letters = {each.key: each.label for each in bound("everywhere", _LETTER_MOVES)}
    return letters.get(key, MOVES.get(key, "") if len(key) > 1 else "")


def moving() -> list[Action]:
    down, up = (key_name(_moved.get(key, key)) for key in "jk")
    return [Action("0-9", "open a pane"), Action("↑↓", f"select, or {up} {down}"), Action("←→", "the other column")]
