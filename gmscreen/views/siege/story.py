"""Skills, badges and the ending in the diary."""

from collections.abc import Iterator

from gmscreen.rules.siege.sheet import Sheet
from gmscreen.rules.siege.today import Page
from gmscreen.rules.siege.world import World, rivals

from ..slots import Look, fills
from ..story import Fact, told


@fills("story.person", 10)
def skills_and_marks(look: Look, who: Sheet) -> Iterator[Fact]:
    for level in ("learned", "practicing"):
        skills = (skill.name for skill in who.skills.values() if skill.level == level)
        yield from told(level.capitalize(), skills, public=True)
    if who.paused:
        yield from told("Was", [*who.virtues, *who.afflictions, *(injury.name for injury in who.injuries)])
    elif not who.player:
        yield from told("Morale", [str(who.morale)])
    yield from told("Hidden goal", [who.goal])


@fills("story.campaign", 10)
def badges_and_ending(look: Look) -> Iterator[Fact]:
    world = look.game.one(World)
    yield from told(world.ending.capitalize() if world.ending != "none" else "Epilogue", [world.epilogue], public=True)
    yield from told("The base", [world.building], public=True)
    yield from told("Badges", world.badges, public=True)
    if group := rivals(look.game):
        yield from told("Rivals", [group.archetype, group.leader and f"led by {group.leader}"])
        yield from told("Their goal", [group.goal])


@fills("story.days")
def each_day_in_short(look: Look) -> Iterator[tuple[int, str]]:
    return ((page.day, " ".join(page.lines)) for page in look.game.all(Page))
