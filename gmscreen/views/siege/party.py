"""Under the list of a tall Party pane: who is good at what, and what the night will do to morale."""

from collections.abc import Iterator

from gmscreen.rules.siege.day.evening import morale_for_all
from gmscreen.rules.siege.day.today import Routine
from gmscreen.rules.siege.survivors.sheet import Sheet, humans, survivors
from gmscreen.rules.siege.survivors.skills import chance_of, skill_title
from gmscreen.rules.siege.survivors.stress import followers
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.lines import cell, line
from gmscreen.views.rows import BLANK, Row, heading, paragraph

from .sheet import ARMS

NAMES = 20


def _has_room(context: ViewContext) -> bool:
    return context.height >= TALL and 4 * len(survivors(context.game)) <= context.height


def _entry(context: ViewContext, name: str, text: str) -> Iterator[Row]:
    return paragraph(line(cell(name, NAMES, "dim"), " ", text), context.width, indent=NAMES + 1)


@fills(slots.PARTY.main, 80)
def who_is_good_at_what(context: ViewContext) -> Iterator[Row]:
    def rated(who: Sheet, skill: str) -> str:
        name = cell(who.name, NAMES)[0].rstrip()
        return f"{name} " + (who.level(skill) if skill in ARMS else f"{chance_of(context.game, who, skill).value}%")

    people = humans(context.game) if _has_room(context) else []
    if skills := sorted({skill for who in people for skill in who.skills}):
        yield from (BLANK, heading("Skills", "as they stand now"))
    for skill in skills:
        able = sorted((who for who in people if who.knows(skill)), key=lambda who: not who.knows(skill, "learned"))
        yield from _entry(context, skill_title(skill), ", ".join(rated(who, skill) for who in able))


@fills(slots.PARTY.main, 85)
def morale_tonight(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if _has_room(context) and followers(game) and "morale" not in game.one(Routine).done:
        change = morale_for_all(game)
        yield from (BLANK, heading("Morale tonight", f"{change.value:+} each, and more is lost by the hungry"))
        for term in change.terms:
            yield from paragraph(f"· {term}", context.width, indent=2)
