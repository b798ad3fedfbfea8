"""All the rules of one core, collected from their marks."""

from collections import defaultdict
from collections.abc import Iterable
from inspect import isabstract

from gmscreen.rules.kernel.core import Core
from gmscreen.rules.kernel.records.things import Thing

from .decorators import Command, Function, Listener, Reading, Source
from .rules_files import RulesFile


class Rulebook:
    """Later marks replace earlier ones of the same name, so the core's come last."""

    core: Core

    def __init__(self, marks: Iterable[object]) -> None:
        self.commands: dict[str, list[Command]] = {}
        """By verb: those with a condition, then the plain one."""
        self.listeners: dict[type, list[Listener]] = defaultdict(list)
        self.sources: dict[str, list[Function]] = defaultdict(list)
        """By noun, the functions that say what falls due."""
        self.readings: dict[tuple[str, bool], dict[str, Reading]] = defaultdict(dict)
        """By noun (empty for roots) and whether they write, then by name."""
        self.classes: dict[str, type[Thing]] = {}
        self.tables: list[type[RulesFile]] = []
        for mark in marks:
            self._take(mark)
        for listeners in self.listeners.values():
            listeners.sort(key=lambda listener: listener.order)

    def _take(self, mark: object) -> None:
        match mark:
            case Command(verb=verb, when=None):
                self.commands[verb] = [*(other for other in self.commands.get(verb, []) if other.when), mark]
            case Command(verb=verb):
                self.commands[verb] = [mark, *self.commands.get(verb, [])]
            case Listener():
                self.listeners[mark.event].append(mark)
            case Source():
                self.sources[mark.noun].append(mark.function)
            case Reading():
                self.readings[mark.noun, mark.writes][mark.name] = mark
            case type() if issubclass(mark, Thing) and hasattr(mark, "noun"):
                if not issubclass(mark, other := self.classes.get(mark.noun, Thing)):
                    raise TypeError(f"{mark.__name__} and {other.__name__} are both called {mark.noun}")
                self.classes[mark.noun] = mark
            case type() if issubclass(mark, RulesFile) and hasattr(mark, "file"):
                self.tables.append(mark)
            case type() if issubclass(mark, Core) and not isabstract(mark):
                self.core = mark()
