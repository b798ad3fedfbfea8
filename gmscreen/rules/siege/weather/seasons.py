"""The month, the latitude and the sky: what they are, for the rules that depend on them."""

from datetime import date, datetime
from fractions import Fraction
from functools import lru_cache
from typing import Annotated

from gmscreen.rules.kernel import Between, Game, Name, ReadBy, fold, match, readable, writable
from gmscreen.rules.night.numbers import band_of
from gmscreen.rules.siege.world import MONTHS, Month, World

from .numbers import SEASONS, Season, SkyRules, Weather

Latitude = Annotated[Fraction, Between(-90, 90)]


def read_month(word: str, others: tuple[str, ...] = ()) -> str:
    """By its name, or its number."""
    numbered = {str(number): month for number, month in enumerate(MONTHS, 1)}
    return numbered.get(word.lstrip("0")) or match(word, (*MONTHS, *others), "month")


@readable()
def get_month(game: Game) -> str:
    return game.one(World).month


@writable()
def set_month(game: Game, value: Annotated[Month, ReadBy(read_month)]) -> None:
    game.one(World).month = value


@readable()
def get_latitude(game: Game) -> Fraction:
    return game.one(World).latitude


@writable()
def set_latitude(game: Game, value: Latitude) -> None:
    game.one(World).latitude = value


def northern_month(game: Game) -> int:
    """The month, 1 to 12, that has the same season north of the equator."""
    world = game.one(World)
    index = MONTHS.index(world.month)
    if world.latitude < 0:
        index = (index + 6) % 12
    return index + 1


@readable()
def season(game: Game) -> Season:
    return SEASONS[northern_month(game) % 12 // 3]


@lru_cache(maxsize=64)
def _daylight(latitude: Fraction, month: int) -> int:
    from astral import Observer, sun

    place = Observer(float(latitude), 0)
    day = date(2025, month, 15)
    try:
        sunrise, sunset = sun.daylight(place, day)
    except ValueError:  # The sun never crosses the horizon.
        sun_is_up = sun.elevation(place, datetime(2025, month, 15, 12)) > 0
        return 24 * 60 if sun_is_up else 0
    return (sunset - sunrise).seconds // 60


@readable()
def daylight_minutes(game: Game) -> int:
    world = game.one(World)
    return _daylight(world.latitude, MONTHS.index(world.month) + 1)


@readable()
def action_budget(game: Game) -> int:
    return band_of(game.rules(SkyRules).daylight, daylight_minutes(game))[1].actions


@readable()
def get_weather(game: Game) -> str:
    return game.one(World).weather


@writable()
def set_weather(game: Game, value: Name) -> None:
    world = game.one(World)
    world.weather = value
    world.weather_until = max(world.weather_until, game.day)


def todays_weather(game: Game) -> Weather:
    """The kind of weather that the present one names. One that we do not know does nothing."""
    said = game.one(World).weather
    kinds = game.rules(SkyRules).weather
    named = [key for key, kind in kinds.items() if f"-{key}-" in f"-{fold(said)}-" or fold(kind.name) == fold(said)]
    return kinds[max(named, key=len)] if named else Weather(name=said)
