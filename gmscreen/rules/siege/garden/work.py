"""Work in the garden: restoring, sowing, harvesting and feeding the soil."""

from math import ceil
from typing import Annotated

from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.kernel import Game, OneOf, Refusal, Sum, command, counted
from gmscreen.rules.night.meters import end_smell, smell_called, start_smell
from gmscreen.rules.siege.day.actions import doing, require_home
from gmscreen.rules.siege.health.injuries import roll_risk
from gmscreen.rules.siege.items.gear import receive, titled
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet
from gmscreen.rules.siege.survivors.skills import SkillCheck, practise, require_skill, try_skill
from gmscreen.rules.siege.weather.seasons import season
from gmscreen.rules.siege.world import World

from .numbers import Crop
from .plot import RULE, Garden, Plant, cleared, gardening, open_plot, ready, ripe, shift_soil

PIONEERS = "pioneer trees"


def sow(game: Game, name: str, days: int) -> None:
    garden = game.one(Garden)
    garden.plants += (Plant(name=name, planted=game.day, days=days),)
    garden.state = "productive"
    game.tell(f"Sown: {name}, ripe on Day {game.day + days}.", RULE)
    if not smell_called(game, "garden"):
        start_smell(game, "garden")


def _require_plot(game: Game, who: Sheet) -> Garden:
    garden = game.one(Garden)
    require_home(game, who)
    game.require(cleared(garden), "No plot is ready: `garden restore` makes one")
    game.require(not garden.trampled, "The garden is trampled: `garden restore` mends it")
    return garden


@command("garden restore Ana", rule=RULE)
def garden_restore(game: Game, who: Actor) -> None:
    """Clear a plot for planting, or mend a trampled one, as a major action."""
    garden = game.one(Garden)
    require_home(game, who)
    game.require(not ready(garden), "The plot is ready as it is")
    with doing(game, [who], Effort("restoring the plot", outdoors=True)):
        open_plot(game)
        garden.trampled = False
        game.tell(f"The plot is ready, with soil of {garden.soil}.", tone="good")


def _in_season(game: Game, crop: Crop) -> bool:
    return season(game) in crop.seasons or abs(game.one(World).latitude) <= gardening(game).tropics


def _crops(game: Game) -> dict[str, str]:
    labels = {}
    for name, crop in gardening(game).crops.items():
        labels[name] = counted(crop.days, "day")
        if not _in_season(game, crop):
            labels[name] += ", out of season"
    return labels


@command("garden plant Ana radishes", rule=RULE, odds=True)
def garden_plant(game: Game, who: Actor, crop: Annotated[str, OneOf(_crops)]) -> None:
    """Sow seeds with one fertilizer, as a minor action that takes Gardening. Out of season, most sowings fail."""
    rules = gardening(game)
    kind = gardening(game).crops[crop]
    _require_plot(game, who)
    with doing(game, [who], Effort("sowing", "minor")):
        require_skill(game, who, "gardening")
        pay(game, {"seeds": 1, "fertilizer": 1}, who)
        wrong = not _in_season(game, kind) and not game.force
        if wrong and roll_risk(game, rules.out_of_season_fails, "the season kills it"):
            game.tell(f"It is the wrong season for {titled(crop)}: nothing comes up.", tone="bad")
        elif game.force or try_skill(game, who, SkillCheck("sowing", "gardening", rule=RULE)) != "failure":
            sow(game, titled(crop), kind.days)


@command("garden harvest Ana", rule=RULE)
def garden_harvest(game: Game, who: Actor) -> None:
    """Pick all that is ripe, as a minor action. The yield follows the soil, and takes from it."""
    rules = gardening(game)
    garden = game.one(Garden)
    require_home(game, who)
    if not (plants := ripe(game)) and garden.state != "harvestable":
        raise Refusal("Nothing is ripe.")
    with doing(game, [who], Effort("the harvest", "minor")):
        for name in [plant.name for plant in plants] or ["The plot"]:
            crop = Sum(f"soil {garden.soil}:", ceil(garden.soil / rules.soil_a_unit))
            if who.knows("gardening", "learned"):
                crop.add("learned", ceil(crop.value * rules.learned_percent / 100))
            crop.add("lost", -min(crop.value, garden.lost))
            garden.lost = 0
            game.tell(f"{name} yields {crop.value}.", working=", ".join(crop.terms))
            receive(game, {"fresh-vegetables": crop.value}, rule=RULE)
            shift_soil(game, -rules.harvest_costs, "the harvest")
        garden.plants = tuple(plant for plant in garden.plants if plant not in plants)
        garden.state = "productive" if garden.plants else "fallow"
        practise(game, who, "gardening", succeeded=True)


@command("garden fertilize Ana", rule=RULE)
def garden_fertilize(game: Game, who: Actor) -> None:
    """Dig in one fertilizer, as a minor action."""
    _require_plot(game, who)
    with doing(game, [who], Effort("feeding the soil", "minor")):
        pay(game, {"fertilizer": 1}, who)
        shift_soil(game, gardening(game).fertilizer, "fertilizer")


@command("garden mulch Ana", rule=RULE)
def garden_mulch(game: Game, who: Actor) -> None:
    """Chop and drop the pioneer trees, once: a great gain for the soil and some firewood, but no more cover."""
    garden = game.one(Garden)
    require_home(game, who)
    game.require(garden.pioneers_ready, "No pioneer trees are growing: they are a project")
    game.require(garden.pioneers_ready <= game.day, f"The pioneer trees can be cut from Day {garden.pioneers_ready}")
    with doing(game, [who], Effort("chopping and dropping", "minor")):
        garden.pioneers_ready = 0
        shift_soil(game, gardening(game).mulch, "mulch")
        receive(game, {"stick": gardening(game).pioneer_days}, rule=RULE)
        if cover := smell_called(game, PIONEERS):
            end_smell(game, cover)
        award(game, "Soil Builder")
