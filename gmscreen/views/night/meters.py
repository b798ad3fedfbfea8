"""The Meters pane: noise and scent, and what each is made of."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from gmscreen.rules.common.loud import LoudEvents
from gmscreen.rules.kernel import counted, quoted, words
from gmscreen.rules.night.meters import ADJUSTMENT, Meters, ScentSource, noise, scent
from gmscreen.rules.night.numbers import MeterRules, Tier, band_of
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import TIERS, editing, empty, managing, named, revealing
from gmscreen.views.lines import Line, Span, Style, bar, cell, line, sparkline
from gmscreen.views.rows import BLANK, Action, Row, heading, row
from gmscreen.views.status import ROOMY

from .in_use import noise_in_use, scent_in_use


def tier_of(tiers: Mapping[str, Tier], reading: int) -> tuple[str, Style]:
    name, band = band_of(tiers, reading)
    return name.capitalize(), TIERS[min(len(TIERS) - 1, sum(tier.from_ < band.from_ for tier in tiers.values()))]


def _meter(
    context: ViewContext, name: str, tiers: Mapping[str, Tier], reading: int, history: Sequence[int]
) -> Iterator[Row]:
    tier, style = tier_of(tiers, reading)
    marks, percent = [band.from_ for band in tiers.values()], band_of(tiers, reading)[1].percent
    top = max(100, max(marks) * 5 // 4)
    effect: Span = (f"  horde +{percent}%" if percent else "", "dim")
    title = line((f"{name.capitalize()} ", "title"), (f"{reading} {tier}", style), effect)
    yield Row(title, name, [*editing(name, reading, "set"), revealing(context, name)])
    yield Row(bar(reading, top, context.width - 1, style or "accent", marks))
    if history:
        yield row(
            (sparkline([*history, reading], top), "accent"), (f"  {counted(len(history), 'day')}, and now", "dim")
        )


def _part(amount: int, name: str, note: str = "") -> Line:
    return line(cell(f"{amount:+}", 5, "strong", right=True), f"  {name}", (note, "dim"))


def _lasts(dawns: int) -> str:
    return "" if not dawns else "  until dawn" if dawns == 1 else f"  for {dawns} dawns"


def _smell(context: ViewContext, smell: ScentSource, meter: str) -> Row:
    def keys() -> list[Action]:
        return [*editing(f"{named(context, smell)}.{meter}", getattr(smell, meter)), *managing(context, smell)[:2]]

    return Row(partial(_part, getattr(smell, meter), smell.name, _lasts(smell.dawns)), f"{smell.id} {meter}", keys)


@fills(slots.METERS.main)
def the_meters(context: ViewContext) -> Iterator[Row]:
    game = context.game
    rules, meters, smells = game.rules(MeterRules), game.one(Meters), game.all(ScentSource)
    yield from _meter(context, "noise", rules.noise_tiers, noise(game).value, [day[0] for day in meters.yesterday])
    for kind, amount in meters.made.items():
        if amount:
            keys = [Action("x", "remove", f"hush {quoted(kind)}")]
            yield Row(_part(amount, words(kind)), f"noise {kind}", keys)
    yield from (_smell(context, smell, "noise") for smell in smells if smell.noise)
    if not noise(game).terms:
        yield from empty(context, "All is quiet.", "n", "makes a noise")
    yield BLANK
    yield from _meter(context, "scent", rules.scent_tiers, scent(game).value, [day[1] for day in meters.yesterday])
    yield from (_smell(context, smell, "scent") for smell in smells if smell.scent or not smell.noise)
    if adjustment := meters.scent_adjustment:
        yield Row(_part(adjustment, ADJUSTMENT), "adjustment", [Action("x", "remove", f"set scent-={adjustment}")])
    if not scent(game).terms:
        yield from empty(context, "Nothing smells.", "a", "adds a source")


@fills(slots.METERS.main, 90, tall=True)
def the_tiers(context: ViewContext) -> Iterator[Row]:
    rules = context.game.rules(MeterRules)
    for name, tiers in ("Noise", rules.noise_tiers), ("Scent", rules.scent_tiers):
        yield from (BLANK, heading(f"{name} tiers"))
        for band in tiers.values():
            tier, style = tier_of(tiers, band.from_)
            effect = f"horde +{band.percent}%" if band.percent else ""
            yield row(cell(band.from_, 5, "strong", right=True), "  ", cell(tier, 14, style), (effect, "dim"))


@fills(slots.METERS.side, 90, tall=True)
def what_moves_them(context: ViewContext) -> Iterator[Row]:
    yield from (BLANK, heading("Loud events"))
    for kind, amount in context.game.rules(LoudEvents).loud.items():
        yield Row(_part(amount, words(kind)), f"loud {kind}", [Action("enter", "make it", f"noise {quoted(kind)}")])
    yield from (BLANK, heading("Smells"))
    for name, smell in context.game.rules(MeterRules).smells.items():
        keys = [Action("enter", "start it", f"smell {quoted(name)}")]
        yield Row(_part(smell.scent, words(name), _lasts(smell.dawns)), f"known {name}", keys)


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
