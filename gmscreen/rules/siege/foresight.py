"""What this core adds to tonight's forecast, and to how long the stock will last."""

from typing import cast

from ..kernel import DAY, Game, on, quoted
from ..night.base import Laying
from ..night.numbers import BaseRules
from ..night.outlook import Foreseen
from ..table.lasting import Larder, Limit
from .crafting import parts_for
from .gear import has
from .item_numbers import ItemRules
from .pantry import STAPLES, needs, supply
from .sheet import NOURISHMENT, Sheet, at_base
from .today import Routine


@on(Foreseen)
def the_days_choices_count(game: Game, night: Foreseen) -> None:
    night.adjustment += game.one(Routine).horde


@on(Laying)
def a_defence_is_crafted_first(game: Game, laying: Laying) -> None:
    laying.by = next((who for who in at_base(game) if who.knows("crafting", "learned")), None)
    item = game.table(BaseRules).defences[laying.defence].item
    if not has(game, laying.defence) and not has(game, item):
        recipe = game.table(ItemRules).recipes.get(item)
        laying.price = parts_for(game, recipe, None) if recipe else {item: 1}
        laying.first = f"craft item={quoted(item)}" if recipe else ""


@on(Larder)
def rations_run_out(game: Game, larder: Larder) -> None:
    """A full ration leaves one Sustained, and each shortfall after that is one level less."""
    people = cast("list[Sheet]", larder.people)
    larder.there = {staple: supply(game, staple, people[0]) for staple in STAPLES}
    larder.daily = needs(game, people)
    days = [days for staple in STAPLES if (days := larder.days(staple)) is not None]
    if not days:
        return
    fed, first = int(min(days)), game.clock.dawn_at + DAY * ("rations" in game.one(Routine).done)
    for who in people:
        levels = NOURISHMENT.index("sustained" if fed else who.nourishment)
        larder.limits.append(Limit(first + (fed + levels - 1) * DAY if levels else game.now, who, "starving"))
