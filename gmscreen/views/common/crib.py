"""A pane's own rules, in the room that a tall terminal leaves under its list."""

from collections.abc import Iterator

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.commands.parsing.parser import command_for
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.rows import Row

from .citations import rules_in_full

SPARE = 3
"""Lines left free, for a ruling that is longer than usual."""


def crib(context: ViewContext, pane: slots.Pane, used: int) -> Iterator[Row]:
    """As many whole rules as fit."""
    for id in context.fill(pane.rules) if context.height >= TALL else ():
        rows = list(rules_in_full(context, [all_rules()[id]]))
        if (used := used + len(rows)) > context.height - SPARE:
            return
        yield from rows


@fills(slots.PARTY_RULES)
def of_the_party(context: ViewContext) -> Iterator[str]:
    """Not once play has begun: this is the first pane, and the start would wait for the reference."""
    if not context.game.all(Person):
        yield from dict.fromkeys(command_for(context.game, verb).rule for verb in ("add", "check", "hurt"))


@fills(slots.TRUST_RULES)
def of_trust(context: ViewContext) -> Iterator[str]:
    yield from ("gritty.trust", "gritty.trust-streak", "gritty.sacrifice")


@fills(slots.PROJECTS_RULES)
def of_projects(context: ViewContext) -> Iterator[str]:
    yield from ("gritty.projects", "gritty.complication", "table.effort")


@fills(slots.FIGHT_RULES)
def of_fights(context: ViewContext) -> Iterator[str]:
    yield from ("table.turns", "table.foes", "table.harm")


@fills(slots.STOCK_RULES)
def of_the_stock(context: ViewContext) -> Iterator[str]:
    yield from ("table.stock", "table.teams")


@fills(slots.WORLD_RULES)
def of_the_world(context: ViewContext) -> Iterator[str]:
    yield from ("table.random", "table.strangers", "table.shortcuts")


@fills(slots.LOG_RULES)
def of_the_log(context: ViewContext) -> Iterator[str]:
    yield from ("table.notes", "table.undo", "table.secrets", "table.mend")
