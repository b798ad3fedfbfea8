"""Handouts, on the players' screens."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Person
from gmscreen.rules.notebook.handouts import handouts_up
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import HANDOUTS, ShownHandout


@fills(HANDOUTS)
def handouts(context: ViewContext, seat: Person | None) -> Iterator[ShownHandout]:
    shown = set()
    for each in handouts_up(context.game):
        is_theirs = each.to is None or (seat is not None and each.to == seat.id)
        if is_theirs and each.page not in shown:
            shown.add(each.page)
            yield ShownHandout(each.title, context.game.campaign.texts.read(each.text_key))
