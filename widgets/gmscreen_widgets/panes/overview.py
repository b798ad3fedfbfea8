"""The Overview: everything at once. A narrow terminal keeps what matters most."""

from dataclasses import replace

from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.overview.clock import clock_card, coming_up_card
from gmscreen.views.overview.first_steps import first_steps_card
from gmscreen.views.overview.holdings import projects_card, stock_cards, supplies_card, trust_card
from gmscreen.views.overview.log import log_card
from gmscreen.views.overview.night import meters_card, tonight_card
from gmscreen.views.overview.party import foes_card, party_card
from gmscreen_widgets.cards.arrangement import Column

from .usual import WIDE


def columns(context: ViewContext) -> list[Column]:
    extras = list(context.fill(slots.OVERVIEW.extras))
    now = [foes_card(context), *extras]
    guidance = [] if extras else [first_steps_card()]
    holdings = _if_room(trust_card(), projects_card(), supplies_card())
    night = [meters_card(context), tonight_card(context)]
    if context.width >= WIDE:
        details = context.fill(slots.OVERVIEW.details)
        return [
            Column([party_card(), *context.fill(slots.OVERVIEW.lists), *holdings, *_if_room(*stock_cards(context))]),
            Column([clock_card(context), *night, coming_up_card(), *details, *guidance]),
            Column([*now, log_card()]),
        ]
    return [
        Column([party_card(), *now, *_if_room(coming_up_card()), *holdings[::-1], *guidance]),
        Column([clock_card(context), *_if_room(*night, log_card())]),
    ]


def _if_room(*cards: Card) -> list[Card]:
    return [replace(card, optional=True) for card in cards]
