"""The status bar."""

from dataclasses import replace

from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import HOUR, Game, span
from gmscreen.rules.kernel.text import clean
from gmscreen.views import slots

from .context import ViewContext
from .lines import Line, Style, cut, flowed, line, width_of

LONGEST_TITLE = 24
ROOMY = 100


def daylight(game: Game) -> tuple[str, Style]:
    """How long until dark or, by night, until dawn."""
    left = curfew_at(game) - game.now
    if left <= 0:
        return f"Dawn in {span(game.clock.dawn_at - game.now)}", "accent"
    if left <= HOUR:
        return f"Dark in {span(left)}", "bad"
    if left <= 3 * HOUR:
        return f"Dark in {span(left)}", "warn"
    return f"Dark in {span(left)}", ""


def status_line(context: ViewContext, title: str, width: int) -> Line:
    """The last figures give way. The campaign's name is there only in room that they leave."""
    game, context = context.game, replace(context, width=width)
    gap = "   " if width >= ROOMY else "  "
    figures = [line((game.clock.stamp(game.now), "strong")), line(daylight(game)), *context.fill(slots.STATUS)]
    shown = flowed(filter(None, figures), width - 2, gap)[0]
    name = cut(line((clean(title), "dim")), LONGEST_TITLE)
    spare = width - 2 - width_of(shown) - width_of(name)
    if spare < len(gap):
        return line(" ", shown)
    return line(" ", shown, " " * spare, name)
