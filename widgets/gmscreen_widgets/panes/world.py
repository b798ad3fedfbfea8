"""The World pane: a list that stays in one place, and the rest of the width for what is selected."""

from dataclasses import replace

from gmscreen.rules.notebook.pages import all_pages
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.notebook.page_cards import page_card, selected_page
from gmscreen_widgets.cards.arrangement import Column

from .merging import at_most
from .usual import WIDE, lists_and_details

NARROWEST_LIST, WIDEST_LIST = 32, 52
SHORT = 22
"""Below this height, each column is one card."""
ROWS_A_CARD = 6


def columns(context: ViewContext) -> list[Column]:
    lists, *others = lists_and_details(context, slots.WORLD)
    parts = 4 if all_pages(context.game) else 3
    list_width = min(WIDEST_LIST, max(NARROWEST_LIST, context.width // parts))
    most = 1 if context.height < SHORT else context.height // ROWS_A_CARD
    first = Column(at_most(context, most, lists.cards, "World" if most == 1 else "More"), width=list_width)
    if page := selected_page(context):
        facts = [card for column in others for card in column.cards]
        return [first, *_with_a_page(context, page_card(context, page), facts, most)]
    return [first, *(Column(at_most(context, most, column.cards)) for column in others)]


def _with_a_page(context: ViewContext, page: Card, facts: list[Card], most: int) -> list[Column]:
    """The page has most of the width. The facts about its subject go beside it, or else under it."""
    facts = [replace(card, grows=card.grows and card.optional) for card in facts]
    needed = [
        replace(card, title="Details") if card.title == page.title else card for card in facts if not card.optional
    ]
    if not needed:
        return [Column([page, *facts])]
    if context.width >= WIDE:
        optional = [card for card in facts if card.optional]
        return [Column([page], 3), Column(at_most(context, most, needed + optional), 2)]
    first, *others = at_most(context, min(most, 2), [page, *needed])
    return [Column([replace(first, note=page.note), *others])]
