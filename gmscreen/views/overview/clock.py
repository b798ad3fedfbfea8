"""The time of day, and what is coming."""

from collections.abc import Iterator

from gmscreen.rules.common.time.run import Run
from gmscreen.rules.common.time.timers import Segments
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import pending, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.clock.day_line import day_line
from gmscreen.views.common.clock.pane import due_row, large_clock, round_timers, segments_row
from gmscreen.views.common.clock.run import run_in_brief
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import line, width_of
from gmscreen.views.players.numerals import large
from gmscreen.views.rows import Row
from gmscreen.views.status import daylight

MOST_COMING = 8
VERY_TALL = 42
"""From this height of the column, the clock takes a third of it."""


def clock_card(context: ViewContext) -> Card:
    return Card("clock", f"Day {context.game.day}", big_clock, opens=slots.CLOCK)


def big_clock(context: ViewContext) -> Iterator[Row]:
    if context.height >= VERY_TALL:
        yield from large_clock(context, context.height // 3)
        return
    game = context.game
    digits = large(game.clock.time_of(game.now), huge=False)
    text, style = daylight(game)
    room = context.width - width_of(line(digits[0])) - 2
    dawn = f"dawn in {span(game.clock.dawn_at - game.now)}" if curfew_at(game) > game.now else ""
    beside = [line((text, style or "strong")), line((dawn, "dim")), day_line(game, max(2, room))]
    for row, note in zip(digits, beside, strict=True):
        yield Row(line((row, style or "strong"), "  ", note))


def coming_up_card() -> Card:
    return Card("coming up", "Coming up", _coming_up, opens=slots.CLOCK)


def _coming_up(context: ViewContext) -> Iterator[Row]:
    game = context.game
    yield from run_in_brief(context)
    yield from round_timers(context)
    told_elsewhere = (game.clock.id, game.one(Run).id)
    dues = [(due, thing) for due, thing in pending(game) if thing.id not in told_elsewhere]
    for due, thing in dues[:MOST_COMING]:
        yield due_row(context, due, thing, with_time=False)
    for clock in game.all(Segments):
        yield segments_row(context, clock)
