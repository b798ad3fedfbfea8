"""What finished projects go on doing for the base."""

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import Game
from gmscreen.rules.siege.items.gear import receive
from gmscreen.rules.siege.weather.seasons import todays_weather

from .numbers import UpkeepRules
from .problems import problem_called


def built(game: Game, kind: str) -> bool:
    return any(project.kind == kind and project.done for project in game.all(Project))


def solved_for_good(game: Game, problem: str) -> bool:
    """Whether a finished project has solved this problem for good."""
    name = problem_called(game, problem).name
    kinds = game.rules(UpkeepRules).projects
    return any(
        works.solves and problem_called(game, works.solves).name == name and built(game, kind)
        for kind, works in kinds.items()
    )


def collect_yields(game: Game) -> None:
    """At dawn: what the finished projects give."""
    rules = game.rules(UpkeepRules).building
    weather = todays_weather(game)
    if built(game, "rainwater-harvester") and not weather.dry:
        caught = rules.rainwater_in_rain if weather.rain else rules.rainwater
        receive(game, {"contaminated-water" if weather.tainted else "rainwater": caught}, rule="siege.projects")
    if built(game, "compost") and game.day % rules.fertilizer_every == 0:
        receive(game, {"fertilizer": 1}, rule="siege.projects")
