"""The vehicle's tank."""

from typing import Annotated

from ..kernel import (
    Between,
    Game,
    command,
    readable,
    writable,
)
from ..table.stock import pay
from .day_numbers import DayRules
from .mind import within
from .world import World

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
    pay(game, {"fuel": 1})
    burn(game, game.table(DayRules).travel.refuel)


def burn(game: Game, amount: int) -> None:
    world = game.one(World)
    before, world.fuel = world.fuel, within(world.fuel + amount)
    game.tell(f"Fuel {before}% → {world.fuel}%.", RULE)
