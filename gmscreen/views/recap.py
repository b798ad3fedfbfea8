"""What happened last time, in one line."""

from itertools import islice, pairwise

from gmscreen.rules.kernel import DAY, HOUR, Game, counted
from gmscreen.rules.kernel.ruling import Part, Ruling
from gmscreen.views.players.rulings import public_parts

from .kit import headlines
from .lines import Line, line, width_of

BREAK = 4 * HOUR
"""A pause at the table that ends one evening's play."""
MOST_RULINGS, MOST_NEWS = 80, 12


def last_time(game: Game, width: int) -> Line:
    """When the table last met, and as much of its news as fits. The newest ruling is shown beside it already."""
    if not (evening := _last_evening(game)) or evening[0].number == 1:
        return ()
    since = game.real_time - evening[0].real_time
    start = line(("Last time", "title"), (f", {ago(since)}" * (since >= HOUR) + ": ", "dim"))
    news: list[Part] = []
    for part in _news(game, evening):
        if width_of(start + headlines(game, [*news, part])) <= width and all(part.text != each.text for each in news):
            news.append(part)
    news.sort(key=lambda part: part.at)
    return line(start, headlines(game, news) or f"play stopped on Day {evening[0].day}.")


def _last_evening(game: Game) -> list[Ruling]:
    rulings = game.campaign.rulings(MOST_RULINGS)
    pauses = (
        at for at, (later, ruling) in enumerate(pairwise(rulings), 1) if later.real_time - ruling.real_time > BREAK
    )
    return rulings[: next(pauses, None)]


def _news(game: Game, evening: list[Ruling]) -> list[Part]:
    """What went well or badly in the players' sight, newest first."""
    parts = (part for ruling in evening[1:] for part in reversed(public_parts(game, ruling)))
    return list(islice((part for part in parts if part.tone), MOST_NEWS))


def ago(seconds: int) -> str:
    if seconds < HOUR:
        return "just now"
    return f"{counted(seconds // HOUR, 'hour') if seconds < DAY else counted(round(seconds / DAY), 'day')} ago"
