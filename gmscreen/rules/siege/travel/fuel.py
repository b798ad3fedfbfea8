"""The vehicle's tank."""

from typing import Annotated

from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.kernel import (
    Between,
    Game,
    command,
    readable,
    writable,
)
from gmscreen.rules.siege.advantages import has_bicycle
from gmscreen.rules.siege.day.numbers import DayRules
from gmscreen.rules.siege.survivors.stress import clamp_score
from gmscreen.rules.siege.world import World

RULE = "siege.travel"


@readable()
def get_fuel(game: Game) -> int:
    return game.one(World).fuel


@writable()
def set_fuel(game: Game, value: Annotated[int, Between(0, 100)]) -> None:
    game.one(World).fuel = value


@command("refuel", rule=RULE)
def refuel(game: Game) -> None:
    """Pour one can of fuel into the vehicle."""
    world = game.one(World)
    game.require(world.vehicle, "The group has no vehicle: set world.vehicle=NAME")
    game.require(not has_bicycle(game), "A bicycle has no tank", "siege.features")
    pay(game, {"fuel": 1})
    change_fuel(game, game.rules(DayRules).travel.refuel)


def change_fuel(game: Game, amount: int) -> None:
    world = game.one(World)
    before = world.fuel
    world.fuel = clamp_score(world.fuel + amount)
    game.tell(f"Fuel {before}% → {world.fuel}%.", RULE)
