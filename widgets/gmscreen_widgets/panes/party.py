"""The Party pane: the list, and beside it every survivor's card where they fit, or else the selected one's sheet."""

from gmscreen.rules.common.people.party import party
from gmscreen.views import slots
from gmscreen.views.common.sheet import survivor_card
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import WIDE, lists_and_details

LIST_WIDTH = 42
CARD_WIDTH, CARD_HEIGHT = 38, 10


def columns(context: ViewContext) -> list[Column]:
    if context.width < WIDE:
        return lists_and_details(context, slots.PARTY, (9, 11, 0))
    lists = Column(context.fill(slots.PARTY.lists), width=LIST_WIDTH)
    people = party(context.game)
    across = min(len(people), (context.width - LIST_WIDTH) // CARD_WIDTH)
    all_fit = 1 < len(people) <= across * (context.height // CARD_HEIGHT)
    if all_fit and context.skimmed and any(who.id == context.selected for who in people):
        down = -(-len(people) // across)
        across = -(-len(people) // down)
        return [lists, *(Column(map(survivor_card, people[first::across])) for first in range(across))]
    details, extras = context.fill(slots.PARTY.details), list(context.fill(slots.PARTY.extras))
    if not extras:
        return [lists, Column(details)]
    return [lists, Column(details, 3), Column(extras, 2)]
