"""A d20 sheet in the diary."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS
from gmscreen.rules.d20.sheet import Sheet, score
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.story import Fact, fact


@fills(slots.STORY_PERSON, 10)
def scores_and_wounds(context: ViewContext, who: Sheet) -> Iterator[Fact]:
    yield from fact("Scores", (f"{stat.capitalize()} {score(context.game, who, stat)}" for stat in STATS), public=True)
    yield from fact("Wounds", (wound.name for wound in who.wounds))
