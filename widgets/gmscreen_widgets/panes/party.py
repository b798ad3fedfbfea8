"""The Party pane: the list, and beside it every survivor's card where they fit, or else the selected one's sheet."""

from math import ceil

from gmscreen.rules.common.people.party import party
from gmscreen.rules.kernel import Named, Person
from gmscreen.views import slots
from gmscreen.views.common.log.lately import lately_card
from gmscreen.views.common.people.sheet import SHEET
from gmscreen.views.common.people.survivor_card import survivor_card
from gmscreen.views.context import ViewContext
from gmscreen_widgets.cards.arrangement import Column

from .usual import WIDE, lists_and_details

LIST_WIDTH = 42
CARD_WIDTH, CARD_HEIGHT = 38, 7
WIDEST_CARD = 80
BEST_SHAPE = 3
"""A card's width over its height, in cells."""


def columns(context: ViewContext) -> list[Column]:
    lists, details, *third = (list(column.cards) for column in lists_and_details(context, slots.PARTY))
    extras = [card for column in third for card in column]
    lately = []
    if thing := context.thing(Named):
        lately.append(lately_card(thing))
    if context.width < WIDE:
        return [Column(lists + lately, 9), Column(details, 11)]
    people = party(context.game)
    across = _cards_across(context, len(people))
    if not across:
        return [Column(lists), Column(details + extras + lately)]
    width = max(LIST_WIDTH, context.width // 4)
    if not context.skimmed or _is_out_of_the_grid(context):
        return [Column(lists + extras + lately, width=width), Column(details)]
    others = [card for card in details if card.name != SHEET]
    cards = [survivor_card(context, who) for who in people]
    grid = [Column(cards[first::across]) for first in range(across)]
    return [Column(lists + others + extras + lately, width=width), *grid]


def _is_out_of_the_grid(context: ViewContext) -> bool:
    """Whether the selection is someone who has no card: an NPC, or a survivor out of play."""
    who = context.thing(Person)
    return who is not None and (who.paused or not who.in_party)


def _cards_across(context: ViewContext, count: int) -> int:
    """How many columns the survivors' cards take, or 0 if they do not fit. One survivor has the whole sheet instead."""
    room = context.width - max(LIST_WIDTH, context.width // 4)
    most_across = room // CARD_WIDTH
    most_down = context.height // CARD_HEIGHT
    if count < 2 or count > most_across * most_down:
        return 0
    fewest_across = max(ceil(count / most_down), ceil(room / WIDEST_CARD))

    def faults(across: int) -> tuple[int, float]:
        """Gaps in the grid count first, and then the cards' shape."""
        down = ceil(count / across)
        shape = (room / across) / (context.height / down)
        return across * down - count, abs(shape - BEST_SHAPE)

    return min(range(min(fewest_across, most_across), most_across + 1), key=faults)
