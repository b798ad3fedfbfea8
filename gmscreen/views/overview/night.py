"""Noise and scent, and what they will bring tonight."""

from collections.abc import Iterator, Mapping
from math import ceil

from gmscreen.rules.gritty.walkers import Scene, walker_trial
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.night.base import Base, security_tier
from gmscreen.rules.night.forecast.chances import forecast
from gmscreen.rules.night.forecast.inputs import forecast_inputs, why_no_forecast
from gmscreen.rules.night.forecast.what_ifs import what_ifs
from gmscreen.rules.night.meters import Meters, ScentSource, noise, scent
from gmscreen.rules.night.numbers import MeterRules, Tier, band_of
from gmscreen.rules.night.tonight import Siege, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing
from gmscreen.views.lines import Line, Span, Style, bar, cell, joined, line, spread
from gmscreen.views.night.forecast import horde_chart, risk_style, signed_percent
from gmscreen.views.night.in_use import base_in_use, noise_in_use, scent_in_use
from gmscreen.views.night.meters import tier_of
from gmscreen.views.rows import Row

ROOMY = 26
"""From this height of the column, the cards say more."""
MOST_HELPS = 3
LABEL, FIGURE = 7, 7


def meters_card(context: ViewContext) -> Card:
    game = context.game
    chance = max((walker_trial(game, scene).chance() for scene in game.all(Scene)), default=None)
    note = "" if chance is None else f"walkers {percent(chance)} at the scene's end"
    title = "Noise and scent" if scent_in_use(game) else "Noise"
    return Card("meters", title, _meters, note, opens=slots.METERS)


def _meters(context: ViewContext) -> Iterator[Row]:
    game, rules = context.game, context.game.rules(MeterRules)
    if noise_in_use(game):
        made = {words(kind): amount for kind, amount in game.one(Meters).made.items()}
        made |= {smell.name: smell.noise for smell in game.all(ScentSource)}
        yield from _meter(context, "noise", rules.noise_tiers, noise(game).value, made)
    if scent_in_use(game):
        sources = {smell.name: smell.scent for smell in game.all(ScentSource)}
        yield from _meter(context, "scent", rules.scent_tiers, scent(game).value, sources)


def _meter(
    context: ViewContext, name: str, tiers: Mapping[str, Tier], reading: int, sources: Mapping[str, int]
) -> Iterator[Row]:
    tier, style = tier_of(tiers, reading)
    share = band_of(tiers, reading)[1].percent
    effect = line((f"horde +{share}%", "dim")) if share else ()
    figure = line(f"{name.capitalize()} ", (f"{reading} {tier}", style or "strong"))
    keys = editing(name, reading)
    if context.height < ROOMY:
        yield Row(line(_padded(figure, 20), bar(reading, 100, context.width - 20, style or "accent")), name, keys)
        return
    yield Row(spread(figure, effect, context.width), name, keys)
    yield Row(bar(reading, 100, context.width, style or "accent"))
    if parts := [line((f"{source} {amount}", "dim")) for source, amount in sources.items() if amount]:
        yield Row(joined(parts, " · "))


def _padded(spans: Line, width: int) -> Line:
    return spread(spans, line(" "), width)


def tonight_card(context: ViewContext) -> Card:
    return Card("tonight", "Tonight", _tonight, opens=slots.SIEGE)


def _tonight(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if not base_in_use(game):
        return
    room = max(4, context.width - LABEL - FIGURE)
    siege = game.one(Siege)
    if has_siege_to_show(game) and not siege.under_way:
        held: Span = ("The walls held", "good") if not siege.breaches else (f"Breached ×{siege.breaches}", "bad")
        yield Row(line(held, f" against {siege.horde}"))
        yield _walls(context, room)
        return
    inputs = forecast_inputs(game)
    if why_no_forecast(game, inputs):
        yield _walls(context, room)
        return
    night = forecast(inputs)
    least, most = min(night.horde), max(night.horde)
    extent = f"{least}-{most}" if least < most else str(least)
    style = risk_style(night.breach)
    chart = horde_chart(night.horde, least, most, room, "warn")
    yield Row(line(cell("Horde", LABEL), cell(extent, FIGURE, "strong"), chart))
    gauge = bar(ceil(night.breach * 100), 100, room, style)
    yield Row(line(cell("Breach", LABEL), cell(percent(night.breach), FIGURE, style), gauge))
    yield _walls(context, room)
    if context.height < ROOMY or not night.breach:
        return
    helps = [each for each in what_ifs(game, inputs) if each.forecast.breach < night.breach and not each.short]
    for each in sorted(helps, key=lambda each: each.forecast.breach)[:MOST_HELPS]:
        change = line((signed_percent(each.forecast.breach - night.breach), "good"))
        yield Row(spread(line(("if: ", "dim"), each.name), change, context.width))


def _walls(context: ViewContext, room: int) -> Row:
    security = context.game.one(Base).security
    style: Style = "bad" if security_tier(context.game) == "vulnerable" else "good"
    return Row(line(cell("Walls", LABEL), cell(security, FIGURE, "strong"), bar(security, 100, room, style)))
