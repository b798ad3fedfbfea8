"""What the day has seen so far."""

from gmscreen.rules.common.time.waiting import curfew_at
from gmscreen.rules.kernel import HOUR, Count, Created, Game, Singleton, on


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
    if game.one(Routine).dusk:
        return curfew_at(game) + HOUR
    return curfew_at(game)


def game_day(game: Game) -> int:
    """The day that the rules are settling. As a night ends, the clock already reads the next."""
    return game.day - 1 if marked(game, "night") else game.day
