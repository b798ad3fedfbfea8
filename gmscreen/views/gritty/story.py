"""Traumas, bonds, trust and projects in the diary."""

from collections.abc import Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, told


@fills(slots.STORY_PERSON, 60)
def traumas_and_bonds(context: ViewContext, who: Person) -> Iterator[Fact]:
    yield from told("Traumas", (trauma.name for trauma in who.traumas))
    yield from told("Scars", who.scars)
    bonds = (f"{bond.name} ({bond.kind}{f', {bond.state}' * (bond.state != 'held')})" for bond in who.bonds)
    yield from told("Bonds", bonds)


@fills(slots.STORY_CAMPAIGN, 30)
def works_and_neighbours(context: ViewContext) -> Iterator[Fact]:
    projects = [each for each in context.game.all(Project) if not each.hidden]
    unfinished = (f"{each.name} ({each.progress} of {each.need})" for each in projects if not each.done)
    yield from told("Finished", (each.name for each in projects if each.done), public=True)
    yield from told("Unfinished", unfinished, public=True)
    yield from told("In secret", (each.name for each in context.game.all(Project) if each.hidden))
    yield from told("Trust", (f"{group.name} ({group.trust})" for group in context.game.all(Group)))
