"""The Log pane: every ruling, with its dice, arithmetic and rules."""

from collections.abc import Iterator
from functools import partial

from gmscreen.commands.reference import all_rules
from gmscreen.rules.kernel.ruling import Ruling, Step

from ..kit import cited, empty, fact, guide, said
from ..lines import Line, Span, cell, fitted, line, text_of, wrapped
from ..players.rulings import public_parts
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import TALL, Look, fills
from ..story import begun_at
from .citations import rules_in_full
from .log_filter import Filter, filter_keys

SPARE = 12
"""Rulings read at first beyond those in sight: more than a page of moves."""
MOST_STEPS = 200
SIDEBAR_LINES = 3


def _summary(look: Look, ruling: Ruling) -> Line:
    spans = line(said(look.game, ruling.parts[:4]) or ruling.line, (" …" * (len(ruling.parts) > 4), "dim"))
    if ruling.replaced:
        spans = line((f"(replaced) {text_of(spans)}", "dim"))
    return line(cell(begun_at(ruling)[1], 6, "dim"), spans)


def _listed(look: Look, ruling: Ruling) -> Line:
    """Marked if the players saw none of it."""
    time, *rest = _summary(look, ruling)
    return line(time, ("" if public_parts(look.game, ruling) else "● ", "dim"), tuple(rest))


@fills("log.main")
def the_rulings(look: Look) -> Iterator[Row]:
    depth = int(look.options.get("log.depth") or look.height + SPARE)
    only = Filter.of(look)
    rulings, day = only.rulings(look.game, depth), None
    if wanted := only.described(look.game):
        yield from paragraph(
            line(("Only ", "dim"), (wanted, "accent"), "  ", ("C", "key"), (" all", "dim")), look.width
        )
    if wanted and not rulings:
        yield from empty(look, "No ruling is like that.", "C", "shows them all again")
    elif not rulings:
        yield from empty(look, "Nothing has happened yet.", "m", "writes a note")
    older = Action("", "", sets={"log.depth": str(depth * 2)}) if len(rulings) >= depth else None
    for ruling in rulings:
        if (begun := begun_at(ruling)[0]) != day:
            yield heading(f"Day {(day := begun)}")
        keys = partial(_keys, look, ruling)
        reached = older if ruling is rulings[-1] else None
        yield Row(partial(_listed, look, ruling), str(ruling.number), keys, reached=reached)


def _keys(look: Look, ruling: Ruling) -> list[Action]:
    return list(look.fill("ruling.keys", ruling))


def selected_ruling(look: Look) -> Ruling | None:
    found = look.game.referee.rulings(1, upto=int(look.selected)) if look.selected.isdecimal() else []
    return found[0] if found else None


def _step(step: Step) -> Line:
    what = f"d{step.sides}" if step.kind == "die" else step.kind
    cause = ", ".join(filter(None, [step.subject, step.purpose, step.source * (step.source != "screen")]))
    return line((f"{what} ", "dim"), (str(step.value), "strong"), (f"  {cause}", "dim"))


@fills("log.side")
def the_ruling(look: Look) -> Iterator[Row]:
    if not (ruling := selected_ruling(look)):
        yield from guide(look, "The log", "Every ruling is kept here, with its dice, its arithmetic and its rules.")
        return
    yield heading("Day {} {}".format(*begun_at(ruling)), f"no. {ruling.number}, by {ruling.who}")
    yield from paragraph(f":{ruling.line}", look.width, "accent", indent=1)
    public = set(public_parts(look.game, ruling))
    for part in ruling.parts:
        mark: Span = ("○ " if part in public else "● ", "dim")
        yield from paragraph(line(mark, said(look.game, [part])), look.width, indent=2)
    yield BLANK
    for step in ruling.steps[:MOST_STEPS]:
        yield from paragraph(_step(step), look.width, indent=2)
    if len(ruling.steps) > MOST_STEPS:
        yield row((f"and {len(ruling.steps) - MOST_STEPS:,} more", "dim"))
    yield from fact(look, "Rules", ", ".join(cited(ruling.parts)))
    yield row(("○ players see it   ● secret", "dim"))
    if look.height >= TALL:
        yield from rules_in_full(look, [all_rules()[id] for id in cited(ruling.parts) if id in all_rules()])


@fills("log.keys")
def log_keys(look: Look) -> Iterator[Action]:
    yield from filter_keys(look)
    yield Action("a", "note", "note")
    yield Action("A", "public note", "note public")
    yield Action("R", "reroll the newest", "reroll")


@fills("log.aside")
def log_at_the_side(look: Look) -> Iterator[Row]:
    yield heading("Log")
    for ruling in look.game.referee.rulings(look.height // 2):
        lines = list(wrapped(_summary(look, ruling), look.width, 6))
        if len(lines) > SIDEBAR_LINES:
            lines[SIDEBAR_LINES - 1 :] = [fitted(line(lines[SIDEBAR_LINES - 1], ("…", "dim")), look.width)]
        yield from map(Row, lines)
