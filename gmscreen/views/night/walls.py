"""The base in the Siege pane: a picture of it from above, its security and its perimeter."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.kernel import Game, quoted, words
from gmscreen.rules.night.base import Base, kind_of, laid, perimeter_status, security_tier
from gmscreen.rules.night.numbers import BaseRules, HordeRules
from gmscreen.rules.night.tactics import moment_of
from gmscreen.rules.night.tonight import has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import centred, numerals, tiered_gauge
from gmscreen.views.kit import editing, empty, fact, revealing
from gmscreen.views.lines import Line, Style, cut, fitted, line, width_of
from gmscreen.views.rows import BLANK, Action, Row, paragraph

from .in_use import base_in_use

PICTURE_WIDTH, PICTURE_HEIGHT = 34, 22
"""The least size of a column that has the picture."""
WIDEST_PICTURE = 76


class Ring(NamedTuple):
    """One line of defence, drawn around the ones inside it."""

    strokes: str
    """Its four corners, then its top and its side."""
    style: Style
    above: Line = ()
    below: Line = ()


@fills(slots.STATUS, 80)
def security_status(context: ViewContext) -> Iterator[Line]:
    if base_in_use(context.game):
        yield line(("Security ", "dim"), str(context.game.one(Base).security))


def security_style(game: Game) -> Style:
    is_lowest = not game.rules(HordeRules).security_tiers[security_tier(game)].from_
    return "bad" if is_lowest else "good"


def _rings(game: Game) -> Iterator[Ring]:
    """From the walls outwards."""
    base = game.one(Base)
    gaps = line((f"✗ {', '.join(base.weaknesses)}", "warn")) if base.weaknesses else ()
    style = security_style(game)
    yield Ring("┌┐└┘─│" if style == "bad" else "┏┓┗┛━┃", style, below=gaps)
    breach = line(("✗ compromised", "bad")) if base.compromised else ()
    for role, strokes in ("barrier", "╔╗╚╝═║"), ("trap", "××××××"), ("alert", "╭╮╰╯╌╎"):
        counts = Counter(words(defence.name) for defence in laid(game, role))
        names = [f"{name} ×{count}" if count > 1 else name for name, count in counts.items()]
        below = breach if role == "barrier" else ()
        if names:
            yield Ring(strokes, "accent", line((", ".join(names), "strong")), below)
        elif role != "alert":
            yield Ring("......", "dim", line((f"no {role}", "dim")), below)


def _edge(ring: Ring, corners: str, label: Line, width: int) -> Line:
    if label:
        label = line(" ", cut(label, width - 4), " ")
    spare = width - 2 - width_of(label)
    stroke = ring.strokes[4]
    left, right = corners[0] + stroke * (spare // 2), stroke * (spare - spare // 2) + corners[1]
    return line((left, ring.style), label, (right, ring.style))


def _picture(game: Game, width: int, scale: int) -> list[Line]:
    rings = list(_rings(game))
    inner = width - 6 * len(rings)
    figures = numerals(str(game.one(Base).security), scale)
    lines = [fitted(centred(line((figure, security_style(game))), inner), inner) for figure in figures]
    for ring in rings:
        side = line((ring.strokes[5], ring.style))
        inner += 6
        top, bottom = (
            _edge(ring, ring.strokes[:2], ring.above, inner),
            _edge(ring, ring.strokes[2:4], ring.below, inner),
        )
        lines = [top, *(line(side, "  ", each, "  ", side) for each in lines), bottom]
    return lines


@fills(slots.SIEGE.lists, 10)
def the_base(context: ViewContext) -> Iterator[Card]:
    """It gives way to the night's choices where there is no room for both."""
    yield Card("base", "The base", _base, optional=bool(moment_of(context.game)))


def _base(context: ViewContext) -> Iterator[Row]:
    has_room = context.width >= PICTURE_WIDTH and context.height >= PICTURE_HEIGHT
    if has_room and not moment_of(context.game):
        scale = max(1, min(context.width // 24, context.height // 16))
        for each in _picture(context.game, min(WIDEST_PICTURE, context.width), scale):
            yield Row(centred(each, context.width))
        yield BLANK
    yield from _walls(context)
    yield BLANK
    yield from _perimeter(context)


def _walls(context: ViewContext) -> Iterator[Row]:
    game, base, style = context.game, context.game.one(Base), security_style(context.game)
    headline = line("Security ", (f"{base.security} {security_tier(game).capitalize()}", style))
    yield Row(headline, "security", [*editing("security", base.security, "set"), revealing(context, "security")])
    starts = {name: tier.from_ for name, tier in game.rules(HordeRules).security_tiers.items()}
    yield from map(Row, tiered_gauge(base.security, 100, starts, context.width, style))
    for place, weakness in enumerate(base.weaknesses, 1):
        keys = [
            Action("b", "board it up", f"reinforce {quoted(weakness)}"),
            *editing(f"base.weaknesses.{place}", weakness),
            Action("x", "remove", f"set base.weaknesses-={quoted(weakness)}"),
        ]
        yield from fact(context, "Weak point", (weakness, "warn"), keys, f"weakness {weakness}")


def _perimeter(context: ViewContext) -> Iterator[Row]:
    game, base = context.game, context.game.one(Base)
    switch = editing("base.compromised", base.compromised)[0]
    switch = switch._replace(label="mend" if base.compromised else "compromise")
    status = line("Perimeter ", (perimeter_status(game), "strong"))
    yield from paragraph(status, context.width, indent=10, key="perimeter", actions=[switch])
    if base.compromised:
        yield from paragraph("Compromised: barriers stop nothing", context.width, "bad")
    for place, defence in enumerate(base.perimeter, 1):
        keys = [
            editing(f"base.perimeter.{place}.skilled", defence.skilled)[0]._replace(label="skilled or not"),
            Action("x", "remove", f"set base.perimeter-={place}"),
        ]
        kind = kind_of(game, defence)
        notes = []
        if kind.role == "trap":
            notes.append(f"kills {kind.kills}")
        if defence.skilled:
            notes.append("skilled")
        if defence.note:
            notes.append(defence.note)
        spans = line((f"{place:2} ", "dim"), defence.name, (f"  {', '.join(notes)}", "dim"))
        yield Row(spans, f"defence {place}", keys)
    if base.perimeter:
        return
    if has_siege_to_show(game) and not game.rules(BaseRules).perimeter_keeps:
        yield from paragraph("Nothing is laid. Lay tomorrow's after dawn.", context.width, "dim")
    else:
        yield from empty(context, "Nothing is laid.", "a", "lays a trap, an alert or a barrier")
