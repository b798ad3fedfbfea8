"""The Log pane: every ruling, with its dice, arithmetic and rules."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel.ruling import Ruling, Step

from ..kit import cited, empty, fact, said
from ..lines import Line, Span, cell, line, text_of, wrapped
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import Look, fills

PAGE = 60
MOST_STEPS = 200


def _summary(look: Look, ruling: Ruling) -> Line:
    spans = said(look.game, ruling.parts[:4]) or line(ruling.line)
    if ruling.replaced:
        spans = line((f"(replaced) {text_of(spans)}", "dim"))
    return line(cell(ruling.time, 6, "dim"), spans)


@fills("log.main")
def the_rulings(look: Look) -> Iterator[Row]:
    depth = int(look.options.get("log.depth", PAGE))
    rulings, day = look.game.referee.rulings(depth), None
    if not rulings:
        yield from empty(look, "Nothing has happened yet.", "m", "writes a note")
    for ruling in rulings:
        if ruling.day != day:
            yield heading(f"Day {(day := ruling.day)}")
        older = Action("", "", sets={"log.depth": str(depth * 2)}) if len(rulings) == depth else None
        keys = partial(_keys, look, ruling)
        yield Row(
            partial(_summary, look, ruling), str(ruling.number), keys, reached=older if ruling is rulings[-1] else None
        )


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
        return
    yield heading(f"Day {ruling.day} {ruling.time}", f"no. {ruling.number}, by {ruling.who}")
    yield from paragraph(f":{ruling.line}", look.width, "accent", indent=1)
    for part in ruling.parts:
        mark: Span = ("○ " if part.public else "● ", "dim")
        yield from paragraph(line(mark, said(look.game, [part])), look.width, indent=2)
    yield BLANK
    for step in ruling.steps[:MOST_STEPS]:
        yield from paragraph(_step(step), look.width, indent=2)
    if len(ruling.steps) > MOST_STEPS:
        yield row((f"and {len(ruling.steps) - MOST_STEPS:,} more", "dim"))
    yield from fact(look, "Rules", ", ".join(cited(ruling.parts)))
    yield row(("○ players see it   ● secret", "dim"))


@fills("log.keys")
def log_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "note", "note")
    yield Action("A", "public note", "note public")
    yield Action("R", "reroll the newest", "reroll")


@fills("sidebar", 90)
def log_at_the_side(look: Look) -> Iterator[Row]:
    yield heading("Log")
    for ruling in look.game.referee.rulings(look.height // 2):
        yield from map(Row, wrapped(_summary(look, ruling), look.width, 6)[:3])
