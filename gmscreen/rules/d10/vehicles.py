"""Vehicles: what drives them, how far their fuel goes, and who can service them."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from gmscreen.rules.common.stock.commands import Measure
from gmscreen.rules.d10.character.sheet import Player, require_conscious
from gmscreen.rules.d10.rolls.checks import trained_in
from gmscreen.rules.kernel import Count, Game, Label, Name, Named, OneOf, Text, command, fold, number

RULE = "d10.gear"
Quantity = Annotated[Fraction, Field(ge=0)]
NONE = Fraction()


class Vehicle(Named):
    noun = "transport"
    power: str
    fuel: Quantity = NONE
    mileage: Quantity = NONE
    """Miles for each unit of fuel. With 0, it burns none."""
    trade: str
    simple: bool = False
    """Whether a hobby is training enough to service it."""
    serviced_on: Count = 0
    notes: str = ""


@command("vehicle Van fuel=12 mileage=20", "vehicle Bike power=legs trade=cycling simple", rule=RULE)
def vehicle(
    game: Game,
    name: Name,
    *,
    power: Annotated[str, OneOf(lambda game: ("gas", "electricity", "wind", "legs"), others=True)] = "gas",
    fuel: Measure = NONE,
    mileage: Annotated[Measure, Label("Miles for 1 fuel")] = NONE,
    trade: Annotated[Name, Label("Training to service it")] = "mechanic",
    simple: Annotated[bool, Label("A hobby is enough")] = False,
) -> None:
    """Add a vehicle."""
    made = game.add(Vehicle(name=name, power=power, fuel=fuel, mileage=mileage, trade=trade, simple=simple))
    game.tell(f"{made} runs on {power}{f', with fuel for {number(fuel * mileage)} miles' if mileage else ''}.")


@command("travel Van 30", rule=RULE)
def travel(game: Game, vehicle: Vehicle, miles: Measure) -> None:
    """Cover some miles, and burn the fuel for them."""
    burnt = miles / vehicle.mileage if vehicle.mileage and not game.force else NONE
    game.require(burnt <= vehicle.fuel, f"{vehicle} has fuel for only {number(vehicle.fuel * vehicle.mileage)} miles")
    before, vehicle.fuel = vehicle.fuel, vehicle.fuel - burnt
    game.tell(
        f"{vehicle} covers {number(miles)} miles{f': fuel {number(before)} → {number(vehicle.fuel)}' * bool(burnt)}."
    )


@command("service Van Ben new fan belt", rule=RULE)
def service(game: Game, vehicle: Vehicle, who: Player, note: Text = "") -> None:
    """Service a vehicle. It takes the occupation or, for a simple one, the hobby."""
    require_conscious(game, who)
    able = trained_in(who, vehicle.trade) if vehicle.simple else fold(who.occupation) == fold(vehicle.trade)
    game.require(
        able, f"{vehicle} needs {vehicle.trade} as an occupation{' or a hobby' * vehicle.simple}", "d10.training"
    )
    vehicle.serviced_on, vehicle.notes = game.day, note or vehicle.notes
    game.tell(f"{who} services {vehicle}.")
