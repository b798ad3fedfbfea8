"""Vehicles and the GM's own weapons, under the stock."""

from collections.abc import Iterator

from gmscreen.rules.d10.vehicles import Vehicle
from gmscreen.rules.d10.weapons import Weapon
from gmscreen.rules.kernel import number

from ..kit import empty, fact, fields, managing, named, title
from ..rows import BLANK, Action, Row, heading, row
from ..slots import Look, fills


@fills("stock.main", 70)
def vehicles_and_weapons(look: Look) -> Iterator[Row]:
    vehicles, weapons = look.game.all(Vehicle), look.game.all(Weapon)
    yield BLANK
    yield from [heading("Vehicles")] if vehicles else empty(look, "No vehicle.", "Y", "adds one")
    for each in vehicles:
        name = named(look, each)
        keys = [Action("g", "travel", f"travel {name}"), Action("i", "service", f"service {name}", asks=("note",))]
        reach = f"fuel for {number(each.fuel * each.mileage)} miles" if each.mileage else each.power
        yield row(each.name, (f"  {reach}", "dim"), key=each.id, actions=[*keys, *managing(look, each)])
    yield from [BLANK] * bool(vehicles or weapons)
    yield from [heading("Your own weapons")] if weapons else empty(look, "No weapon of your own.", "W", "adds one")
    for own in weapons:
        yield row(own.name, (f"  {own.damage}, {own.reach}", "dim"), key=own.id, actions=managing(look, own))


@fills("stock.side", 5)
def the_vehicle_or_weapon(look: Look) -> Iterator[Row]:
    if vehicle := look.thing(Vehicle):
        name = named(look, vehicle)
        yield title(vehicle)
        called = {"mileage": "Miles/fuel", "trade": "Training", "simple": "By hobby"}
        yield from fields(look, name, vehicle, "power", "fuel", "mileage", "trade", "simple", "notes", **called)
        serviced = f"Day {vehicle.serviced_on}" if vehicle.serviced_on else "never"
        yield from fact(look, "Serviced", serviced, [Action("enter", "service", f"service {name}", asks=("note",))])
        yield BLANK
    elif weapon := look.thing(Weapon):
        yield title(weapon)
        yield from fields(look, named(look, weapon), weapon, "damage", "reach", "loud")
        yield BLANK


@fills("stock.keys", 70)
def d10_stock_keys(look: Look) -> Iterator[Action]:
    yield Action("P", "portions", "portions", asks=("count",))
    yield Action("Y", "vehicle", "vehicle", "form")
    yield Action("W", "weapon", "weapon", "form")
