"""The Fight pane: the round in large letters over the order, and beside them the sides, the turn and the last blows."""

from dataclasses import replace

from gmscreen.rules.common.fights.turns import Fight
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.common.fight.pane import ORDER
from gmscreen.views.common.fight.summary import round_card
from gmscreen.views.common.log.lately import lately_card
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import lists_and_details

THREE_COLUMNS = 160
ROOM_FOR_THE_ROUND = 24
"""From this height the round is shown however long the order is."""


def columns(context: ViewContext) -> list[Column]:
    lists, details, *extras = (list(column.cards) for column in lists_and_details(context, slots.FIGHT))
    beside = details + [card for column in extras for card in column]
    if all(card.name != ORDER for card in lists):
        return [Column(lists, 8), Column(beside, 7)]
    banner = round_card(context, context.game.one(Fight))
    lists.insert(0, replace(banner, optional=context.height < ROOM_FOR_THE_ROUND))
    if context.width < THREE_COLUMNS:
        return [Column(lists, 8), Column(beside, 7)]
    about_selection = [card for card in beside if card.detail]
    if who := context.thing(Person):
        about_selection.append(lately_card(who))
    others = [card for card in beside if not card.detail]
    return [Column(lists, 8), Column(about_selection, 6), Column(others, 6)]
