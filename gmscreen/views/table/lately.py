"""On a tall terminal, the latest rulings about the selected survivor, foe, project or stranger."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Named
from gmscreen.rules.kernel.ruling import Ruling
from gmscreen.rules.kernel.text import mentioned

from ..kit import said
from ..lines import cell, line
from ..rows import BLANK, Row, heading, paragraph
from ..slots import Look, fills

MOST = 6


@fills("party.side", 95, tall=True)
@fills("fight.side", 95, tall=True)
@fills("projects.side", 95, tall=True)
@fills("world.side", 95, tall=True)
def lately(look: Look) -> Iterator[Row]:
    if thing := look.thing(Named):
        rows = [row for ruling in look.game.referee.rulings(MOST, about=thing.id) for row in _told(look, ruling, thing)]
        yield from (BLANK, heading("Lately"), *rows) * bool(rows)


def _told(look: Look, ruling: Ruling, thing: Named) -> Iterator[Row]:
    """Only the sentences that name it."""
    if not ruling.replaced and (parts := [part for part in ruling.parts if thing.id in mentioned(part.text)]):
        spans = line(cell(f"Day {ruling.day}", 7, "dim"), said(look.game, parts[:2]))
        yield from paragraph(spans, look.width, indent=7)
