"""A survivor's card: their health in large figures, what ails them, and as much else as it holds."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.cards import Card, Gauge
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import LABEL
from gmscreen.views.lines import Line, bar, cell, cut, flowed, line, text_of, wrapped
from gmscreen.views.players.numerals import large
from gmscreen.views.rows import Row

from .rows import ailments, carried, gauge_line
from .sheet import brief_facts, facts_that_fit, state_of, title_of

ROOM_FOR_LARGE_FIGURES = 7
ROOM_FOR_HUGE_FIGURES = 20
ROOM_FOR_THE_SHEET = 230
"""In cells. With fewer, the card has a summary instead."""
FIGURES_WIDTH = 7
"""That of two large digits, so that most gauges begin in one column."""
NOTHING_YET = line(("→", "key"), (" opens their sheet.", "dim"))


def survivor_card(context: ViewContext, who: Person) -> Card:
    return Card(who.id, title_of(who), partial(_rows, who=who), state_of(context, who), grows=True, subject=who.id)


def _rows(context: ViewContext, who: Person) -> Iterator[Row]:
    gauges = list(context.fill(slots.VITALS, who))
    lines = _gauges(context, gauges)
    lines += flowed(ailments(context, who), context.width, " · ")
    room = context.height - len(lines)
    if room * context.width < ROOM_FOR_THE_SHEET:
        rest = _summary(context, who)
    else:
        rest = [row.shown() for row in facts_that_fit(_rest_of_the_sheet(context, who, gauges), room)]
    rest = rest or list(wrapped(NOTHING_YET, context.width))
    if len(rest) < room:
        lines.append(())
    lines += rest
    if len(lines) > context.height:
        lines[context.height - 1 :] = [cut(line(lines[context.height - 1], ("…", "dim")), context.width)]
    return map(Row, lines)


def _gauges(context: ViewContext, gauges: list[Gauge]) -> list[Line]:
    health, *others = gauges
    if context.height < ROOM_FOR_LARGE_FIGURES:
        return [_labelled(gauge, context.width, FIGURES_WIDTH + 1) for gauge in gauges]
    label = line((f"{health.label} ", "dim"), (health.text, "strong"))
    if health.in_words:
        whole = bar(health.value, health.most, context.width, health.style)
        return [whole, whole, label, *(_labelled(gauge, context.width, FIGURES_WIDTH + 1) for gauge in others)]
    huge = context.height >= ROOM_FOR_HUGE_FIGURES and context.width >= 6 * FIGURES_WIDTH
    figures = large(str(max(0, health.value)), huge=huge)
    left = max(2 * FIGURES_WIDTH if huge else FIGURES_WIDTH, len(figures[0]))
    room = context.width - left - 2
    thick = bar(health.value, health.most, room, health.style)
    beside = [thick for _ in figures[1:]] + [label]
    lines = [
        line(cell(figure, left, health.style, right=True), "  ", spans)
        for figure, spans in zip(figures, beside, strict=True)
    ]
    return lines + [_labelled(gauge, context.width, left + 2) for gauge in others]


def _labelled(gauge: Gauge, width: int, margin: int) -> Line:
    return line(cell(gauge.label, margin, "dim"), gauge_line(gauge, width - margin))


def _rest_of_the_sheet(context: ViewContext, who: Person, gauges: list[Gauge]) -> list[list[Row]]:
    """Less what the gauges show: `HP`, and with it `Full HP`. The border names the player."""
    shown = (*(gauge.label for gauge in gauges), "Player")
    return [rows for rows in brief_facts(context, who) if not text_of(rows[0].shown())[:LABEL].strip().endswith(shown)]


def _summary(context: ViewContext, who: Person) -> list[Line]:
    """How they fight, what they carry and what they are good at."""
    game = context.game
    talents = ", ".join(game.core.talents(game, who))
    lines = flowed(filter(None, context.fill(slots.FIGHTER_LINE, who)), context.width, " · ")
    for spans in line(carried(context, who)), line((talents, "dim")):
        if spans:
            lines += wrapped(spans, context.width)
    return lines
