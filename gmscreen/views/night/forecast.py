"""The side of the Siege pane until the breach roll: the exact odds, and what would change them."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import percent, span, words
from gmscreen.rules.night.forecast.chances import Forecast, ForecastInputs, Ways, forecast, misfire_chance
from gmscreen.rules.night.forecast.inputs import forecast_inputs, why_no_forecast
from gmscreen.rules.night.forecast.what_ifs import WhatIf, what_ifs
from gmscreen.rules.night.tonight import Siege, chance, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, fact, revealing
from gmscreen.views.lines import Line, Style, bar, cell, joined, line, sparkline
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row

ROOMY = 20


def horde_chart(ways: Ways, least: int, most: int, width: int, style: Style) -> Line:
    """From `least` to `most`, with as many numbers to a cell as it takes to fit. What cannot happen is blank."""
    each = ceil((most - least + 1) / width)
    cells = [0] * ((most - least) // each + 1)
    for count, these in ways.items():
        cells[(count - least) // each] += these
    wide = max(1, min(2, width // len(cells)))
    return line(
        ("".join((spark if these else " ") * wide for spark, these in zip(sparkline(cells), cells, strict=True)), style)
    )


def risk_style(risk: Fraction) -> Style:
    if risk >= Fraction(1, 2):
        return "bad"
    if risk >= Fraction(1, 5):
        return "warn"
    return "good"


def _causes(outlook: ForecastInputs) -> Line:
    misfire = misfire_chance(outlook)
    causes = {
        "baseline": f"{outlook.baselines[0]}-{outlook.baselines[-1]}",
        "noise": f"+{outlook.noise_percent}%" * bool(outlook.noise_percent),
        "scent": f"+{outlook.scent_percent}%" * bool(outlook.scent_percent),
        "choices": f"{outlook.adjustment:+}" * bool(outlook.adjustment),
        "special": f"{outlook.special_percent}%" * bool(outlook.special_percent),
        "misfire": percent(misfire) * bool(misfire),
    }
    return joined((line((f"{name}\N{NO-BREAK SPACE}", "dim"), text) for name, text in causes.items() if text), ", ")


def _odds(context: ViewContext, night: Forecast) -> Iterator[Row]:
    counts = [*night.horde, *night.attackers]
    rows: list[tuple[str, Ways, Style]] = [("Horde", night.horde, "warn"), ("At walls", night.attackers, "accent")]
    for label, ways, style in rows[: 1 + (night.attackers != night.horde)]:
        extent = f"{min(ways)}-{max(ways)} " if len(ways) > 1 else f"{min(ways)} "
        chart = horde_chart(ways, min(counts), max(counts), max(4, context.width - LABEL - 5), style)
        yield row(cell(label, LABEL - 2, "dim"), (f"{extent:7}", "strong"), chart)
    for label, risk in ("Breach", night.breach), ("Overrun", night.overrun):
        style = risk_style(risk)
        gauge = bar(ceil(risk * 100), 100, max(4, min(40, context.width - LABEL - 5)), style)
        spans = line(cell(label, LABEL - 2, "dim"), cell(percent(risk), 7, style), gauge)
        yield Row(spans, label, lambda: [revealing(context, "forecast.odds")])
    yield row(cell("Damage", LABEL - 2, "dim"), cell(f"{float(night.damage):.1f}", 7, "strong"), ("on average", "dim"))


def signed_percent(change: Fraction) -> str:
    points = round(change * 100)
    return f"{points:+}%" if points else "0%" if not change else "-<1%" if change < 0 else "+<1%"


def _what_if(night: Forecast, it: WhatIf, room: int) -> Row:
    breach, damage = it.forecast.breach - night.breach, it.forecast.damage - night.damage
    style: Style = "good" if (breach or damage) < 0 else "bad"
    lacks = ", ".join(words(item).removeprefix("scrap ") for item in it.short)
    spans = line(
        ("✗ ", "bad") if it.short else ("✓ ", "good") if it.price else "  ",
        cell(it.name, room, "dim" if it.short else ""),
        cell(signed_percent(breach), 5, style, right=True),
        cell(f"{float(damage):+.1f}" if damage else "", 6, style, right=True),
        (f" no {lacks}" if lacks else "", "dim"),
    )
    label = it.line.partition(" ")[0] + f", for {shown(it.price)}" if it.price else "do it"
    return Row(spans, f"what if {it.line or it.name}", [Action("enter", label, it.line)] if it.line else [])


def _what_ifs(context: ViewContext, outlook: ForecastInputs, night: Forecast) -> Iterator[Row]:
    if not (stopped := what_ifs(context.game, outlook)):
        return
    room, idle, priced = min(24, max(11, context.width - 28)), [], any(it.price for it in stopped)
    yield row(cell("What if", room + 1, "title"), ("breach  dmg." + "  ✓ in stock" * priced, "dim"))
    for it in stopped:
        if it.forecast.risks == night.risks:
            idle.append(it.name)
        else:
            yield _what_if(night, it, room)
    if idle:
        yield from paragraph(f"No change: {', '.join(idle)}", context.width, "dim", indent=2, key="no change")


@fills(slots.SIEGE.side, 10)
def tonight(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if has_siege_to_show(game):
        return
    outlook, wait = forecast_inputs(game), curfew_at(game) - game.now
    yield heading("Tonight", f"in {span(wait)}" if wait > 0 else "any moment")
    if reason := why_no_forecast(game, outlook):
        yield from paragraph(reason, context.width, "dim")
        return
    night = forecast(outlook)
    yield from _odds(context, night)
    yield from [BLANK] * (context.height >= ROOMY)
    yield from _what_ifs(context, outlook, night)


@fills(slots.SIEGE.side, 30)
def the_rest_of_the_night(context: ViewContext) -> Iterator[Row]:
    """Under the siege's own figures, which do not count the traps and barriers that are still to act."""
    if not context.game.one(Siege).under_way or why_no_forecast(context.game, outlook := forecast_inputs(context.game)):
        return
    night, roomy = forecast(outlook), context.height >= ROOMY
    if roomy:
        yield from (BLANK, heading("Forecast", "with the steps to come"), *_odds(context, night), BLANK)
    elif night.breach * 100 != chance(context.game, context.game.one(Siege)):
        yield from fact(context, "Forecast", line(percent(night.breach), (" with the steps to come", "dim")))
    yield from _what_ifs(context, outlook, night)


@fills(slots.SIEGE.main, 20)
def what_draws_them(context: ViewContext) -> Iterator[Row]:
    if not has_siege_to_show(context.game) and not why_no_forecast(
        context.game, outlook := forecast_inputs(context.game)
    ):
        yield BLANK
        yield from paragraph(line(("Horde ", "title"), _causes(outlook)), context.width, indent=2)
