"""What the day has seen so far, and the diary that keeps it."""

from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import HOUR, Count, Created, Game, Id, Named, Singleton, Thing, on
from gmscreen.rules.kernel.text import mentioned, spell


class Routine(Singleton):
    """It starts afresh at each dawn."""

    noun = "routine"
    rooted = True
    done: tuple[str, ...] = ()
    """The steps of the day that have been run or skipped."""
    stepping: bool = False
    """Whether the coming morning waits to be stepped through."""
    dusk: bool = False
    """Whether it was work, and not a wait, that brought the clock to curfew."""
    marks: tuple[str, ...] = ()
    """What has been done that counts once a day, such as the chore or the tap."""
    attacked: bool = False
    """Whether there was a siege last night."""
    breached: bool = False
    watched: bool = False
    horde: int = 0
    """What the day's choices add to tonight's attackers."""
    wounds: Count = 0
    """Damage on the zombie that the defenders are fighting."""


class Page(Thing):
    """One day of the diary."""

    noun = "page"
    day: Count
    lines: tuple[str, ...] = ()


MORNING = (
    "weather",
    "perimeter",
    "building",
    "event",
    "world",
    "growth",
    "spoilage",
    "rivals",
    "companions",
    "incursion",
)


@on(Created)
def the_first_morning_is_over(game: Game, event: Created) -> None:
    game.one(Routine).done = MORNING


def marked(game: Game, what: str) -> bool:
    return what in game.one(Routine).marks


def mark(game: Game, what: str) -> None:
    if not marked(game, what):
        game.one(Routine).marks += (what,)


def closes_at(game: Game) -> int:
    """When the day's work must stop. People work side by side, so the rest may still finish theirs at dusk."""
    return curfew_at(game) + HOUR * game.one(Routine).dusk


def game_day(game: Game) -> int:
    """The day that the rules are settling. As a night ends, the clock already reads the next."""
    return game.day - marked(game, "night")


def chronicle(game: Game, text: str) -> None:
    """Write a line that players may read into the diary."""
    if game.secret or any(thing.hidden for id in mentioned(text) if (thing := game.find(Named, Id(id)))):
        return
    day = game_day(game)
    page = next((page for page in reversed(game.all(Page)) if page.day == day), None) or game.add(Page(day=day))
    page.lines += (spell(text),)
