"""A way over, where a bridge has fallen."""

from fractions import Fraction
from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.gritty.check_options import CheckOptions
from gmscreen.rules.gritty.projects import Project, ProjectDone
from gmscreen.rules.kernel import Game, OneOf, command, on
from gmscreen.rules.siege.base.numbers import UpkeepRules
from gmscreen.rules.siege.base.projects import CROSSING, work
from gmscreen.rules.siege.survivors.sheet import Actor
from gmscreen.rules.siege.world import Place

RULE = "siege.world"


def _cut_off(game: Game) -> list[str]:
    return [place.name for place in game.all(Place) if place.blocked and place.bridge_down]


CutOff = Annotated[Place, OneOf(_cut_off)]


@command("cross Ana Boatyard", rule=RULE)
def cross(game: Game, who: Actor, place: CutOff, *, helper: tuple[Actor, ...] = (), options: CheckOptions) -> None:
    """Work on a way over to a place that a fallen bridge has cut off, starting that project if need be."""
    game.require(place.blocked and place.bridge_down, f"No fallen bridge cuts off {place}")
    project = game.find(Project, place.crossing)
    if not project or project.done:
        works = game.rules(UpkeepRules).crossing
        name = free_name(game, f"{works.name} to {place.name}"[:70].strip(), Project)
        parts = {part: Fraction(count) for part, count in works.parts.items()}
        project = game.add(Project(name=name, kind=CROSSING, need=works.days, materials=parts))
        place.crossing = project.id
        game.tell(f"Project {project}: 0 of {project.need} days.")
        pay(game, parts)
    work(game, project, who, helper=helper, options=options)


@on(ProjectDone, 45)
def the_way_is_open(game: Game, event: ProjectDone) -> None:
    for place in game.all(Place):
        if place.crossing == event.project.id:
            place.blocked = False
            place.bridge_down = False
            place.crossing = None
            place.add_note("A crossing of our own leads there now.")
            game.tell(f"The way to {place} is open again.", RULE, tone="good")
