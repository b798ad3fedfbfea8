"""The diary that the players may read, with a page for each day."""

from gmscreen.rules.kernel import Count, Game, Id, Named, Thing
from gmscreen.rules.kernel.text import mentioned, spell
from gmscreen.rules.siege.day.today import game_day


class DiaryPage(Thing):
    """One day of the diary."""

    noun = "page"
    day: Count
    lines: tuple[str, ...] = ()


def names_someone_hidden(game: Game, text: str) -> bool:
    named = [game.find(Named, Id(id)) for id in mentioned(text)]
    return any(thing.hidden for thing in named if thing)


def write_in_diary(game: Game, text: str) -> None:
    """Write a line that players may read into the diary."""
    if game.secret or names_someone_hidden(game, text):
        return
    day = game_day(game)
    page = next((page for page in reversed(game.all(DiaryPage)) if page.day == day), None)
    if not page:
        page = game.add(DiaryPage(day=day))
    page.lines += (spell(text),)
