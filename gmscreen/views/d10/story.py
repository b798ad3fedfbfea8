"""A d10 sheet in the diary."""

from collections.abc import Iterator

from gmscreen.rules.d10.character.sheet import ATTRIBUTES, Sheet
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 10)
def scores_and_training(context: ViewContext, who: Sheet) -> Iterator[Fact]:
    yield from fact("Scores", (f"{each.capitalize()} {who.bought(each)}" for each in ATTRIBUTES), public=True)
    yield from fact("Skills", [who.occupation, *who.hobbies], public=True)
    yield from fact("Born with", [who.genetic])
    yield from fact("Learning", (study.name for study in who.studies))
