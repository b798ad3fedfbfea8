"""All the rules of one core, collected from their registrations."""

from collections import defaultdict
from collections.abc import Iterable
from inspect import isabstract

from gmscreen.rules.kernel.core import Core
from gmscreen.rules.kernel.records.things import Thing

from .decorators import Command, DueSource, Function, Listener, PathFunction
from .rules_files import RulesFile


class Rulebook:
    """Later registrations replace earlier ones of the same name, so the core's come last."""

    core: Core

    def __init__(self, registrations: Iterable[object]) -> None:
        self.commands: dict[str, list[Command]] = {}
        """By verb: those with a condition, then the plain one."""
        self.listeners: dict[type, list[Listener]] = defaultdict(list)
        self.due_sources: dict[str, list[Function]] = defaultdict(list)
        """By noun, the functions that say what falls due."""
        self.path_functions: dict[tuple[str, bool], dict[str, PathFunction]] = defaultdict(dict)
        """By noun (empty for roots) and whether they write, then by name."""
        self.classes: dict[str, type[Thing]] = {}
        self.rules_files: list[type[RulesFile]] = []
        for entry in registrations:
            self._register(entry)
        for listeners in self.listeners.values():
            listeners.sort(key=lambda listener: listener.order)

    def _register(self, entry: object) -> None:
        match entry:
            case Command(verb=verb, when=None):
                conditional = [other for other in self.commands.get(verb, []) if other.when]
                self.commands[verb] = [*conditional, entry]
            case Command(verb=verb):
                self.commands[verb] = [entry, *self.commands.get(verb, [])]
            case Listener():
                self.listeners[entry.signal].append(entry)
            case DueSource():
                self.due_sources[entry.noun].append(entry.function)
            case PathFunction():
                self.path_functions[entry.noun, entry.writes][entry.name] = entry
            case type() if issubclass(entry, Thing) and hasattr(entry, "noun"):
                other = self.classes.get(entry.noun, Thing)
                if not issubclass(entry, other):
                    raise TypeError(f"{entry.__name__} and {other.__name__} are both called {entry.noun}")
                self.classes[entry.noun] = entry
            case type() if issubclass(entry, RulesFile) and hasattr(entry, "file"):
                self.rules_files.append(entry)
            case type() if issubclass(entry, Core) and not isabstract(entry):
                self.core = entry()
