"""The base, its meters, projects and garden, in and out of a save."""

from gmscreen.exchange.save import schema
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.night.base import Base, Defence, kind_of
from gmscreen.rules.night.meters import Meters, noise, scent, set_scent, start_smell
from gmscreen.rules.night.numbers import BaseRules
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.problems import add_problem, problems
from gmscreen.rules.siege.base.projects import project_called
from gmscreen.rules.siege.garden.plot import Garden, Plant
from gmscreen.rules.siege.items.gear import titled
from gmscreen.rules.siege.world import World

from .names import name_apart, saved_name, spelt
from .people import Json

WEAKNESS, PHILOSOPHY, BUILT = "weakness", "defensive_philosophy", "built"
EARLIER = "before the import"


def load_base(game: Game, place: schema.Location, features: list[str]) -> None:
    world, base = game.one(World), game.one(Base)
    world.building = place.description
    if place.base_security_score is not None:
        base.security = place.base_security_score
    if place.sanitation_score is not None:
        world.sanitation = place.sanitation_score
    base.furniture_used = base.security > game.rules(BaseRules).security.start
    base.perimeter = tuple(_defence(game, each) for each in place.perimeter_defenses)
    for problem in filter(None, place.ongoing_problems):
        add_problem(game, spelt(problem))
    for each in place.ongoing_projects:
        _add_project(game, each.project_name, each.progress)
    for feature in filter(None, features):
        _load_feature(game, feature)
    for kind, works in game.rules(UpkeepRules).projects.items():
        if _badge_tells(game, kind) and not any(each.kind == kind for each in game.all(Project)):
            _add_finished(game, works.name)
    _load_garden(game, place.garden)
    _load_meters(game, place)


def _defence(game: Game, defence: schema.Defence) -> Defence:
    """The kind of its role that the description names, or else the first."""
    kinds = [name for name, kind in game.rules(BaseRules).defences.items() if kind.role == fold(defence.type)]
    named = (name for name in kinds if f"-{name}" in f"-{fold(defence.description)}")
    return Defence(name=next(named, kinds[0]), note=defence.description)


def _add_project(game: Game, name: str, progress: int) -> Project:
    project = project_called(game, spelt(name), progress)
    name_apart(game, project)
    return game.add(project)


def _add_finished(game: Game, name: str) -> None:
    project = _add_project(game, name, 0)
    project.progress = project.need


def _badge_tells(game: Game, kind: str) -> bool:
    """A save lists no finished project, but some of them earn a badge."""
    works = game.rules(UpkeepRules).projects.get(kind)
    return works is not None and fold(works.badge) in map(fold, game.one(World).badges)


def _project_name(game: Game, project: Project) -> str:
    """One of the game's own projects goes by a name that says which it is."""
    name, works = saved_name(game, project), game.rules(UpkeepRules).projects.get(project.kind)
    return works.name if works and project_called(game, name, 0).kind != project.kind else name


def _load_feature(game: Game, feature: str) -> None:
    flag, _, value = (part.strip() for part in feature.partition(":"))
    flag, world = fold(flag), game.one(World)
    if flag == WEAKNESS and value:
        game.one(Base).weaknesses += ((value.lower() if value.isupper() else value).replace("_", " "),)
    elif flag == fold(PHILOSOPHY) and fold(value) in ("perimeter", "bunker"):
        world.philosophy = "bunker" if fold(value) == "bunker" else "perimeter"
    elif flag == BUILT and 0 < len(value) <= LONGEST_NAME:
        _add_finished(game, value)
    else:
        world.features += (feature,)


def _load_garden(game: Game, saved: schema.Garden) -> None:
    garden, rules = game.one(Garden), game.rules(UpkeepRules).garden
    garden.exists = saved.has_garden
    given = {"state": saved.garden_state and fold(saved.garden_state), "soil": saved.soil_quality}
    garden.become(Garden.model_validate(garden.model_dump() | {k: v for k, v in given.items() if v is not None}))
    for each in saved.growing_plants:
        crop = rules.crops.get(fold(each.plant_name))
        days = each.days_to_maturity
        if days is None:
            days = crop.days if crop else rules.first_crop_days
        planted = game.day if each.day_planted is None else each.day_planted
        garden.plants += (Plant(name=spelt(each.plant_name), planted=planted, days=days),)


def _load_meters(game: Game, place: schema.Location) -> None:
    """A save has only totals. The sources that it shows get their share, so that none is counted again later."""
    game.one(Meters).made = {EARLIER: place.noise_level} if place.noise_level else {}
    kinds, garden = game.rules(UpkeepRules).projects, game.one(Garden)
    smells = [kinds[each.kind].smell for each in game.all(Project) if each.done and each.kind in kinds]
    if garden.exists and garden.state == "productive":
        smells.append("garden")
    for smell in filter(None, smells):
        start_smell(game, smell)
    if place.scent_profile is not None:
        if (rest := place.scent_profile - scent(game).value) > 0:
            start_smell(game, EARLIER, rest)
        set_scent(game, place.scent_profile)


def dump_base(game: Game) -> Json:
    world, base, garden = game.one(World), game.one(Base), game.one(Garden)
    return {
        "description": " ".join(filter(None, [world.building, world.grounds])),
        "baseSecurityScore": base.security,
        "ongoingProblems": list(problems(game)),
        "ongoingProjects": [
            {"projectName": _project_name(game, each), "progress": each.progress}
            for each in game.all(Project)
            if not each.done
        ],
        "perimeterDefenses": [
            {"type": kind_of(game, each).role.title(), "description": each.note or titled(kind_of(game, each).item)}
            for each in base.perimeter
        ],
        "noiseLevel": noise(game).value,
        "sanitationScore": world.sanitation,
        "scentProfile": scent(game).value,
        "garden": {
            "hasGarden": garden.exists,
            "gardenState": garden.state.title(),
            "soilQuality": garden.soil,
            "growingPlants": [
                {"plantName": spelt(each.name), "dayPlanted": each.planted, "daysToMaturity": each.days}
                for each in garden.plants
            ],
        },
    }


def dump_features(game: Game) -> list[str]:
    world = game.one(World)
    finished = (each for each in game.all(Project) if each.done and not _badge_tells(game, each.kind))
    features = [f"{WEAKNESS}: {name.replace(' ', '_')}" for name in game.one(Base).weaknesses]
    if world.philosophy != "none":
        features.append(f"{PHILOSOPHY}: {world.philosophy}")
    return [*features, *world.features, *(f"{BUILT}: {_project_name(game, each)}" for each in finished)]
