"""Asking what happened in a session."""

from itertools import groupby

from gmscreen.commands.recap.news import news_in, rulings_of
from gmscreen.rules.common.sessions import session_called
from gmscreen.rules.kernel import Game, command


@command("recap", "recap last", rule="table.recap", effect="question")
def recap(game: Game, session: str = "last") -> None:
    """Tell a session in short, secrets included. `export` writes an edition for the players."""
    played = session_called(game, session)
    said = [(ruling, list(ruling.parts)) for ruling in rulings_of(game, played)]
    news = news_in(game, said, lambda ruling, part: False)
    game.value = [{"day": each.day, "text": each.text} for each in news]
    if not news:
        game.say(f"Session {played.number} has nothing to tell. `tell` and `star` add to its recap.")
        return
    game.say(f"Session {played.number}.")
    for day, of_the_day in groupby(news, lambda each: each.day):
        game.say(f"Day {day}: {' '.join(each.text for each in of_the_day)}")
