"""Skills, badges and the ending in the diary."""

from collections.abc import Iterator

from gmscreen.rules.siege.scenes.factions import rivals
from gmscreen.rules.siege.story.diary import DiaryPage
from gmscreen.rules.siege.survivors.sheet import Sheet
from gmscreen.rules.siege.world import World
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 10)
def skills_and_marks(context: ViewContext, who: Sheet) -> Iterator[Fact]:
    for level in ("learned", "practicing"):
        skills = (skill.name for skill in who.skills.values() if skill.level == level)
        yield from fact(level.capitalize(), skills, public=True)
    if who.paused:
        yield from fact("Was", [*who.virtues, *who.afflictions, *(injury.name for injury in who.injuries)])
    elif not who.player:
        yield from fact("Morale", [str(who.morale)])
    yield from fact("Hidden goal", [who.goal])


@fills(slots.STORY_CAMPAIGN, 10)
def badges_and_ending(context: ViewContext) -> Iterator[Fact]:
    world = context.game.one(World)
    yield from fact(world.ending.capitalize() if world.ending != "none" else "Epilogue", [world.epilogue], public=True)
    yield from fact("The base", [world.building], public=True)
    yield from fact("Badges", world.badges, public=True)
    if group := rivals(context.game):
        yield from fact("Rivals", [group.archetype, group.leader and f"led by {group.leader}"])
        yield from fact("Their goal", [group.goal])


@fills(slots.STORY_DAYS)
def each_day_in_short(context: ViewContext) -> Iterator[tuple[int, str]]:
    return ((page.day, " ".join(page.lines)) for page in context.game.all(DiaryPage))
