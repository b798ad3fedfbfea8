"""What this core adds to tonight's forecast, and to how long the stock will last."""

from typing import cast

from gmscreen.rules.common.stock.supply_forecast import Limit, SupplyForecast
from gmscreen.rules.kernel import DAY, Game, on, quoted
from gmscreen.rules.night.base import PlannedDefence
from gmscreen.rules.night.forecast.inputs import ExtraAttackers
from gmscreen.rules.night.numbers import BaseRules
from gmscreen.rules.siege.day.today import Routine
from gmscreen.rules.siege.food.pantry import STAPLES, needs, supply
from gmscreen.rules.siege.items.crafting import parts_for
from gmscreen.rules.siege.items.gear import has
from gmscreen.rules.siege.items.numbers import ItemRules
from gmscreen.rules.siege.survivors.sheet import NOURISHMENT, Sheet, at_base


@on(ExtraAttackers)
def the_days_choices_count(game: Game, night: ExtraAttackers) -> None:
    night.adjustment += game.one(Routine).horde


@on(PlannedDefence)
def a_defence_is_crafted_first(game: Game, laying: PlannedDefence) -> None:
    laying.by = next((who for who in at_base(game) if who.knows("crafting", "learned")), None)
    item = game.rules(BaseRules).defences[laying.defence].item
    if not has(game, laying.defence) and not has(game, item):
        recipe = game.rules(ItemRules).recipes.get(item)
        laying.price = parts_for(game, recipe, None) if recipe else {item: 1}
        laying.first = f"craft item={quoted(item)}" if recipe else ""


@on(SupplyForecast)
def rations_run_out(game: Game, larder: SupplyForecast) -> None:
    """A full ration leaves one Sustained, and each shortfall after that is one level less."""
    people = cast("list[Sheet]", larder.people)
    larder.there = {staple: supply(game, staple, people[0]) for staple in STAPLES}
    larder.daily = needs(game, people)
    days = [lasts for lasts in map(larder.days, STAPLES) if lasts is not None]
    if not days:
        return
    days_fed = int(min(days))
    next_rations = game.clock.dawn_at
    if "rations" in game.one(Routine).done:
        next_rations += DAY
    for who in people:
        levels = NOURISHMENT.index("sustained" if days_fed else who.nourishment)
        starves_at = game.now
        if levels:
            starves_at = next_rations + (days_fed + levels - 1) * DAY
        larder.limits.append(Limit(starves_at, who, "starving"))
