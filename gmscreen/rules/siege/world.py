"""The world around the survivors: the scenario, the base's upkeep, places and neighbours."""

from fractions import Fraction
from typing import Annotated, Literal, get_args

from pydantic import Field

from gmscreen.rules.kernel import Count, Game, Id, Named, Score, Singleton, readable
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


class Place(Named):
    noun = "place"
    kind: str = "house"
    """Its loot table, or `garden`."""
    miles: Annotated[Fraction, Field(ge=0)] = Fraction(1)
    state: Literal["untouched", "looted", "depleted", "noted"] = "untouched"
    """A place that is only `noted` holds nothing to scavenge."""
    visits: Count = 0
    cache: bool = False
    """Whether one visit empties it."""
    blocked: bool = False
    bridge_down: bool = False
    """Whether it is a fallen bridge that blocks it."""
    crossing: Id | None = None
    """The project that will open the way again."""
    danger: int = 0
    """Added to the chance of an encounter."""
    notes: tuple[str, ...] = ()


class Neighbour(Named):
    """Someone known who is not of the group."""

    noun = "neighbour"
    location: str = ""
    relation: str = ""
    met: bool = False
    lost: bool = False
    """Turned away or gone for good, and so perhaps among the dead."""
    looks: str = ""
    traits: tuple[str, ...] = ()
    goal: str = ""
    stress: Score = 10


@readable()
def leader(game: Game) -> Sheet | None:
    """The leader or, while they are out of play, whoever stands in."""
    chosen = game.find(Sheet, game.one(World).leader)
    if chosen and not chosen.paused:
        return chosen
    return next(iter(sorted(humans(game), key=lambda who: not who.player)), None)
