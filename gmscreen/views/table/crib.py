"""A pane's own rules, in the room that a tall terminal leaves under its list."""

from collections.abc import Iterator

from gmscreen.commands.parser import command_for
from gmscreen.commands.reference import all_rules
from gmscreen.rules.kernel import Person

from ..rows import Row
from ..slots import TALL, Look, fills
from .citations import rules_in_full

SPARE = 3
"""Lines left free, for a ruling that is longer than usual."""


def crib(look: Look, pane: str, used: int) -> Iterator[Row]:
    """As many whole rules as fit."""
    for id in look.fill(f"{pane}.rules") if look.height >= TALL else ():
        rows = list(rules_in_full(look, [all_rules()[id]]))
        if (used := used + len(rows)) > look.height - SPARE:
            return
        yield from rows


@fills("party.rules")
def of_the_party(look: Look) -> Iterator[str]:
    """Not once play has begun: this is the first pane, and the start would wait for the reference."""
    if not look.game.all(Person):
        yield from dict.fromkeys(command_for(look.game, verb).rule for verb in ("add", "check", "hurt"))


@fills("trust.rules")
def of_trust(look: Look) -> Iterator[str]:
    yield from ("gritty.trust", "gritty.trust-streak", "gritty.sacrifice")


@fills("projects.rules")
def of_projects(look: Look) -> Iterator[str]:
    yield from ("gritty.projects", "gritty.complication", "table.effort")


@fills("fight.rules")
def of_fights(look: Look) -> Iterator[str]:
    yield from ("table.turns", "table.foes", "table.harm")


@fills("stock.rules")
def of_the_stock(look: Look) -> Iterator[str]:
    yield from ("table.stock", "table.teams")


@fills("world.rules")
def of_the_world(look: Look) -> Iterator[str]:
    yield from ("table.random", "table.strangers", "table.shortcuts")


@fills("log.rules")
def of_the_log(look: Look) -> Iterator[str]:
    yield from ("table.notes", "table.undo", "table.secrets", "table.mend")
