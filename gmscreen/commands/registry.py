"""One rulebook per core: every module of the shared rules, of that core, and the commands about commands."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from gmscreen.commands.parsing.names import CROWDS
from gmscreen.commands.parsing.signature import UNIVERSAL, parameters
from gmscreen.rules.kernel import Singleton
from gmscreen.rules.kernel.registry.decorators import registrations_in
from gmscreen.rules.kernel.registry.rulebook import Rulebook

SHARED = ("common", "night", "gritty", "skirmish", "notebook")
CORES = {
    "d6": "gritty house rules on 2d6",
    "d10": "d10 survival, with hunger, fear and Fate",
    "d20": "the d20 run: one night, one goal, one clock",
    "siege": "Zombie Siege: hold out for twelve days",
}


def registrations_under(packages: Iterable[str]) -> Iterator[object]:
    """What the decorators registered in every module of these packages, and of those within them."""
    for package in packages:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            yield from registrations_in(import_module(module.name))


@cache
def rulebook_for(core: str) -> Rulebook:
    shared = [f"gmscreen.rules.{area}" for area in ("kernel", *SHARED)]
    return Rulebook(registrations_under([*shared, "gmscreen.commands.general", f"gmscreen.rules.{core}"]))


def roots(rulebook: Rulebook) -> list[str]:
    singles = [noun for noun, kind in rulebook.classes.items() if issubclass(kind, Singleton) and kind.rooted]
    return list(dict.fromkeys([*rulebook.path_functions["", False], *singles]))


@cache
def reserved_words(rulebook: Rulebook) -> frozenset[str]:
    commands = [command for variants in rulebook.commands.values() for command in variants]
    every = [*UNIVERSAL, *(each for command in commands for each in parameters(command.function))]
    flags = (each.name for each in every if each.style == "flag")
    return frozenset([*CROWDS, *roots(rulebook), *flags]) - {"house"}  # No house key is also a field of a sheet.
