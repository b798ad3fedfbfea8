"""The Siege pane until the breach roll: the exact odds, and what would change them."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import percent, span, words
from gmscreen.rules.night.arithmetic import breach_band
from gmscreen.rules.night.forecast.chances import Forecast, ForecastInputs, Ways, forecast, misfire_chance
from gmscreen.rules.night.forecast.inputs import forecast_inputs, why_no_forecast
from gmscreen.rules.night.forecast.what_ifs import WhatIf, what_ifs
from gmscreen.rules.night.tonight import Siege, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import Bar, column_chart
from gmscreen.views.kit import revealing
from gmscreen.views.lines import Line, Style, bar, cell, flowed, joined, line
from gmscreen.views.rows import BLANK, Action, Row, paragraph, row

LABEL, FIGURE = 9, 7
CHART_FROM = 10
"""From this height, the card has room for a chart with an axis."""
WIDE = 60


def risk_style(risk: Fraction) -> Style:
    if risk >= Fraction(1, 2):
        return "bad"
    if risk >= Fraction(1, 5):
        return "warn"
    return "good"


def extent(ways: Ways) -> str:
    if len(ways) == 1:
        return str(min(ways))
    return f"{min(ways)}-{max(ways)}"


def _breach_percent(inputs: ForecastInputs, attackers: int) -> int:
    return breach_band(inputs.rules, inputs.security, attackers, inputs.special_percent == 100).percent


def _band_style(chance: int) -> Style:
    """Coarser than `risk_style`, so that the bands of one tier of security differ in colour."""
    if chance >= 75:
        return "bad"
    if chance >= 25:
        return "warn"
    return "good"


def horde_chart(inputs: ForecastInputs, width: int, height: int) -> list[Line]:
    """How likely each number at the walls is, coloured by its chance of a breach. The last line is the axis.

    Only the numbers that can come have a column, and neighbours share one where there are too many.
    """
    ways = forecast(inputs).attackers
    counts = sorted(ways)
    sharing = ceil(len(counts) / width)
    bars = []
    for first in range(0, len(counts), sharing):
        together = counts[first : first + sharing]
        style = _band_style(_breach_percent(inputs, together[-1]))
        bars.append(Bar(sum(ways[count] for count in together), str(together[0]), style))
    twice_the_mean = 2 * sum(ways.values()) // len(bars)
    return column_chart(bars, width, height, twice_the_mean)


def _legend(inputs: ForecastInputs, night: Forecast) -> Line:
    """The chance of a breach that each colour of the chart stands for."""
    firsts: dict[int, int] = {}
    for count in sorted(night.attackers):
        firsts.setdefault(_breach_percent(inputs, count), count)
    bands = [line((f"{chance}%", _band_style(chance)), (f" from {count}", "dim")) for chance, count in firsts.items()]
    return line(("breach ", "dim"), joined(bands, " · "))


def _causes(inputs: ForecastInputs) -> Iterator[Line]:
    yield line(("baseline ", "dim"), f"{inputs.baselines[0]}-{inputs.baselines[-1]}")
    if inputs.noise_percent:
        yield line(("noise ", "dim"), f"+{inputs.noise_percent}%")
    if inputs.scent_percent:
        yield line(("scent ", "dim"), f"+{inputs.scent_percent}%")
    if inputs.adjustment:
        yield line(("choices ", "dim"), f"{inputs.adjustment:+}")
    if inputs.defenders:
        yield line(("defenders ", "dim"), str(len(inputs.defenders)))
    if inputs.special_percent:
        yield line(("special ", "dim"), f"{inputs.special_percent}%")
    if misfire := misfire_chance(inputs):
        yield line(("misfire ", "dim"), percent(misfire))


def _figure(label: str, figure: str, beside: Line, style: Style = "strong") -> Line:
    return line(cell(label, LABEL, "dim"), (f"{figure:{FIGURE - 1}} ", style), beside)


def _risks(context: ViewContext, night: Forecast) -> Iterator[Row]:
    for label, risk in ("Breach", night.breach), ("Overrun", night.overrun):
        if risk or label == "Breach":
            gauge = bar(ceil(risk * 100), 100, max(4, context.width - LABEL - FIGURE), risk_style(risk))
            keys = [revealing(context, "forecast.odds")]
            yield Row(_figure(label, percent(risk), gauge, risk_style(risk)), label, keys)
    yield Row(_figure("Damage", f"{float(night.damage):.1f}", line(("on average", "dim"))))


def _forecast(context: ViewContext) -> Iterator[Row]:
    inputs = forecast_inputs(context.game)
    if reason := why_no_forecast(context.game, inputs):
        yield from paragraph(reason, context.width, "dim")
        return
    night, room = forecast(inputs), max(4, context.width - LABEL - FIGURE)
    rows = list(_risks(context, night))
    if not context.game.one(Siege).under_way:
        first, *more = flowed(_causes(inputs), room, " · ")
        rows.append(Row(_figure("Horde", extent(night.horde), first)))
        rows += [Row(_figure("", "", causes)) for causes in more]
    yield from rows
    spare = context.height - len(rows)
    if context.height < CHART_FROM or spare < 5 or len(night.attackers) == 1:
        small = horde_chart(inputs, room, 1)[0] if len(night.attackers) > 1 else ()
        yield Row(_figure("At walls", extent(night.attackers), small))
        return
    yield Row(_figure("At walls", extent(night.attackers), _legend(inputs, night)))
    yield BLANK
    yield from map(Row, horde_chart(inputs, context.width, spare - 3))


def signed_percent(change: Fraction) -> str:
    if points := round(change * 100):
        return f"{points:+}%"
    if change < 0:
        return "-<1%"
    if change > 0:
        return "+<1%"
    return "0%"


def _stock_mark(option: WhatIf) -> Line:
    if option.short:
        return line(("✗ ", "bad"))
    if option.price:
        return line(("✓ ", "good"))
    return line("  ")


def _what_if(context: ViewContext, night: Forecast, option: WhatIf, name_width: int) -> Row:
    breach, damage = option.forecast.breach - night.breach, option.forecast.damage - night.damage
    style: Style = "good" if (breach or damage) < 0 else "bad"
    spans = line(
        _stock_mark(option),
        cell(option.name, name_width, "dim" if option.short else ""),
        cell(signed_percent(breach), 6, style, right=True),
        cell(f"{float(damage):+.1f}" if round(damage, 1) else "", 7, style, right=True),
        "  ",
    )
    if option.short:
        lacks = ", ".join(words(item).removeprefix("scrap ") for item in option.short)
        spans = line(spans, (f"no {lacks}", "dim"))
    elif option.price and context.width >= WIDE:
        spans = line(spans, (shown(option.price), "dim"))
    keys = []
    if option.price:
        keys.append(Action("enter", f"{option.line.partition(' ')[0]}, for {shown(option.price)}", option.line))
    elif option.line:
        keys.append(Action("enter", "do it", option.line))
    return Row(spans, f"what if {option.line or option.name}", keys)


def _what_ifs(context: ViewContext) -> Iterator[Row]:
    inputs = forecast_inputs(context.game)
    if why_no_forecast(context.game, inputs) or not (options := what_ifs(context.game, inputs)):
        return
    night = forecast(inputs)
    changes = [option for option in options if option.forecast.risks != night.risks]
    if changes:
        name_width = min(max(len(option.name) for option in changes) + 1, max(11, context.width - 24))
        header = "breach damage"
        if any(option.price for option in changes):
            header += "  ✓ in stock"
        yield row(" " * (name_width + 2), (header, "dim"))
        for option in changes:
            yield _what_if(context, night, option, name_width)
    if idle := [option.name for option in options if option not in changes]:
        yield from paragraph(f"No change: {', '.join(idle)}", context.width, "dim", indent=2, key="no change")


@fills(slots.SIEGE.details, 30)
def tonight(context: ViewContext) -> Iterator[Card]:
    game = context.game
    if not has_siege_to_show(game):
        wait = curfew_at(game) - game.now
        title = f"Tonight, in {span(wait)}" if wait > 0 else "Tonight, at any moment"
        yield Card("forecast", title, _forecast, grows=True, least_rows=6)
    elif game.one(Siege).under_way and not why_no_forecast(game, forecast_inputs(game)):
        yield Card("forecast", "With the steps to come", _forecast, grows=True)
    yield Card("what if", "What would help", _what_ifs)
