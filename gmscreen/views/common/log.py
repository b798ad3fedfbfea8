"""The Log pane: every ruling, with its dice, arithmetic and rules."""

from collections.abc import Iterator
from functools import partial

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.rules.kernel.ruling import Ruling, Step
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import cited, empty, fact, guide, said
from gmscreen.views.lines import Line, Span, cell, fitted, line, text_of, wrapped
from gmscreen.views.players.rulings import public_parts
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row
from gmscreen.views.story import begun_at

from .citations import rules_in_full
from .log_filter import Filter, filter_keys

SPARE = 12
"""Rulings read at first beyond those in sight: more than a page of moves."""
MOST_STEPS = 200
SIDEBAR_LINES = 3


def _summary(context: ViewContext, ruling: Ruling) -> Line:
    spans = line(said(context.game, ruling.parts[:4]) or ruling.line, (" …" * (len(ruling.parts) > 4), "dim"))
    if ruling.replaced:
        spans = line((f"(replaced) {text_of(spans)}", "dim"))
    return line(cell(begun_at(ruling)[1], 6, "dim"), spans)


def _listed(context: ViewContext, ruling: Ruling) -> Line:
    """Marked if the players saw none of it."""
    time, *rest = _summary(context, ruling)
    return line(time, ("" if public_parts(context.game, ruling) else "● ", "dim"), tuple(rest))


@fills(slots.LOG_MAIN)
def the_rulings(context: ViewContext) -> Iterator[Row]:
    depth = int(context.options.get("log.depth") or context.height + SPARE)
    only = Filter.of(context)
    rulings, day = only.rulings(context.game, depth), None
    if wanted := only.described(context.game):
        yield from paragraph(
            line(("Only ", "dim"), (wanted, "accent"), "  ", ("C", "key"), (" all", "dim")), context.width
        )
    if wanted and not rulings:
        yield from empty(context, "No ruling is like that.", "C", "shows them all again")
    elif not rulings:
        yield from empty(context, "Nothing has happened yet.", "m", "writes a note")
    older = Action("", "", sets={"log.depth": str(depth * 2)}) if len(rulings) >= depth else None
    for ruling in rulings:
        if (begun := begun_at(ruling)[0]) != day:
            yield heading(f"Day {(day := begun)}")
        keys = partial(_keys, context, ruling)
        reached = older if ruling is rulings[-1] else None
        yield Row(partial(_listed, context, ruling), str(ruling.number), keys, reached=reached)


def _keys(context: ViewContext, ruling: Ruling) -> list[Action]:
    return list(context.fill(slots.RULING_KEYS, ruling))


def selected_ruling(context: ViewContext) -> Ruling | None:
    found = context.game.campaign.rulings(1, upto=int(context.selected)) if context.selected.isdecimal() else []
    return found[0] if found else None


def _step(step: Step) -> Line:
    what = f"d{step.sides}" if step.kind == "die" else step.kind
    cause = ", ".join(filter(None, [step.subject, step.purpose, step.source * (step.source != "screen")]))
    return line((f"{what} ", "dim"), (str(step.value), "strong"), (f"  {cause}", "dim"))


@fills(slots.LOG_SIDE)
def the_ruling(context: ViewContext) -> Iterator[Row]:
    if not (ruling := selected_ruling(context)):
        yield from guide(context, "The log", "Every ruling is kept here, with its dice, its arithmetic and its rules.")
        return
    yield heading("Day {} {}".format(*begun_at(ruling)), f"no. {ruling.number}, by {ruling.who}")
    yield from paragraph(f":{ruling.line}", context.width, "accent", indent=1)
    public = set(public_parts(context.game, ruling))
    for part in ruling.parts:
        mark: Span = ("○ " if part in public else "● ", "dim")
        yield from paragraph(line(mark, said(context.game, [part])), context.width, indent=2)
    yield BLANK
    for step in ruling.steps[:MOST_STEPS]:
        yield from paragraph(_step(step), context.width, indent=2)
    if len(ruling.steps) > MOST_STEPS:
        yield row((f"and {len(ruling.steps) - MOST_STEPS:,} more", "dim"))
    yield from fact(context, "Rules", ", ".join(cited(ruling.parts)))
    yield row(("○ players see it   ● secret", "dim"))
    if context.height >= TALL:
        yield from rules_in_full(context, [all_rules()[id] for id in cited(ruling.parts) if id in all_rules()])


@fills(slots.LOG_KEYS)
def log_keys(context: ViewContext) -> Iterator[Action]:
    yield from filter_keys(context)
    yield Action("a", "note", "note")
    yield Action("A", "public note", "note public")
    yield Action("R", "reroll the newest", "reroll")


@fills(slots.LOG_ASIDE)
def log_at_the_side(context: ViewContext) -> Iterator[Row]:
    yield heading("Log")
    for ruling in context.game.campaign.rulings(context.height // 2):
        lines = list(wrapped(_summary(context, ruling), context.width, 6))
        if len(lines) > SIDEBAR_LINES:
            lines[SIDEBAR_LINES - 1 :] = [fitted(line(lines[SIDEBAR_LINES - 1], ("…", "dim")), context.width)]
        yield from map(Row, lines)
