"""Vehicles: what drives them, how far their fuel goes, and who can service them."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from gmscreen.rules.common.stock.commands import Measure
from gmscreen.rules.d10.character.sheet import Member, require_conscious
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
    working = f"fuel for {number(fuel * mileage)} miles" if mileage else ""
    game.tell(f"{made} runs on {power}.", working=working)


@command("travel Van 30", rule=RULE)
def travel(game: Game, vehicle: Vehicle, miles: Measure) -> None:
    """Cover some miles, and burn the fuel for them."""
    burnt = miles / vehicle.mileage if vehicle.mileage and not game.force else NONE
    game.require(burnt <= vehicle.fuel, f"{vehicle} has fuel for only {number(vehicle.fuel * vehicle.mileage)} miles")
    before = vehicle.fuel
    vehicle.fuel -= burnt
    working = f"fuel {number(before)} → {number(vehicle.fuel)}" if burnt else ""
    game.tell(f"{vehicle} covers {number(miles)} miles.", working=working)


@command("service Van Ben new fan belt", rule=RULE)
def service(game: Game, vehicle: Vehicle, who: Member, note: Text = "") -> None:
    """Service a vehicle. It takes the occupation or, for a simple one, the hobby."""
    require_conscious(game, who)
    needs = f"{vehicle} needs {vehicle.trade} as an occupation"
    if vehicle.simple:
        game.require(trained_in(who, vehicle.trade), f"{needs} or a hobby", "d10.training")
    else:
        game.require(fold(who.occupation) == fold(vehicle.trade), needs, "d10.training")
    vehicle.serviced_on = game.day
    if note:
        vehicle.notes = note
    game.tell(f"{who} services {vehicle}.")
