"""What the rest of the game does to the garden: finished projects, each dawn, the weather and a breach."""

from gmscreen.rules.common.stock.items import take
from gmscreen.rules.kernel import Game, listed, on
from gmscreen.rules.night.meters import start_smell
from gmscreen.rules.night.tonight import SiegeStep
from gmscreen.rules.siege.base.finished import built
from gmscreen.rules.siege.base.problems import has_problem
from gmscreen.rules.siege.food.pantry import use_up
from gmscreen.rules.siege.weather.seasons import todays_weather

from .plot import RULE, Garden, gardening, open_plot, ripe, shift_soil
from .work import PIONEERS, sow


def plant_pioneers(game: Game) -> None:
    rules = gardening(game)
    game.one(Garden).pioneers_ready = game.day + rules.pioneer_days
    start_smell(game, PIONEERS, -rules.pioneer_cover, noise=-rules.pioneer_cover)


def plant_for_project(game: Game, kind: str) -> None:
    """What a finished project of this kind puts in the ground, if anything."""
    rules = gardening(game)
    if kind == "garden":
        open_plot(game)
        sow(game, rules.first_crop, rules.first_crop_days)
    elif kind == "pioneers":
        plant_pioneers(game)


def erode_soil(game: Game) -> None:
    """At the end of a day: what its weather took from the soil."""
    weather = todays_weather(game)
    if weather.soil and game.one(Garden).exists:
        shift_soil(game, -weather.soil, weather.name.lower())


def grow(game: Game) -> None:
    """At dawn: thirst, pests, and what has ripened."""
    rules = gardening(game)
    garden = game.one(Garden)
    growing = [plant for plant in garden.plants if plant.planted + plant.days >= game.day]
    if growing and not todays_weather(game).rain:
        wanted = 2 * rules.water if todays_weather(game).dry else rules.water
        given = take(game, "rainwater", wanted)
        if given + use_up(game, "water", wanted - given) < wanted:
            garden.plants = tuple(plant for plant in garden.plants if plant not in growing)
            lost = listed(plant.name for plant in growing)
            game.tell(f"The thirsty garden loses: {lost}.", RULE, tone="bad", working=f"it needed {wanted} water")
        else:
            game.tell(f"The garden takes {wanted} water.", RULE)
    if garden.plants and has_problem(game, "infested"):
        garden.lost += rules.pests
        game.tell(f"Pests have eaten {garden.lost} of the next harvest.", RULE, tone="bad")
    if ready := ripe(game):
        game.tell(f"Ripe: {listed(plant.name for plant in ready)}.", RULE, tone="good")
    if garden.state == "productive" and not garden.plants:
        garden.state = "fallow"


def trample(game: Game) -> None:
    garden = game.one(Garden)
    if garden.exists and (garden.plants or garden.state in ("productive", "harvestable")) and not built(game, "fence"):
        garden.trampled = True
        garden.lost = garden.lost + gardening(game).trampled
        game.tell(
            "They trample the garden: part of the crop is lost, and the plot needs restoring.",
            "siege.damage",
            tone="bad",
        )


@on(SiegeStep)
def a_breach_tramples_the_garden(game: Game, event: SiegeStep) -> None:
    if event.step == "damage" and event.siege.breaches:
        trample(game)
