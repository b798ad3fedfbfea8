"""Under the list in the Party pane: who is good at what, and what the night will do to morale."""

from collections.abc import Iterator

from gmscreen.rules.siege.day.evening import morale_for_all
from gmscreen.rules.siege.day.today import Routine
from gmscreen.rules.siege.survivors.sheet import humans, survivors
from gmscreen.rules.siege.survivors.skills import chance_of, skill_title
from gmscreen.rules.siege.survivors.stress import followers
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Style, cell, line
from gmscreen.views.rows import Row, paragraph

from .sheet import ARMS

SKILL_WIDTH = 17
MOST_COMPARED = 9


@fills(slots.PARTY.lists, 80)
def skills_and_morale(context: ViewContext) -> Iterator[Card]:
    if len(survivors(context.game)) > MOST_COMPARED:
        return
    yield Card("skills", "Best at", _best_at, optional=True)
    if followers(context.game) and "morale" not in context.game.one(Routine).done:
        change = morale_for_all(context.game)
        yield Card("morale", f"Morale tonight {change.value:+}", _morale_tonight, "the hungry lose more", optional=True)


def _best_at(context: ViewContext) -> Iterator[Row]:
    game = context.game
    people = humans(game)
    for skill in sorted({skill for who in people for skill in who.skills}):
        chances = {who.id: chance_of(game, who, skill).value for who in people if who.knows(skill)}
        best = max((who for who in people if who.id in chances), key=lambda who: chances[who.id])
        rating = best.level(skill) if skill in ARMS else f"{chances[best.id]}%"
        name = cell(best.name, max(1, context.width - SKILL_WIDTH - len(rating) - 2))
        style: Style = "good" if best.knows(skill, "learned") else ""
        yield Row(line(cell(skill_title(skill), SKILL_WIDTH, "dim"), " ", name, " ", (rating, style)))


def _morale_tonight(context: ViewContext) -> Iterator[Row]:
    for term in morale_for_all(context.game).terms:
        yield from paragraph(term, context.width, indent=2)
