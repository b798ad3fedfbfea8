"""The people whom the party has met."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.strangers import Stranger
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fields, managing, named
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action, Row


def _stranger_line(who: Stranger) -> Line:
    return line(who.name, (f"  {', '.join(who.traits)}", "dim"))


def _stranger_keys(context: ViewContext, who: Stranger) -> list[Action]:
    return [Action("J", "join the party", f"stranger join {named(context, who)}"), *managing(context, who)]


@fills(slots.WORLD.lists, 40)
def people_card(context: ViewContext) -> Iterator[Card]:
    yield Card("people", "People", _people)


def _people(context: ViewContext) -> Iterator[Row]:
    for who in (strangers := context.game.all(Stranger)):
        yield Row(partial(_stranger_line, who), who.id, partial(_stranger_keys, context, who))
    if not strangers:
        yield from empty(context, "Nobody yet.", "@", "makes one up")


@fills(slots.WORLD.details, 40)
def person_card(context: ViewContext) -> Iterator[Card]:
    if who := context.thing(Stranger):
        yield Card("person", who.name, partial(_profile, who=who), detail=True, grows=True)


def _profile(context: ViewContext, who: Stranger) -> Iterator[Row]:
    return fields(context, named(context, who), who, "traits", "look", "need", "notes")


@fills(slots.PLAYERS_BLOCKS, 80)
def strangers_met(context: ViewContext) -> Iterator[list[Line]]:
    if met := [who for who in context.game.all(Stranger) if not who.hidden]:
        yield [line(("Met", "title")), *(line(who.name, (f"  {who.look}", "dim")) for who in met)]
