"""Under the list of a tall Party pane: who is good at what, and what the night will do to morale."""

from collections.abc import Iterator

from gmscreen.rules.siege.evening import morale_for_all
from gmscreen.rules.siege.mind import followers
from gmscreen.rules.siege.sheet import Sheet, humans, survivors
from gmscreen.rules.siege.skills import chance_of, skill_title
from gmscreen.rules.siege.today import Routine

from ..lines import cell, line
from ..rows import BLANK, Row, heading, paragraph
from ..slots import TALL, Look, fills
from .sheet import ARMS

NAMES = 20


def _has_room(look: Look) -> bool:
    return look.height >= TALL and 4 * len(survivors(look.game)) <= look.height


def _entry(look: Look, name: str, text: str) -> Iterator[Row]:
    return paragraph(line(cell(name, NAMES, "dim"), " ", text), look.width, indent=NAMES + 1)


@fills("party.main", 80)
def who_is_good_at_what(look: Look) -> Iterator[Row]:
    def rated(who: Sheet, skill: str) -> str:
        name = cell(who.name, NAMES)[0].rstrip()
        return f"{name} " + (who.level(skill) if skill in ARMS else f"{chance_of(look.game, who, skill).value}%")

    people = humans(look.game) if _has_room(look) else []
    if skills := sorted({skill for who in people for skill in who.skills}):
        yield from (BLANK, heading("Skills", "as they stand now"))
    for skill in skills:
        able = sorted((who for who in people if who.knows(skill)), key=lambda who: not who.knows(skill, "learned"))
        yield from _entry(look, skill_title(skill), ", ".join(rated(who, skill) for who in able))


@fills("party.main", 85)
def morale_tonight(look: Look) -> Iterator[Row]:
    game = look.game
    if _has_room(look) and followers(game) and "morale" not in game.one(Routine).done:
        change = morale_for_all(game)
        yield from (BLANK, heading("Morale tonight", f"{change.value:+} each, and more is lost by the hungry"))
        for term in change.terms:
            yield from paragraph(f"· {term}", look.width, indent=2)
