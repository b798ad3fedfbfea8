"""The untended garden that lies hidden in the district."""

from collections.abc import Sequence
from fractions import Fraction

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.kernel import Game
from gmscreen.rules.siege.weather.seasons import northern_month
from gmscreen.rules.siege.world import Place, World

from .plot import RULE, Garden, GardenState, gardening


def wild_state(game: Game) -> GardenState:
    """How an untended garden stands in this month."""
    rules = gardening(game)
    month = northern_month(game)
    if abs(game.one(World).latitude) <= rules.tropics or month in rules.growing_months:
        return "harvestable"
    return "barren" if month in rules.dormant_months else "neglected"


def find_the_garden(game: Game, place: Place) -> dict[str, int]:
    """The one visit to the garden of opportunity. It becomes the group's plot if they have none."""
    garden = game.one(Garden)
    state = wild_state(game)
    if place.state != "untouched":
        game.tell(f"{place} has given what it had.", RULE)
        return {}
    place.state = "depleted"
    place.searches = 1
    if not garden.exists:
        garden.exists = True
        garden.state = "fallow" if state == "harvestable" else state
        garden.soil = gardening(game).soil
    if state == "neglected":
        game.tell(f"{place} is choked with weeds, and holds no food. It could be restored.", RULE)
        return {}
    if state == "harvestable":
        game.tell(f"{place} has one last crop in it.", RULE)
        name = "fresh-vegetables"
        dice = gardening(game).found_vegetables
    else:
        game.tell(f"{place} is bare, but its shed is not.", RULE)
        name = "seeds"
        dice = gardening(game).found_seeds
    return {name: max(1, game.roll_dice(dice, f"the {name}").total)}


def place_the_garden(game: Game, names: Sequence[str]) -> None:
    """Hide an untended garden in the district, under one of these names."""
    name = free_name(game, game.pick(names, "the garden")[:70], Place)
    note = f"An untended garden, {wild_state(game)} in this month."
    place = game.add(Place(name=name, kind="garden", miles=Fraction(1, 2), state="untouched", hidden=True, notes=note))
    game.say(f"Not yet found: {place}. {note}", RULE)
