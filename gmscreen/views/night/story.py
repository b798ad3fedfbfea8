"""The diary's charts: noise, scent, security and hordes."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted
from gmscreen.rules.night.daily_readings import DailyReading, readings
from gmscreen.rules.night.numbers import HordeRules, MeterRules
from gmscreen.rules.night.tonight import Night
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Chart


@fills(slots.STORY_CHARTS, 10)
def meters_by_day(context: ViewContext) -> Iterator[Chart]:
    game, meters = context.game, context.game.rules(MeterRules)
    days = [*(each for each in game.all(DailyReading) if each.day < game.day), readings(game, game.day)]
    bands = {
        "noise": meters.noise_tiers,
        "scent": meters.scent_tiers,
        "security": game.rules(HordeRules).security_tiers,
    }
    for meter, tiers in bands.items():
        lowest = {name: tier.from_ for name, tier in tiers.items()}
        yield Chart(
            meter.capitalize(), "at each day's end, and now", {each.day: getattr(each, meter) for each in days}, lowest
        )


@fills(slots.STORY_CHARTS, 20)
def hordes_by_night(context: ViewContext) -> Iterator[Chart]:
    nights = {night.day: night for night in context.game.all(Night) if night.day <= context.game.day}
    breached = {day: counted(night.breaches, "breach", "breaches") for day, night in nights.items() if night.breaches}
    hordes = {day: night.horde for day, night in nights.items()}
    yield Chart("Horde", "each night's siege", hordes, nightly=True, remarks=breached)
