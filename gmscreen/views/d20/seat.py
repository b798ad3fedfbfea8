"""A d20 sheet, as its player knows it."""

from collections.abc import Iterator

from gmscreen.rules.d20.numbers import STATS
from gmscreen.rules.d20.sheet import FULL_NAMES, Sheet, bonus, score
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.players.slots import SEAT_SHEET, SeatLine


@fills(SEAT_SHEET, 10)
def own_scores_and_wounds(context: ViewContext, who: Sheet) -> Iterator[SeatLine]:
    game = context.game
    for stat in STATS:
        added = bonus(game, who, stat).value
        yield SeatLine("Scores", FULL_NAMES[stat].capitalize(), f"{score(game, who, stat)} ({added:+})")
    for wound in who.wounds:
        yield SeatLine("Wounds", wound.name, f"{wound.harm} harm", "warn")
