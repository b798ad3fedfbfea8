"""The side of the Siege pane before the night: its exact odds, and what would change them."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from gmscreen.rules.kernel import percent, span, words
from gmscreen.rules.night.chances import Forecast, Outlook, Ways, forecast, misfire_chance
from gmscreen.rules.night.forecast import WhatIf, outlook_of, what_ifs, why_not
from gmscreen.rules.night.numbers import HordeRules
from gmscreen.rules.table.stock import shown
from gmscreen.rules.table.waiting import curfew_at

from ..kit import LABEL, revealing
from ..lines import Line, Style, bar, cell, joined, line, sparkline
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import Look, fills

ROOMY = 20


def _chart(ways: Ways, least: int, most: int, width: int, style: Style) -> Line:
    """From `least` to `most`, with as many numbers to a cell as it takes to fit. What cannot happen is blank."""
    each = ceil((most - least + 1) / width)
    cells = [0] * ((most - least) // each + 1)
    for count, these in ways.items():
        cells[(count - least) // each] += these
    wide = max(1, min(2, width // len(cells)))
    return line(
        ("".join((spark if these else " ") * wide for spark, these in zip(sparkline(cells), cells, strict=True)), style)
    )


def _causes(look: Look, outlook: Outlook) -> Line:
    misfire = misfire_chance(look.game.table(HordeRules), outlook.special_percent, outlook.traps)
    causes = {
        "baseline": f"{outlook.baselines[0]}-{outlook.baselines[-1]}",
        "noise": f"+{outlook.noise_percent}%" * bool(outlook.noise_percent),
        "scent": f"+{outlook.scent_percent}%" * bool(outlook.scent_percent),
        "choices": f"{outlook.adjustment:+}" * bool(outlook.adjustment),
        "special": f"{outlook.special_percent}%" * bool(outlook.special_percent),
        "misfire": percent(misfire) * bool(misfire),
    }
    return joined((line((f"{name}\N{NO-BREAK SPACE}", "dim"), text) for name, text in causes.items() if text), ", ")


def _odds(look: Look, night: Forecast) -> Iterator[Row]:
    counts = [*night.horde, *night.attackers]
    rows: list[tuple[str, Ways, Style]] = [("Horde", night.horde, "warn"), ("At walls", night.attackers, "accent")]
    for label, ways, style in rows[: 1 + (night.attackers != night.horde)]:
        extent = f"{min(ways)}-{max(ways)} "
        chart = _chart(ways, min(counts), max(counts), max(4, look.width - LABEL - 5), style)
        yield row(cell(label, LABEL - 2, "dim"), (f"{extent:7}", "strong"), chart)
    for label, chance in ("Breach", night.breach), ("Overrun", night.overrun):
        style = "bad" if chance * 2 >= 1 else "warn" if chance * 5 >= 1 else "good"
        gauge = bar(ceil(chance * 100), 100, max(4, min(40, look.width - LABEL - 5)), style)
        spans = line(cell(label, LABEL - 2, "dim"), cell(percent(chance), 7, style), gauge)
        yield Row(spans, label, lambda: [revealing(look, "forecast.odds")])
    yield row(cell("Damage", LABEL - 2, "dim"), cell(f"{float(night.damage):.1f}", 7, "strong"), ("on average", "dim"))


def _shift(change: Fraction) -> str:
    points = round(change * 100)
    return f"{points:+}%" if points else "0%" if not change else "-<1%" if change < 0 else "+<1%"


def _what_if(night: Forecast, it: WhatIf, room: int) -> Row:
    breach, damage = it.forecast.breach - night.breach, it.forecast.damage - night.damage
    style: Style = "good" if (breach or damage) < 0 else "bad"
    lacks = ", ".join(words(item).removeprefix("scrap ") for item in it.short)
    spans = line(
        ("✗ ", "bad") if it.short else ("✓ ", "good") if it.price else "  ",
        cell(it.name, room, "dim" if it.short else ""),
        cell(_shift(breach), 5, style, right=True),
        cell(f"{float(damage):+.1f}" if damage else "", 6, style, right=True),
        (f" no {lacks}" if lacks else "", "dim"),
    )
    label = it.line.partition(" ")[0] + f", for {shown(it.price)}" if it.price else "do it"
    return Row(spans, f"what if {it.line}", [Action("enter", label, it.line)] if it.line else [])


def _what_ifs(look: Look, outlook: Outlook, night: Forecast) -> Iterator[Row]:
    room, idle = min(24, max(12, look.width - 24)), []
    yield row(cell("What if", room + 1, "title"), ("breach  dmg.  ✓ in stock", "dim"))
    for it in what_ifs(look.game, outlook):
        if it.forecast.risks == night.risks:
            idle.append(it.name)
        else:
            yield _what_if(night, it, room)
    if idle:
        yield from paragraph(f"No change: {', '.join(idle)}", look.width, "dim", indent=2, key="no change")


@fills("siege.side", 10)
def tonight(look: Look) -> Iterator[Row]:
    game = look.game
    outlook, wait = outlook_of(game), curfew_at(game) - game.now
    yield heading("Tonight", f"in {span(wait)}" if wait > 0 else "any moment")
    if reason := why_not(game, outlook):
        yield from paragraph(reason, look.width, "dim")
        return
    night = forecast(game.table(HordeRules), outlook)
    yield from _odds(look, night)
    yield from [BLANK] * (look.height >= ROOMY)
    yield from _what_ifs(look, outlook, night)


@fills("siege.main", 20)
def what_draws_them(look: Look) -> Iterator[Row]:
    if not why_not(look.game, outlook := outlook_of(look.game)):
        yield BLANK
        yield from paragraph(line(("Horde ", "title"), _causes(look, outlook)), look.width, indent=2)
