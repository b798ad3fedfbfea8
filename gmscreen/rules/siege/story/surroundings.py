"""What the set-up's town, features and vehicle mean for the game."""

from fractions import Fraction

from gmscreen.rules.kernel import Game, fold, number
from gmscreen.rules.siege.advantages import has_bicycle, has_garden, has_own_power, has_well
from gmscreen.rules.siege.garden.plot import open_plot
from gmscreen.rules.siege.world import World


def _degrees(latitude: Fraction) -> str:
    side = "south" if latitude < 0 else "north"
    return f"{number(abs(latitude))}° {side}"


def locate(game: Game, town: str) -> None:
    """Take the latitude from a town that astral lists, as `Perth` or `Birmingham, USA`."""
    from astral import geocoder

    world = game.one(World)
    name, _, region = town.partition(",")
    for city in geocoder.all_locations(geocoder.database()):
        if fold(city.name) == fold(name) and fold(region) in ("", fold(city.region)):
            world.latitude = Fraction(round(city.latitude))
            game.say(f"{city.name}, {city.region}, lies at {_degrees(world.latitude)}.", "siege.features")
            return
    game.say(
        f"{town} is only a name here: the latitude stays {_degrees(world.latitude)}.",
        "siege.features",
        tone="warn",
        working="`set latitude=` changes it",
    )


def take_stock_of_the_base(game: Game) -> None:
    """Say which of the answers have an effect, and open the garden's plot."""
    rule = "siege.features"
    if has_well(game):
        game.tell("The base has water of its own, whatever becomes of the taps.", rule, tone="good")
    if has_own_power(game):
        game.tell("The base makes its own power, whatever becomes of the grid.", rule, tone="good")
    if has_garden(game):
        open_plot(game)
        game.tell("The garden has a plot that is ready to sow.", rule, tone="good")
    if has_bicycle(game):
        game.tell("A bicycle needs no fuel, and makes no noise.", rule, tone="good")
