"""The garden: its plot, its soil and its crops."""

from typing import Annotated

from gmscreen.rules.common.stock.items import pay, take
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, OneOf, Refusal, Sum, command, counted, listed, on
from gmscreen.rules.night.meters import end_smell, smell_called, start_smell
from gmscreen.rules.night.tonight import SiegeStep
from gmscreen.rules.siege.base.numbers import Crop, Gardening, UpkeepRules
from gmscreen.rules.siege.base.problems import has_problem
from gmscreen.rules.siege.day.actions import doing, require_home
from gmscreen.rules.siege.food.pantry import use_up
from gmscreen.rules.siege.health.injuries import risk
from gmscreen.rules.siege.items.gear import receive, titled
from gmscreen.rules.siege.survivors.badges import award
from gmscreen.rules.siege.survivors.energy import Effort
from gmscreen.rules.siege.survivors.sheet import Actor, Sheet
from gmscreen.rules.siege.survivors.skills import Test, practise, try_skill
from gmscreen.rules.siege.survivors.stress import within
from gmscreen.rules.siege.weather.seasons import northern_month, season, sky
from gmscreen.rules.siege.world import Garden, GardenState, Place, Plant, World

RULE = "siege.garden"
PIONEERS = "pioneer trees"


def _rules(game: Game) -> Gardening:
    return game.rules(UpkeepRules).garden


def built(game: Game, kind: str) -> bool:
    return any(project.kind == kind and project.done for project in game.all(Project))


def wild_state(game: Game) -> GardenState:
    """How an untended garden stands in this month."""
    rules, month = _rules(game), northern_month(game)
    if abs(game.one(World).latitude) <= rules.tropics or month in rules.growing_months:
        return "harvestable"
    return "barren" if month in rules.dormant_months else "neglected"


def find_the_garden(game: Game, place: Place) -> dict[str, int]:
    """The one visit to the garden of opportunity. It becomes the group's plot if they have none."""
    garden, state = game.one(Garden), wild_state(game)
    if place.state != "untouched":
        game.tell(f"{place} has given what it had.", RULE)
        return {}
    place.state, place.visits = "depleted", 1
    if not garden.exists:
        garden.exists, garden.state, garden.soil = (
            True,
            "fallow" if state == "harvestable" else state,
            _rules(game).soil,
        )
    if state == "neglected":
        game.tell(f"{place} is choked with weeds, and holds no food. It could be restored.", RULE)
        return {}
    game.tell(
        f"{place} {'has one last crop in it' if state == 'harvestable' else 'is bare, but its shed is not'}.", RULE
    )
    name, dice = (
        ("seeds", _rules(game).found_seeds)
        if state == "barren"
        else ("fresh-vegetables", _rules(game).found_vegetables)
    )
    return {name: max(1, game.roll_dice(dice, f"the {name}").total)}


def shift_soil(game: Game, amount: int, cause: str) -> None:
    garden = game.one(Garden)
    before, garden.soil = garden.soil, within(garden.soil + amount)
    game.tell(f"Soil {before} → {garden.soil} ({cause}).", RULE, tone="good" if amount > 0 else "")
    if amount > 0 and garden.soil >= _rules(game).master:
        award(game, "Master Gardener")


def cleared(garden: Garden) -> bool:
    return garden.exists and garden.state not in ("neglected", "barren")


def ready(garden: Garden) -> bool:
    return cleared(garden) and not garden.trampled


def open_plot(game: Game) -> None:
    garden = game.one(Garden)
    if not cleared(garden):
        garden.exists, garden.state, garden.soil = True, "fallow", _rules(game).soil


def sow(game: Game, name: str, days: int) -> None:
    garden = game.one(Garden)
    garden.plants, garden.state = (*garden.plants, Plant(name=name, planted=game.day, days=days)), "productive"
    game.tell(f"Sown: {name}, ripe on Day {game.day + days}.", RULE)
    if not smell_called(game, "garden"):
        start_smell(game, "garden")


def ripe(game: Game) -> list[Plant]:
    return [plant for plant in game.one(Garden).plants if plant.planted + plant.days <= game.day]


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
    return season(game) in crop.seasons or abs(game.one(World).latitude) <= _rules(game).tropics


def _crops(game: Game) -> dict[str, str]:
    return {
        name: counted(crop.days, "day") + ", out of season" * (not _in_season(game, crop))
        for name, crop in _rules(game).crops.items()
    }


@command("garden plant Ana radishes", rule=RULE, odds=True)
def garden_plant(game: Game, who: Actor, crop: Annotated[str, OneOf(_crops)]) -> None:
    """Sow a packet of seeds, as a minor action. Out of season, most sowings fail."""
    rules, kind = _rules(game), _rules(game).crops[crop]
    _require_plot(game, who)
    with doing(game, [who], Effort("sowing", "minor")):
        pay(game, {"seeds": 1}, who)
        wrong = not _in_season(game, kind) and not game.force
        if wrong and risk(game, rules.out_of_season_fails, "the season kills it"):
            game.tell(f"It is the wrong season for {titled(crop)}: nothing comes up.", tone="bad")
        elif game.force or try_skill(game, who, Test("sowing", "gardening", rule=RULE)) != "failure":
            sow(game, titled(crop), kind.days)


@command("garden harvest Ana", rule=RULE)
def garden_harvest(game: Game, who: Actor) -> None:
    """Pick all that is ripe, as a minor action. The yield follows the soil, and takes from it."""
    rules, garden = _rules(game), game.one(Garden)
    require_home(game, who)
    if not (plants := ripe(game)) and garden.state != "harvestable":
        raise Refusal("Nothing is ripe.")
    with doing(game, [who], Effort("the harvest", "minor")):
        for name in [plant.name for plant in plants] or ["The plot"]:
            crop = Sum(f"soil {garden.soil}:", -(-garden.soil // rules.soil_a_unit))
            crop.add("learned", -(-crop.value * rules.learned_percent // 100) * who.knows("gardening", "learned"))
            crop.add("lost", -min(crop.value, garden.lost))
            garden.lost = 0
            game.tell(f"{name} yields {crop}.")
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
        shift_soil(game, _rules(game).fertilizer, "fertilizer")


@command("garden mulch Ana", rule=RULE)
def garden_mulch(game: Game, who: Actor) -> None:
    """Chop and drop the pioneer trees, once: a great gain for the soil and some firewood, but no more cover."""
    garden = game.one(Garden)
    require_home(game, who)
    game.require(garden.pioneers_ready, "No pioneer trees are growing: they are a project")
    game.require(garden.pioneers_ready <= game.day, f"The pioneer trees can be cut from Day {garden.pioneers_ready}")
    with doing(game, [who], Effort("chopping and dropping", "minor")):
        garden.pioneers_ready = 0
        shift_soil(game, _rules(game).mulch, "mulch")
        receive(game, {"stick": _rules(game).pioneer_days}, rule=RULE)
        if cover := smell_called(game, PIONEERS):
            end_smell(game, cover)
        award(game, "Soil Builder")


def plant_pioneers(game: Game) -> None:
    rules = _rules(game)
    game.one(Garden).pioneers_ready = game.day + rules.pioneer_days
    start_smell(game, PIONEERS, -rules.pioneer_cover, noise=-rules.pioneer_cover)


def grow(game: Game) -> None:
    """At dawn: thirst, pests, and what has ripened."""
    rules, garden = _rules(game), game.one(Garden)
    growing = [plant for plant in garden.plants if plant.planted + plant.days >= game.day]
    if growing and not sky(game).rain:
        wanted = rules.water * (1 + sky(game).dry)
        given = take(game, "rainwater", wanted)
        if given + use_up(game, "water", wanted - given) < wanted:
            garden.plants = tuple(plant for plant in garden.plants if plant not in growing)
            game.tell(
                f"For want of {wanted} water, the garden loses: {listed(p.name for p in growing)}.", RULE, tone="bad"
            )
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
        garden.trampled, garden.lost = True, garden.lost + _rules(game).trampled
        game.tell(
            "They trample the garden: part of the crop is lost, and the plot needs restoring.",
            "siege.damage",
            tone="bad",
        )


@on(SiegeStep)
def a_breach_tramples_the_garden(game: Game, event: SiegeStep) -> None:
    if event.step == "damage" and event.siege.breaches:
        trample(game)
