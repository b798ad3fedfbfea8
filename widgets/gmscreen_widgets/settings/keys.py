"""The keys that work in every pane, and where the config file moves them."""

from collections.abc import Iterable, Mapping

from gmscreen.commands.parsing.parser import command_for, find_verb
from gmscreen.commands.registry import CORES, rulebook_for
from gmscreen.rules.kernel import Refusal, fold
from gmscreen.rules.kernel.matching import unknown
from gmscreen.rules.kernel.registry.rulebook import Rulebook
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.key_names import key_name
from gmscreen.views.rows import Action

from .config import Config, fault_in_file

CANCEL = ("escape", "ctrl+c")
FORCE = "ctrl+f"
HIDE = "hide secrets"
HIDE_WHILE_TYPING = "ctrl+g"

_MOVES = {key: key for key in ("up", "down", "left", "right", "tab", "shift+tab", "pageup", "pagedown", "home", "end")}
SCREEN = [
    Action(":", "command"),
    Action("?", "help", "help", "dialog"),
    Action("p", "palette", "palette", "dialog"),
    Action("/", "find", "rules", "dialog"),
    Action(".", "repeat"),
    Action("z", HIDE, "curtain", "dialog"),
    Action(",", "theme", "theme", "dialog"),
    Action("ctrl+e", "export", "export", "dialog"),
    Action("q", "quit"),
]
_PANE_KEYS = [Action(pane.key, f"{pane.name} pane", sets={"pane": pane.name}) for pane in slots.TABS]
_YIELDING = ("`", "ctrl+e", "ctrl+p")
"""A config file may take these keys without giving their actions another."""
_LETTER_MOVES = [Action("k", "up"), Action("j", "down")]
_FIRST = ("check", "hurt", "noise", "wait", "undo")
_SECOND = ("roll", "night", "calm", "note")
_CALLED = {"calm": "end scene", "work": "day's work", "draw": "random table", "do": "shortcut"}


class Keymap:
    """The keys of one screen. Without a campaign to look at, they are only those of the screen itself."""

    def __init__(self, config: Config, context: ViewContext | None = None) -> None:
        self.config = config
        self._moved: dict[str, str] = {}
        """The GM's key for each shipped key that every pane has."""
        self._added: list[Action] = []
        """Commands that have a key only from the config file."""
        self.fault = config.fault
        """If the file's keys are refused, the shipped ones hold."""
        try:
            if config.keys:
                self._moved, self._added = _rebound(config.keys, context)
        except Refusal as refusal:
            self.fault = self.fault or fault_in_file(refusal)
        self._pane_keys = self.bound("everywhere", _PANE_KEYS)
        self.screen = [*self.bound("everywhere", SCREEN), *self._pane_keys]
        self._moves = _MOVES | {each.key: each.label for each in self.bound("everywhere", _LETTER_MOVES)}

    def moved(self, place: str) -> Mapping[str, str]:
        """The key that each shipped one has here. One whose key was taken gets the key that this set free."""
        keys = self._moved | self.config.pane_keys.get(place, {})
        came_from = {new: old for old, new in keys.items()}
        for taken in came_from.keys() - keys.keys():
            free = taken
            while free in came_from:
                free = came_from[free]
            keys[taken] = free
        return keys | {each.key: "" for each in self._added if each.key not in keys}

    def bound(self, place: str, actions: Iterable[Action]) -> list[Action]:
        """The actions of a pane, or of `everywhere`, with the keys that they have on this screen."""
        if not (keys := self.moved(place)):
            return list(actions)
        return [each._replace(key=key) for each in actions if (key := keys.get(each.key, each.key))]

    def everywhere(self, context: ViewContext) -> list[Action]:
        """The commands that have a key of their own, the commonest first."""
        return [*self.bound("everywhere", _shipped(context)), *self._added]

    def key_for(self, label: str) -> str:
        """The key of one of the screen's own actions."""
        return next((action.key for action in self.screen if action.label == label), "")

    def key_of_pane(self, pane: slots.Pane) -> str:
        return self.key_for(f"{pane.name} pane")

    def opens_a_pane(self, key: str) -> bool:
        return any(action.key == key for action in self._pane_keys)

    def is_bound(self, key: str) -> bool:
        """Whether the config file gives this key a meaning."""
        bindings = [self.config.keys, *self.config.pane_keys.values()]
        return any(key in each.values() for each in bindings)

    def move(self, key: str) -> str:
        """The way that a key moves the selection, if it does."""
        return self._moves.get(key, "")

    def moving(self) -> list[Action]:
        down, up = (key_name(self._moved.get(key, key)) for key in "jk")
        selecting = Action("↑↓", f"select, {up} {down}")
        return [Action("` 0-9", "open a pane"), selecting, Action("←→", "other column")]


def _rebound(keys: Mapping[str, str], context: ViewContext | None) -> tuple[dict[str, str], list[Action]]:
    shipped = [*(_shipped(context) if context else ()), *SCREEN, *_PANE_KEYS, *_LETTER_MOVES]
    names = {fold(each.label): each for each in shipped}
    names["rules"] = names["find"]  # Config files know the key by either name.
    names |= {fold(each.line): each for each in shipped if each.line and each.way != "dialog"}
    moved, added = {}, []
    for does, key in keys.items():
        if action := names.get(fold(does)):
            moved[action.key] = key
        elif context and _is_command(context.game.rulebook, does):
            added.append(Action(key, does, does))
        elif context and not any(_is_command(rulebook_for(core), does) for core in CORES):
            known = [*(each.label for each in shipped), *context.game.rulebook.commands]
            raise Refusal(f"keys: {unknown(does, known, 'key or command called')}")
    for does, key in keys.items():
        if holder := next((each for each in shipped if each.key == key and key not in moved), None):
            if key in _YIELDING:
                continue
            raise Refusal(f"keys.{does}: {key} is the key for {holder.label}. Give that another key too.")
    return moved, added


def _is_command(rulebook: Rulebook, line: str) -> bool:
    try:
        return bool(find_verb(rulebook, line))
    except Refusal:
        return False


def _shipped(context: ViewContext) -> list[Action]:
    commands = (command_for(context.game, verb) for verb in context.game.rulebook.commands)
    actions = [
        Action(each.key, _CALLED.get(each.verb, each.verb), each.verb, asks=each.asks) for each in commands if each.key
    ]
    order = (*_FIRST, *_SECOND)
    actions.sort(key=lambda action: order.index(action.line) if action.line in order else len(order))
    return sorted([*actions[:5], *context.fill(slots.KEYS), *actions[5:]], key=lambda action: not action.key.isalpha())
