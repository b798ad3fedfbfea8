"""Vehicles and the GM's own weapons, under the stock."""

from collections.abc import Iterator

from gmscreen.rules.d10.combat.weapons import Weapon
from gmscreen.rules.d10.vehicles import Vehicle
from gmscreen.rules.kernel import number
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, fields, managing, named, title
from gmscreen.views.rows import BLANK, Action, Row, heading, row


@fills(slots.STOCK.main, 70)
def vehicles_and_weapons(context: ViewContext) -> Iterator[Row]:
    vehicles, weapons = context.game.all(Vehicle), context.game.all(Weapon)
    yield BLANK
    yield from [heading("Vehicles")] if vehicles else empty(context, "No vehicle.", "Y", "adds one")
    for each in vehicles:
        name = named(context, each)
        keys = [Action("g", "travel", f"travel {name}"), Action("i", "service", f"service {name}", asks=("note",))]
        reach = f"fuel for {number(each.fuel * each.mileage)} miles" if each.mileage else each.power
        yield row(each.name, (f"  {reach}", "dim"), key=each.id, actions=[*keys, *managing(context, each)])
    yield from [BLANK] * bool(vehicles or weapons)
    yield from [heading("Your own weapons")] if weapons else empty(context, "No weapon of your own.", "W", "adds one")
    for own in weapons:
        yield row(own.name, (f"  {own.damage}, {own.reach}", "dim"), key=own.id, actions=managing(context, own))


@fills(slots.STOCK.side, 5)
def the_vehicle_or_weapon(context: ViewContext) -> Iterator[Row]:
    if vehicle := context.thing(Vehicle):
        name = named(context, vehicle)
        yield title(vehicle)
        called = {"mileage": "Miles/fuel", "trade": "Training", "simple": "By hobby"}
        yield from fields(context, name, vehicle, "power", "fuel", "mileage", "trade", "simple", "notes", **called)
        serviced = f"Day {vehicle.serviced_on}" if vehicle.serviced_on else "never"
        yield from fact(context, "Serviced", serviced, [Action("enter", "service", f"service {name}", asks=("note",))])
        yield BLANK
    elif weapon := context.thing(Weapon):
        yield title(weapon)
        yield from fields(context, named(context, weapon), weapon, "damage", "reach", "loud")
        yield BLANK


@fills(slots.STOCK.keys, 70)
def d10_stock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("P", "portions", "portions", asks=("count",))
    yield Action("Y", "vehicle", "vehicle", "form")
    yield Action("W", "weapon", "weapon", "form")
