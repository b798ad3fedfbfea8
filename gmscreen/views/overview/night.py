"""Noise and scent, and what they will bring tonight."""

from collections.abc import Iterator, Mapping
from math import ceil

from gmscreen.rules.gritty.walkers import Scene, walker_trial
from gmscreen.rules.kernel import percent, words
from gmscreen.rules.night.base import Base
from gmscreen.rules.night.forecast.chances import forecast
from gmscreen.rules.night.forecast.inputs import forecast_inputs, why_no_forecast
from gmscreen.rules.night.forecast.what_ifs import what_ifs
from gmscreen.rules.night.meters import Meters, ScentSource, noise, scent
from gmscreen.rules.night.numbers import MeterRules, Tier
from gmscreen.rules.night.tonight import Siege, has_siege_to_show
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing
from gmscreen.views.lines import Span, bar, cell, fitted, joined, line, spread
from gmscreen.views.night.forecast import extent, horde_chart, risk_style, signed_percent
from gmscreen.views.night.in_use import base_in_use, noise_in_use, scent_in_use
from gmscreen.views.night.meters import meter_headline, tier_of
from gmscreen.views.night.walls import security_style
from gmscreen.views.rows import Row

ROOMY = 26
"""From this height of the column, the cards say more."""
MOST_HELPS = 3
LABEL, FIGURE = 9, 6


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
    figure = line(f"{name.capitalize()} ", (f"{reading} {tier}", style or "strong"))
    keys = editing(name, reading)
    if context.height < ROOMY:
        yield Row(line(fitted(figure, 20), bar(reading, 100, context.width - 20, style or "accent")), name, keys)
        return
    yield Row(meter_headline(name, tiers, reading, context.width), name, keys)
    yield Row(bar(reading, 100, context.width, style or "accent"))
    if parts := [line((f"{source} {amount}", "dim")) for source, amount in sources.items() if amount]:
        yield Row(joined(parts, " · "))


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
    style = risk_style(night.breach)
    figures = [line(cell("Horde", LABEL), cell(extent(night.horde), FIGURE, "strong"))]
    if night.attackers != night.horde:
        figures.append(line(cell("Attack", LABEL), cell(extent(night.attackers), FIGURE, "strong")))
    *chart, _ = horde_chart(inputs, room, len(figures))
    for figure, columns in zip(figures, chart, strict=True):
        yield Row(line(figure, columns))
    gauge = bar(ceil(night.breach * 100), 100, room, style)
    yield Row(line(cell("Breach", LABEL), cell(percent(night.breach), FIGURE, style), gauge))
    yield _walls(context, room)
    if context.height < ROOMY or not night.breach:
        return
    helps = [each for each in what_ifs(game, inputs) if each.forecast.breach < night.breach and not each.short]
    if helps:
        yield Row(line(("What would help", "dim")))
    for each in sorted(helps, key=lambda each: each.forecast.breach)[:MOST_HELPS]:
        change = line((signed_percent(each.forecast.breach - night.breach), "good"))
        yield Row(spread(line(each.name), change, context.width))


def _walls(context: ViewContext, room: int) -> Row:
    security = context.game.one(Base).security
    style = security_style(context.game)
    return Row(line(cell("Security", LABEL), cell(security, FIGURE, "strong"), bar(security, 100, room, style)))
