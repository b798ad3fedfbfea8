"""What lies at a location: picking it up, and putting it down."""

from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.people.party import Survivor, require_able
from gmscreen.rules.common.stock.commands import ONE, KnownItem, Measure, get_gear, set_gear
from gmscreen.rules.common.stock.items import Holder, Item, called, hand_over, held_by, item_key
from gmscreen.rules.kernel import Event, Game, OneOf, Person, Refusal, command, number, readable, writable

from .places import Location, at_place

RULE = "table.places"


def lying_near(game: Game, who: Person) -> list[Item]:
    """What nobody carries at someone's place, and then what the fallen there had."""
    fallen = {other.id for other in game.all(Person) if other.gone and other.place == who.place}
    items = game.all(Item)
    return [item for item in items if item.holder == who.place] + [item for item in items if item.holder in fallen]


def _to_be_taken(game: Game) -> list[str]:
    """Those at locations first."""
    items = sorted(game.all(Item), key=lambda item: not game.find(Location, item.holder))
    return list(dict.fromkeys(item.name for item in items))


def _move(game: Game, stacks: list[Item], count: Fraction, to: Holder) -> None:
    for each in stacks:
        if share := min(count, each.count):
            hand_over(game, each, share, to)
            count -= share


@command("take Mara insulin", "take Mara food 3", rule=RULE)
def take(
    game: Game, who: Survivor, item: Annotated[str, OneOf(_to_be_taken, key=item_key)], count: Measure = ONE
) -> None:
    """Pick up something that lies where a survivor is, or that the fallen there carried."""
    require_able(game, who)
    stacks = called(game, item, lying_near(game, who))
    there = sum((each.count for each in stacks), Fraction())
    if not there:
        raise Refusal(f"There is no {item} {at_place(game, who.place)}, where {who} is.")
    if there < count:
        raise Refusal(f"There is only {number(there)} {item} {at_place(game, who.place)}.")
    _move(game, stacks, count, who)
    event = None if who.at_base else Event("found", who.id, "taken", int(count), item)
    game.tell(f"{who} takes {number(count)} {item}.", event=event)


@command("drop Mara crowbar", "drop Mara food 2", rule=RULE)
def drop(game: Game, who: Person, item: KnownItem, count: Measure = ONE) -> None:
    """Put something down, at a location or into the base's stock."""
    location = game.find(Location, who.location)
    if not location and not who.at_base:
        raise Refusal(f"{who} is at no location, so it could not be found again: `use` it, or `go` to one.")
    stacks = called(game, item, held_by(game, who))
    carried = sum((each.count for each in stacks), Fraction())
    if carried < count:
        raise Refusal(f"{who} has only {number(carried)} {item}.")
    _move(game, stacks, count, location)
    game.tell(f"{who} leaves {number(count)} {item} {at_place(game, who.place)}.")


@readable(Location, "stock")
def stock_there(game: Game, location: Location, key: str) -> Fraction | dict[str, Fraction]:
    return get_gear(game, location, key)


@writable(Location, "stock")
def set_stock_there(game: Game, location: Location, key: str, value: Measure) -> None:
    set_gear(game, location, key, value)
