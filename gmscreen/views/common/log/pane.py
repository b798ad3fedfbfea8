"""The Log pane: every ruling, with its dice, arithmetic and rules."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby

from gmscreen.commands.lookup.reference import all_rules
from gmscreen.rules.common.sessions import Stars
from gmscreen.rules.kernel import Game
from gmscreen.rules.kernel.ruling import Ruling, Step
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import cited, empty
from gmscreen.views.latest_ruling import faces, marked_headline, secrets_among, working, worst_first
from gmscreen.views.lines import Line, cell, joined, line, text_of
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row
from gmscreen.views.story import begun_at

from .filters import Filter, filter_keys

SPARE = 12
"""Rulings read at first beyond those in sight: more than a page of moves."""
MOST_STEPS = 200
MOST_SUMMED_UP = 4


def _keys(context: ViewContext, ruling: Ruling) -> list[Action]:
    return list(context.fill(slots.RULING_KEYS, ruling))


def selected_ruling(context: ViewContext) -> Ruling | None:
    found = context.game.campaign.rulings(1, upto=int(context.selected)) if context.selected.isdecimal() else []
    return found[0] if found else None


@fills(slots.LOG.keys)
def log_keys(context: ViewContext) -> Iterator[Action]:
    yield from filter_keys(context)
    yield Action("a", "note", "note")
    yield Action("A", "public note", "tell")
    yield Action("R", "reroll the newest", "reroll")


def summary(game: Game, ruling: Ruling) -> Line:
    """Its time and its headlines, the worst news first if there are many."""
    time = cell(begun_at(ruling)[1], 6, "dim")
    noises = [part for part in ruling.parts if part.reports("noise")]
    parts = [part for part in ruling.parts if part not in noises[:-1]]  # Only the last says where the noise stands.
    if len(parts) > MOST_SUMMED_UP:
        parts = worst_first(parts)[:MOST_SUMMED_UP]
    secrets = [] if ruling.replaced else secrets_among(game, parts, ruling.number)
    sentences = []
    for part in parts:
        decisive = faces([die for die in part.dice if die.decisive])
        sentences.append(joined([marked_headline(game, part, secrets), decisive], " "))
    spans = joined(sentences, " ") or line(ruling.line)
    if ruling.number in game.one(Stars).rulings:
        spans = line(("★ ", "accent"), spans)
    if ruling.replaced:
        return line(time, (f"(replaced) {text_of(spans)}", "dim"))
    return line(time, spans)


@fills(slots.LOG.lists)
def the_rulings(context: ViewContext) -> Iterator[Card]:
    wanted = Filter.of(context).described(context.game)
    yield Card("rulings", f"Only {wanted}" if wanted else "Log", _rulings, "◆ secret", grows=True)


def _rulings(context: ViewContext) -> Iterator[Row]:
    depth = int(context.options.get("log.depth") or context.height + SPARE)
    only = Filter.of(context)
    rulings = only.rulings(context.game, depth)
    if any(only) and not rulings:
        yield from empty(context, "No ruling is like that.", "C", "shows them all again")
    elif not rulings:
        yield from empty(context, "Nothing has happened yet.", "m", "writes a note")
    older = Action("", "", sets={"log.depth": str(depth * 2)}) if len(rulings) >= depth else None
    for day, of_the_day in groupby(rulings, lambda ruling: begun_at(ruling)[0]):
        yield heading(f"Day {day}")
        for ruling in of_the_day:
            keys = partial(_keys, context, ruling)
            reached = older if ruling is rulings[-1] else None
            yield Row(partial(summary, context.game, ruling), str(ruling.number), keys, reached=reached)


@fills(slots.LOG.details)
def the_ruling(context: ViewContext) -> Iterator[Card]:
    yield Card("ruling", "The ruling", _in_full, detail=True, grows=True)


def _in_full(context: ViewContext) -> Iterator[Row]:
    game, width = context.game, context.width
    if not (ruling := selected_ruling(context)):
        yield from paragraph("Every ruling is kept here, with its dice, its arithmetic and its rules.", width, "dim")
        return
    yield heading("Day {} {}".format(*begun_at(ruling)), f"no. {ruling.number}, by {ruling.who}")
    yield from paragraph(f":{ruling.line}", width, "accent", indent=1)
    yield BLANK
    secrets = secrets_among(game, ruling.parts, ruling.number)
    for part in ruling.parts:
        yield from paragraph(marked_headline(game, part, secrets, "strong"), width, indent=2)
        if arithmetic := working(game, part):
            yield from paragraph(line("  ", arithmetic), width, indent=2)
    if ruling.steps:
        yield from (BLANK, heading("Dice and answers"))
    for step in ruling.steps[:MOST_STEPS]:
        yield from paragraph(_step(step), width, indent=2)
    if len(ruling.steps) > MOST_STEPS:
        yield row((f"and {len(ruling.steps) - MOST_STEPS:,} more", "dim"))
    yield from (BLANK, heading("Rules"))
    for id in cited(ruling.parts):
        rule = all_rules().get(id)
        yield row(f"{rule.title}  " if rule else "", (id, "dim"))


def _step(step: Step) -> Line:
    cause = [each for each in (step.subject, step.purpose) if each]
    if step.source != "screen":
        cause.append(step.source)
    if step.kind == "die":
        value = line(cell(f"d{step.sides}", 5, "dim"), (f" {step.value} ", "die"))
    else:
        value = line((f"{step.kind} ", "dim"), (str(step.value), "strong"))
    return line(value, (f"  {', '.join(cause)}", "dim"))
