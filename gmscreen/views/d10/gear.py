"""Vehicles and the GM's own weapons, in the Stock pane."""

from collections.abc import Iterator
from functools import partial

from rich.cells import cell_len

from gmscreen.rules.d10.combat.weapons import Weapon
from gmscreen.rules.d10.vehicles import Vehicle
from gmscreen.rules.kernel import number
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact, fields, managing, named
from gmscreen.views.lines import Line, cut, fitted, line, secret_if
from gmscreen.views.rows import Action, Row, row


def _name_cell(context: ViewContext, thing: Vehicle | Weapon) -> Line:
    """As wide as the longest name of its kind needs."""
    longest = max(cell_len(each.name) for each in context.game.all(type(thing)))
    width = min(longest, context.width // 2)
    return fitted(line(cut(line((thing.name, "strong")), width), secret_if(thing.hidden)), width + 3)


def _service(context: ViewContext, vehicle: Vehicle, key: str) -> Action:
    return Action(key, "service", f"service {named(context, vehicle)}", asks=("note",))


def _range(vehicle: Vehicle) -> Line:
    if not vehicle.mileage:
        return line((vehicle.power, "dim"))
    if not vehicle.fuel:
        return line(("out of fuel", "bad"))
    return line(("fuel for ", "dim"), f"{number(vehicle.fuel * vehicle.mileage)} miles")


def _vehicle_rows(context: ViewContext) -> Iterator[Row]:
    for vehicle in context.game.all(Vehicle):
        travel = Action("g", "travel", f"travel {named(context, vehicle)}")
        keys = [travel, _service(context, vehicle, "i"), *managing(context, vehicle)]
        yield row(_name_cell(context, vehicle), _range(vehicle), key=vehicle.id, actions=keys)


def _weapon_rows(context: ViewContext) -> Iterator[Row]:
    for weapon in context.game.all(Weapon):
        note = f"  {weapon.reach}, loud" if weapon.loud else f"  {weapon.reach}"
        keys = managing(context, weapon)
        yield row(_name_cell(context, weapon), weapon.damage, (note, "dim"), key=weapon.id, actions=keys)


@fills(slots.STOCK.lists, 70)
def vehicles_and_weapons(context: ViewContext) -> Iterator[Card]:
    yield Card("vehicles", "Vehicles", _vehicle_rows)
    yield Card("own weapons", "Your own weapons", _weapon_rows)


def _vehicle_details(context: ViewContext, vehicle: Vehicle) -> Iterator[Row]:
    labels = {"mileage": "Miles/fuel", "trade": "Training", "simple": "By hobby"}
    shown = ("power", "fuel", "mileage", "trade", "simple", "notes")
    yield from fields(context, named(context, vehicle), vehicle, *shown, **labels)
    serviced = f"Day {vehicle.serviced_on}" if vehicle.serviced_on else "never"
    yield from fact(context, "Serviced", serviced, [_service(context, vehicle, "enter")])


def _weapon_details(context: ViewContext, weapon: Weapon) -> Iterator[Row]:
    return fields(context, named(context, weapon), weapon, "damage", "reach", "loud")


@fills(slots.STOCK.details, 5)
def selected_vehicle_or_weapon(context: ViewContext) -> Iterator[Card]:
    if vehicle := context.thing(Vehicle):
        yield Card(
            "vehicle", vehicle.name, partial(_vehicle_details, vehicle=vehicle), detail=True, grows=True, least_rows=7
        )
    elif weapon := context.thing(Weapon):
        yield Card("own weapon", weapon.name, partial(_weapon_details, weapon=weapon), detail=True, grows=True)


@fills(slots.STOCK.keys, 70)
def d10_stock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("P", "portions", "portions", asks=("count",))
    yield Action("Y", "vehicle", "vehicle", "form")
    yield Action("W", "weapon", "weapon", "form")
