"""The Meters pane: noise and scent, and what each is made of."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from gmscreen.rules.common.loud import LoudEvents
from gmscreen.rules.kernel import Game, quoted, words
from gmscreen.rules.night.meters import ADJUSTMENT, Meters, ScentSource, noise, scent
from gmscreen.rules.night.numbers import MeterRules, Tier, band_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import Bar, along, beside_numerals, column_chart, tier_cell, tiered_gauge
from gmscreen.views.kit import TIERS, editing, empty, managing, named, revealing
from gmscreen.views.lines import Line, Style, bar, cell, fitted, line, marked, padded, spread
from gmscreen.views.rows import BLANK, Action, Row
from gmscreen.views.status import ROOMY

from .in_use import noise_in_use, scent_in_use

LARGE_WIDTH, LARGE_HEIGHT = 56, 8
"""A meter's card of this size has its reading in large figures."""
TWO_CARDS_HEIGHT = 17
"""A lower pane has both meters in one card, which leaves room for a core's own."""
PART_WIDTH = 28
MENUS_WIDTH = 160
"""A pane this wide has room for the noises and smells that can be made, beside the charts."""


def tier_of(tiers: Mapping[str, Tier], reading: int) -> tuple[str, Style]:
    name, band = band_of(tiers, reading)
    return name.capitalize(), TIERS[min(len(TIERS) - 1, sum(tier.from_ < band.from_ for tier in tiers.values()))]


def top_of(tiers: Mapping[str, Tier]) -> int:
    """The end of a meter's gauge, which leaves room for its highest tier."""
    return max(100, max(tier.from_ for tier in tiers.values()) * 4 // 3)


def meter_headline(name: str, tiers: Mapping[str, Tier], reading: int, width: int) -> Line:
    tier, style = tier_of(tiers, reading)
    figure = line(f"{name.capitalize()} ", (f"{reading} {tier}", style or "strong"))
    if share := band_of(tiers, reading)[1].percent:
        return spread(figure, line((f"horde +{share}%", "dim")), width)
    return figure


def _meter(context: ViewContext, name: str, tiers: Mapping[str, Tier], reading: int) -> Iterator[Row]:
    style, top = tier_of(tiers, reading)[1] or "accent", top_of(tiers)
    starts = {tier: band.from_ for tier, band in tiers.items()}
    keys = [*editing(name, reading, "set"), revealing(context, name)]
    yield Row(meter_headline(name, tiers, reading, context.width), name, keys)
    if context.width < LARGE_WIDTH or context.height < LARGE_HEIGHT:
        yield from map(Row, tiered_gauge(reading, top, starts, context.width, style))
        return
    scale = min(3, (context.height + 1) // 6, context.width // 28)
    indent = 4 * scale * max(2, len(str(reading))) + 1
    width = context.width - indent
    gauge, names = tiered_gauge(reading, top, starts, width, style)
    bounds = along([(tier_cell(band.from_, top, width), _bound(band)) for band in tiers.values()], width)
    beside = [*padded([], scale - 1), gauge, names, bounds]
    yield BLANK
    yield from map(Row, beside_numerals(str(reading), scale, style, indent, beside))
    yield BLANK


def _bound(tier: Tier) -> Line:
    if tier.percent:
        return line((f"{tier.from_}: +{tier.percent}%", "dim"))
    return line((str(tier.from_), "dim"))


def _part(width: int, amount: int, name: Line, most: int) -> Line:
    """One cause, with a bar for its share of the reading."""
    figure = line(cell(f"{amount:+}", 4, "strong", right=True), "  ")
    if width < LARGE_WIDTH:
        return line(figure, name)
    room = width - PART_WIDTH - 7
    share = bar(amount, most, room, "accent")
    return line(figure, fitted(name, PART_WIDTH), " ", share)


def _lasts(dawns: int) -> Line:
    if not dawns:
        return ()
    if dawns == 1:
        return line(("  until dawn", "dim"))
    return line((f"  for {dawns} dawns", "dim"))


def _smell(context: ViewContext, smell: ScentSource, meter: str, reading: int) -> Row:
    def keys() -> list[Action]:
        return [*editing(f"{named(context, smell)}.{meter}", getattr(smell, meter)), *managing(context, smell)[:2]]

    name = marked(line(smell.name, _lasts(smell.dawns)), PART_WIDTH, secret=smell.hidden)
    return Row(partial(_part, context.width, getattr(smell, meter), name, reading), f"{smell.id} {meter}", keys)


@fills(slots.METERS.lists, 10)
def the_meters(context: ViewContext) -> Iterator[Card]:
    game = context.game
    if context.height < TWO_CARDS_HEIGHT:
        yield Card("noise and scent", "Noise and scent", lambda inner: [*_noise(inner), *_scent(inner)])
        return
    yield Card("noise", "Noise", _noise, grows=True, least_rows=3 + len(noise(game).terms))
    yield Card("scent", "Scent", _scent, grows=True, least_rows=3 + len(scent(game).terms))


def _noise(context: ViewContext) -> Iterator[Row]:
    game, reading = context.game, noise(context.game)
    yield from _meter(context, "noise", game.rules(MeterRules).noise_tiers, reading.value)
    for kind, amount in game.one(Meters).made.items():
        if amount:
            keys = [Action("x", "remove", f"hush {quoted(kind)}")]
            yield Row(_part(context.width, amount, line(words(kind)), reading.value), f"noise {kind}", keys)
    for smell in game.all(ScentSource):
        if smell.noise:
            yield _smell(context, smell, "noise", reading.value)
    if not reading.terms:
        yield from empty(context, "All is quiet.", "n", "makes a noise")


def _scent(context: ViewContext) -> Iterator[Row]:
    game, reading = context.game, scent(context.game)
    yield from _meter(context, "scent", game.rules(MeterRules).scent_tiers, reading.value)
    for smell in game.all(ScentSource):
        if smell.scent or not smell.noise:
            yield _smell(context, smell, "scent", reading.value)
    if adjustment := game.one(Meters).scent_adjustment:
        keys = [Action("x", "remove", f"set scent-={adjustment}")]
        yield Row(_part(context.width, adjustment, line(ADJUSTMENT), reading.value), "adjustment", keys)
    if not reading.terms:
        yield from empty(context, "Nothing smells.", "a", "adds a source")


@fills(slots.METERS.details, 80)
def the_days(context: ViewContext) -> Iterator[Card]:
    game, rules = context.game, context.game.rules(MeterRules)
    days = game.one(Meters).yesterday
    if not _has_history(game):
        yield from _menus()
        return
    if noise_in_use(game):
        yield _history_card("Noise", rules.noise_tiers, (*(heard for heard, _ in days), noise(game).value))
    if scent_in_use(game):
        yield _history_card("Scent", rules.scent_tiers, (*(smelt for _, smelt in days), scent(game).value))


def _history_card(name: str, tiers: Mapping[str, Tier], readings: Sequence[int]) -> Card:
    rows = partial(_history, tiers=tiers, readings=readings)
    return Card(f"{name} by day", f"{name}, day by day", rows, grows=True, optional=True)


def _history(context: ViewContext, tiers: Mapping[str, Tier], readings: Sequence[int]) -> Iterator[Row]:
    """Each day's reading as it ended, and today's so far."""
    shown = readings[-max(1, context.width // 4) :]
    bars = []
    for day, reading in enumerate(shown, context.game.day - len(shown) + 1):
        label = f"Day {day}" if context.width // len(shown) >= 7 else str(day)
        bars.append(Bar(reading, label, tier_of(tiers, reading)[1] or "accent"))
    highest_tier = max(tier.from_ for tier in tiers.values())
    return map(Row, column_chart(bars, context.width, max(1, context.height - 2), highest_tier, with_values=True))


@fills(slots.METERS.extras, 90)
def what_can_be_made(context: ViewContext) -> Iterator[Card]:
    if context.width >= MENUS_WIDTH and _has_history(context.game):
        yield from _menus()


def _has_history(game: Game) -> bool:
    return bool(game.one(Meters).yesterday) and (noise_in_use(game) or scent_in_use(game))


def _menus() -> Iterator[Card]:
    yield Card("loud events", "Make a noise", _loud_events, optional=True)
    yield Card("smells", "Start a smell", _known_smells, optional=True)


def _loud_events(context: ViewContext) -> Iterator[Row]:
    for kind, amount in context.game.rules(LoudEvents).loud.items():
        keys = [Action("enter", "make it", f"noise {quoted(kind)}")]
        yield Row(_part(context.width, amount, line(words(kind)), 100), f"loud {kind}", keys)


def _known_smells(context: ViewContext) -> Iterator[Row]:
    for name, smell in context.game.rules(MeterRules).smells.items():
        keys = [Action("enter", "start it", f"smell {quoted(name)}")]
        yield Row(_part(context.width, smell.scent, line(words(name), _lasts(smell.dawns)), 100), f"known {name}", keys)


@fills(slots.METERS.keys)
def meter_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add a smell", "smell")
    yield Action("A", "own smell", "smell", "form")
    yield Action("L", "own noise", "noise", "form")


@fills(slots.STATUS, 30)
def noise_and_scent(context: ViewContext) -> Iterator[Line]:
    rules, game = context.game.rules(MeterRules), context.game
    if noise_in_use(game):
        yield _in_the_status_bar(context, "Noise", rules.noise_tiers, noise(game).value)
    if scent_in_use(game):
        yield _in_the_status_bar(context, "Scent", rules.scent_tiers, scent(game).value)


def _in_the_status_bar(context: ViewContext, name: str, tiers: Mapping[str, Tier], reading: int) -> Line:
    """A narrow terminal names the tier only where it is a warning."""
    tier, style = tier_of(tiers, reading)
    if context.width < ROOMY and style not in ("warn", "bad"):
        return line((f"{name} ", "dim"), (str(reading), style))
    return line((f"{name} ", "dim"), (f"{reading} {tier}", style))
