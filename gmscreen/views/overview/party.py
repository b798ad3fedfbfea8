"""The party, and the foes before it."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.fights.turns import Fight
from gmscreen.rules.common.people.party import foes, party
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.pane import roster
from gmscreen.views.common.people.rows import people_rows
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Row

OTHER_CARDS = 12
"""Rows that the party leaves to the cards beneath it, on a tall terminal."""


def party_card() -> Card:
    return Card("party", "Party", _party, opens=slots.PARTY)


def _party(context: ViewContext) -> Iterator[Row]:
    return roster(context, room=max(context.height * 2 // 3, context.height - OTHER_CARDS), in_play_only=True)


def foes_card(context: ViewContext) -> Card:
    fight = context.game.one(Fight)
    acting = context.game.find(Person, fight.turn)
    title = f"Round {fight.round}: {acting.name}" if acting else "Foes"
    in_sight = {None, *(who.place for who in party(context.game))}
    faced = [who for who in foes(context.game) if who.place in in_sight]
    rows = partial(people_rows, people=faced, room=0)
    return Card("foes", title, rows, opens=slots.FIGHT)
