"""On a tall terminal, the latest rulings about the selected survivor, foe, project or stranger."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Named
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import said
from gmscreen.views.lines import cell, line
from gmscreen.views.rows import BLANK, Row, heading, paragraph

MOST = 6


@fills(slots.PARTY.side, 95, tall=True)
@fills(slots.FIGHT.side, 95, tall=True)
@fills(slots.PROJECTS.side, 95, tall=True)
@fills(slots.WORLD.side, 95, tall=True)
def lately(context: ViewContext) -> Iterator[Row]:
    if thing := context.thing(Named):
        rows = [
            row
            for ruling in context.game.campaign.rulings(MOST, about=thing.id)
            for row in _told(context, ruling, thing)
        ]
        yield from (BLANK, heading("Lately"), *rows) * bool(rows)


def _told(context: ViewContext, ruling: Ruling, thing: Named) -> Iterator[Row]:
    """Only the sentences that name it."""
    if not ruling.replaced and (parts := [part for part in ruling.parts if thing.id in part.mentions()]):
        spans = line(cell(f"Day {ruling.day}", 7, "dim"), said(context.game, parts[:2]))
        yield from paragraph(spans, context.width, indent=7)
