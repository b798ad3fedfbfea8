"""Traumas, bonds, trust and projects in the diary."""

from collections.abc import Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Bond, Person
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 60)
def traumas_and_bonds(context: ViewContext, who: Person) -> Iterator[Fact]:
    yield from fact("Traumas", (trauma.name for trauma in who.traumas))
    yield from fact("Scars", who.scars)
    yield from fact("Bonds", map(_bond_in_words, who.bonds))


def _bond_in_words(bond: Bond) -> str:
    if bond.state == "held":
        return f"{bond.name} ({bond.kind})"
    return f"{bond.name} ({bond.kind}, {bond.state})"


@fills(slots.STORY_CAMPAIGN, 30)
def works_and_neighbours(context: ViewContext) -> Iterator[Fact]:
    projects = [each for each in context.game.all(Project) if not each.hidden]
    unfinished = (f"{each.name} ({each.progress} of {each.need})" for each in projects if not each.done)
    yield from fact("Finished", (each.name for each in projects if each.done), public=True)
    yield from fact("Unfinished", unfinished, public=True)
    yield from fact("In secret", (each.name for each in context.game.all(Project) if each.hidden))
    yield from fact("Trust", (f"{group.name} ({group.trust})" for group in context.game.all(Group)))
