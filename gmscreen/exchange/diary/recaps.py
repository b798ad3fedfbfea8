"""Sessions' recaps, laid out for the diary's templates."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from gmscreen.commands.recap.news import News, heaviest_first, rulings_of
from gmscreen.commands.recap.wording import Weight
from gmscreen.rules.common.sessions import Session, session_called
from gmscreen.rules.kernel import Game
from gmscreen.rules.notebook.threads import open_threads
from gmscreen.views.players.knowledge import as_players_know
from gmscreen.views.players.rulings import public_parts
from gmscreen.views.recap import Handout, Recap, recap_of

MOST_LEADING = 3
SHORT = 6
"""A recap of so few sentences is its own summary."""
MOST_THREADS = 20


class RecapDay(NamedTuple):
    number: int
    paragraphs: list[list[News]]


class Chapter(NamedTuple):
    number: int
    date: str
    lead: list[News]
    days: list[RecapDay]
    handouts: list[Handout]


class SessionPage(NamedTuple):
    chapter: Chapter
    for_players: bool
    threads: list[str]
    """Those that are open now. Only the GM's edition has them."""


def session_page(game: Game, which: str, *, for_players: bool) -> SessionPage:
    session = session_called(game, which)
    if for_players:
        with as_players_know(game):
            return SessionPage(_chapter_alone(game, session, for_players=True), True, [])
    threads = [thread.text for _, thread in open_threads(game)[:MOST_THREADS]]
    return SessionPage(_chapter_alone(game, session, for_players=False), False, threads)


def _chapter_alone(game: Game, session: Session, *, for_players: bool) -> Chapter:
    rulings = rulings_of(game, session)
    public = {ruling.number: public_parts(game, ruling) for ruling in rulings}
    return chapter_of(recap_of(game, session, rulings, public, for_players=for_players))


def chapter_of(recap: Recap) -> Chapter:
    session = recap.session
    began = datetime.fromtimestamp(session.began)
    days = [RecapDay(day, _paragraphs(list(news))) for day, news in groupby(recap.news, lambda each: each.day)]
    return Chapter(session.number, f"{began:%A} {began.day} {began:%B %Y}", _lead(recap.news), days, recap.handouts)


def _lead(news: list[News]) -> list[News]:
    """The heaviest news, in the order of play."""
    if len(news) <= SHORT:
        return []
    heaviest = [each for each in heaviest_first(news) if each.weight >= Weight.NOTABLE]
    if len(heaviest) < 2:
        return []
    return sorted(heaviest[:MOST_LEADING], key=news.index)


def _paragraphs(news: list[News]) -> list[list[News]]:
    """One for each scene. What the GM told is set apart."""
    return [list(run) for _, run in groupby(news, lambda each: (each.scene, each.told))]
