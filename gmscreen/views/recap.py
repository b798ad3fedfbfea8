"""A session's recap, for the GM or for the players, and what happened last time in one line."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gmscreen.commands.recap.news import News, Said, heaviest_first, news_in, rulings_of
from gmscreen.rules.common.sessions import Session, sessions
from gmscreen.rules.kernel import DAY, HOUR, Game, counted
from gmscreen.rules.kernel.ruling import Part, Ruling
from gmscreen.rules.notebook.handouts import handed_out
from gmscreen.rules.notebook.pages import Page, pinned
from gmscreen.views.players.rulings import public_parts

from .lines import SECRET, Line, cut, joined, line, width_of

MOST_PAGES = 5
MOST_RULINGS = 500
"""How far back the line about last time looks."""


class Handout(NamedTuple):
    title: str
    markdown: str
    secret: bool


class Recap(NamedTuple):
    session: Session
    news: list[News]
    handouts: list[Handout]


def recap_of(
    game: Game, session: Session, rulings: Sequence[Ruling], public: Mapping[int, Sequence[Part]], *, for_players: bool
) -> Recap:
    """From its rulings that stand, and the public parts of each. For the players, call it inside `as_players_know`."""
    said: list[Said] = [(ruling, list(public[ruling.number] if for_players else ruling.parts)) for ruling in rulings]
    handouts = [
        Handout(*handed_out(game, part.event), secret=part not in public[ruling.number])
        for ruling, parts in said
        for part in parts
        if part.event and part.event.kind == "handout"
    ]
    news = news_in(game, said, lambda ruling, part: part not in public[ruling.number])
    return Recap(session, news, list(dict.fromkeys(handouts)))


def last_time(game: Game, width: int) -> Line:
    """When the table last met, and as much of its heaviest public news as fits."""
    if not (played := sessions(game, MOST_RULINGS)):
        return ()
    session = played[-1]
    since = game.real_time - session.latest
    when = f", {ago(since)}: " if since >= HOUR else ": "
    start = line(("Last time", "title"), (when, "dim"))
    said = [(ruling, list(public_parts(game, ruling))) for ruling in rulings_of(game, session)]
    news = [line((each.text, each.tone)) for each in heaviest_first(news_in(game, said, lambda ruling, part: False))]
    return _as_many_as_fit(start, news or [line(f"play stopped on Day {game.day}.")], " ", width)


def still_open(game: Game, width: int) -> Line:
    """As many of the open threads as fit."""
    if threads := [line(text) for text in _threads(game)]:
        return _as_many_as_fit(line(("Still open", "title"), " ", SECRET, " "), threads, " · ", width)
    return ()


def _threads(game: Game) -> list[str]:
    """Those of tonight's plan, and then of the pages that were last changed."""
    latest = (game.find(Page, id) for id in game.campaign.index.pages_with_threads(MOST_PAGES))
    pages = dict.fromkeys(page for page in (pinned(game), *latest) if page)
    return [thread.text for page in pages for thread in page.threads]


def _as_many_as_fit(start: Line, items: list[Line], gap: str, width: int) -> Line:
    count = 1
    while count < len(items) and width_of(start + joined(items[: count + 1], gap)) <= width:
        count += 1
    return cut(start + joined(items[:count], gap), width)


def ago(seconds: int) -> str:
    if seconds < HOUR:
        return "just now"
    return f"{counted(seconds // HOUR, 'hour') if seconds < DAY else counted(round(seconds / DAY), 'day')} ago"
