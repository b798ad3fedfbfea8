"""The latest rulings."""

from collections.abc import Iterator

from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.log.pane import summary
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import empty
from gmscreen.views.lines import cut, line, wrapped
from gmscreen.views.rows import BLANK, Row

MOST_LINES = 2
ROOMY = 24
"""From this height, rulings have a gap between them."""
MARGIN = 6


def log_card() -> Card:
    return Card("log", "Log", _latest, "◆ secret", grows=True, least_rows=2, opens=slots.LOG)


def _latest(context: ViewContext) -> Iterator[Row]:
    """As many as fit, so that the card never scrolls."""
    rulings = context.game.campaign.rulings(context.height)
    if not rulings:
        yield from empty(context, "Nothing has happened yet.", "m", "writes a note")
    left = context.height
    for ruling in rulings:
        lines = list(wrapped(summary(context.game, ruling), context.width, MARGIN))
        most = min(MOST_LINES, left)
        if len(lines) > most:
            lines[most - 1 :] = [cut(line(lines[most - 1], ("…", "dim")), context.width)]
        yield Row(lines[0], str(ruling.number))
        yield from map(Row, lines[1:])
        left -= len(lines)
        if left > 1 and context.height >= ROOMY:
            yield BLANK
            left -= 1
        if not left:
            return
