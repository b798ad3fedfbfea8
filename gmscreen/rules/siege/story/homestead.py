"""Playing on: land to find, and a homestead to build on it."""

from typing import Annotated

from gmscreen.rules.common.people.naming import free_name
from gmscreen.rules.common.stock.items import pay
from gmscreen.rules.gritty.projects import Project, ProjectDone
from gmscreen.rules.kernel import Event, Game, Id, OneOf, Refusal, Singleton, command, counted, number, on
from gmscreen.rules.siege.advantages import Advantages, Site, Work
from gmscreen.rules.siege.world import Place, World

from .diary import write_in_diary
from .ending import end_in_victory

RULE = "siege.homestead"


class Homestead(Singleton):
    noun = "homestead"
    found: tuple[tuple[str, Id], ...] = ()
    """Each site's key in the rules, with its location."""
    chosen: Id | None = None
    projects: tuple[Id, ...] = ()


def site_at(game: Game, place: Place) -> Site | None:
    sites = game.rules(Advantages).homestead.sites
    return next((sites.get(key) for key, id in game.one(Homestead).found if id == place.id), None)


def works_needed(game: Game, site: Site) -> list[Work]:
    return [work for key, work in game.rules(Advantages).homestead.works.items() if key not in site.has]


def find_land(game: Game) -> bool:
    """What a scout finds once the group plays on. False if there is no more land to find."""
    homestead = game.one(Homestead)
    sites = game.rules(Advantages).homestead.sites
    standing = [key for key, id in homestead.found if game.find(Place, id)]
    key = next((key for key in sites if key not in standing), None)
    if not key or not game.one(World).played_on or game.find(Place, homestead.chosen):
        return False
    site = sites[key]
    place = game.add(Place(name=free_name(game, site.name, Place), kind="farm", miles=site.miles, known=site.known))
    homestead.found += ((key, place.id),)
    days = sum(work.days for work in works_needed(game, site))
    game.tell(
        f"Land to live on: {place}. {site.known}".strip(),
        RULE,
        tone="good",
        working=f"{number(site.miles)} mi away, and {counted(days, 'major action')} of work",
        event=Event("found", place.id, "place"),
    )
    game.say("`settle` chooses it, and `scout` looks further.", RULE, event=Event("reminder"))
    return True


Land = Annotated[Place, OneOf(lambda game: [place.name for place in game.all(Place) if site_at(game, place)])]


@command('settle "Old water mill"', rule=RULE)
def settle(game: Game, place: Land) -> None:
    """Choose the land for a homestead, and start a project for each thing that it lacks."""
    homestead = game.one(Homestead)
    if not (site := site_at(game, place)):
        raise Refusal(f"{place} is no land for a homestead. After `playon`, `scout` finds some.")
    if chosen := game.find(Place, homestead.chosen):
        raise Refusal(f"The group has settled on {chosen}.")
    pay(game, game.rules(Advantages).homestead.parts)
    homestead.chosen = place.id
    homestead.projects = ()
    game.tell(f"They drive a stake into the ground at {place}.", tone="good")
    write_in_diary(game, f"Chose {place} for a homestead.")
    for work in works_needed(game, site):
        project = game.add(Project(name=free_name(game, work.name, Project), kind="other", need=work.days))
        homestead.projects += (project.id,)
        game.tell(f"Project {project}: 0 of {project.need} days.")
    _move_in_if_ready(game)


@on(ProjectDone, 90)
def the_homestead_grows(game: Game, event: ProjectDone) -> None:
    if event.project.id in game.one(Homestead).projects:
        _move_in_if_ready(game)


def _move_in_if_ready(game: Game) -> None:
    homestead = game.one(Homestead)
    projects = [project for id in homestead.projects if (project := game.find(Project, id))]
    place = game.find(Place, homestead.chosen)
    if place and all(project.done for project in projects):
        name = "The homestead" if place.hidden else place.name
        end_in_victory(game, f"{name} is ready. They carry the last box in, and for once nobody nails the door shut.")
