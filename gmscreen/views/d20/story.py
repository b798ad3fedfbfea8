"""A d20 sheet in the diary."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS
from gmscreen.rules.d20.sheet import Sheet, score

from ..slots import Look, fills
from ..story import Fact, told


@fills("story.person", 10)
def scores_and_wounds(look: Look, who: Sheet) -> Iterator[Fact]:
    yield from told("Scores", (f"{stat.capitalize()} {score(look.game, who, stat)}" for stat in STATS), public=True)
    yield from told("Wounds", (wound.name for wound in who.wounds))
