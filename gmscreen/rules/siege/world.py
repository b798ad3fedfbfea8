"""The world around the survivors: the scenario, the base's upkeep, and places to search."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import Field

from gmscreen.rules.common.world.places import Location
from gmscreen.rules.kernel import Count, Game, Id, Score, Singleton, readable
from gmscreen.rules.siege.survivors.sheet import Sheet, humans

Month = Literal[
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
]  # fmt: skip
MONTHS: tuple[Month, ...] = get_args(Month)
Setting = Literal["urban", "suburban", "rural"]
Philosophy = Literal["none", "perimeter", "bunker"]
Ending = Literal["none", "victory", "death"]


class World(Singleton):
    noun = "world"
    rooted = True
    begun: bool = False
    leader: Id | None = None
    month: Month = "april"
    latitude: Annotated[Fraction, Field(ge=-90, le=90)] = Fraction(45)
    setting: Setting = "suburban"
    town: str = ""
    building: str = ""
    grounds: str = ""
    features: tuple[str, ...] = ()
    philosophy: Philosophy = "none"
    weather: str = "Clear"
    weather_until: Count = 0
    """The last day of the present weather."""
    bad_days: Count = 0
    """How many days of bad weather in a row have ended."""
    quiet_days: Count = 0
    """Days since the last major event."""
    suggestions: bool = True
    pace: Literal["normal", "quiet"] = "normal"
    pictures: bool = False
    """Kept for the save file. The screen draws none."""
    sanitation: Score = 0
    quarantine: bool = False
    """Whether the sick are kept apart."""
    problems: tuple[str, ...] = ()
    """Without the compromised perimeter, which is `base.compromised`."""
    mains: bool = True
    """Whether the water and the power still run."""
    vehicle: str = ""
    fuel: Score = 0
    stash: str = ""
    """What a paranoid companion has hidden."""
    high_roads: Count = 0
    low_roads: Count = 0
    badges: tuple[str, ...] = ()
    earned: tuple[str, ...] = ()
    """Badges that wait for the evening."""
    seen: tuple[str, ...] = ()
    """The scenes that have come up."""
    ending: Ending = "none"
    epilogue: str = ""
    played_on: bool = False
    setup: tuple[str, ...] = ()
    """The commands that make the same start again."""


class Place(Location):
    """A location, with what a search of it can find."""

    kind: str = "house"
    """Its loot table, or `garden`."""
    state: Literal["untouched", "looted", "depleted", "noted"] = "noted"
    """A place that is only `noted` holds nothing to scavenge."""
    searches: Count = 0
    cache: bool = False
    """Whether one search empties it."""
    blocked: bool = False
    bridge_down: bool = False
    """Whether it is a fallen bridge that blocks it."""
    crossing: Id | None = None
    """The project that will open the way again."""
    danger: int = 0
    """Added to the chance of an encounter."""

    def add_note(self, note: str) -> None:
        """Each lasting change is one line of its notes."""
        self.notes = "\n".join([*self.notes.splitlines(), " ".join(note.splitlines())])


@readable()
def leader(game: Game) -> Sheet | None:
    """The leader or, while they are out of play, whoever stands in."""
    chosen = game.find(Sheet, game.one(World).leader)
    if chosen and not chosen.paused:
        return chosen
    return next(iter(sorted(humans(game), key=lambda who: not who.player)), None)
