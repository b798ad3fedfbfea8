"""The tables of the sky: daylight and weather."""

from collections.abc import Mapping
from typing import Annotated, Literal, get_args

from pydantic import Field

from gmscreen.rules.kernel import Count, Notation, Positive, RulesFile, RulesSection, Score
from gmscreen.rules.night.numbers import Band
from gmscreen.rules.siege.survivors.numbers import Keyed, Shift, covering

Season = Literal["winter", "spring", "summer", "autumn"]
SEASONS: tuple[Season, ...] = get_args(Season)
Weight = Annotated[int, Field(ge=1, le=100)]


class Daylight(Band):
    """`from` is in minutes."""

    actions: Annotated[int, Field(ge=1, le=24)]


class Weather(RulesSection):
    name: str
    seasons: Mapping[Season, Weight] = {}
    """Its weight as an ordinary day's weather. Without any, it comes only as an event."""
    lasts: Notation = "1"
    bad: bool = False
    pleasant: bool = False
    energy: Score = 0
    thirst: Positive = 1
    spoils: Count = 0
    morale: Shift = 0
    muffles: bool = False
    poor_sight: bool = False
    rain: bool = False
    dry: bool = False
    tainted: bool = False
    encounter: Shift = 0
    strikes: Score = 0
    strike_percent: Score = 100
    catch_percent: Score = 0
    corrodes: Score = 0
    soil: Score = 0
    hazard: str = ""
    hazard_percent: Score = 0
    hazard_if_strenuous: bool = False


class SkyRules(RulesFile):
    file = "siege/sky"
    prefix = "siege"
    daylight: Keyed[Daylight]
    weather: Annotated[Mapping[str, Weather], covering("clear")]
