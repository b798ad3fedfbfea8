"""What the `story.` slots give the diary, and when things happened."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from gmscreen.rules.kernel import Clock
from gmscreen.rules.kernel.ruling import Part, Ruling

_CALENDAR = Clock.model_construct()
"""A clock that was never set, since a sentence has its time by the calendar."""


class Fact(NamedTuple):
    """One line about a survivor or the campaign. The players' edition has only those marked public."""

    label: str
    items: tuple[str, ...]
    public: bool = False


class Chart(NamedTuple):
    """A figure by day. Only the GM's edition has charts."""

    title: str
    about: str
    values: Mapping[int, int]
    tiers: Mapping[str, int] = {}
    """The lowest value of each named band."""
    nightly: bool = False
    """Whether a value is that day's alone. Otherwise it holds until the next."""
    remarks: Mapping[int, str] = {}


def fact(label: str, items: Iterable[str], *, public: bool = False) -> Iterator[Fact]:
    """A fact, unless there is nothing to tell."""
    if kept := tuple(filter(None, items)):
        yield Fact(label, kept, public)


def said_at(part: Part) -> tuple[int, str]:
    """Its day and time."""
    return _day_and_time(part.at)


@lru_cache(maxsize=64)
def _day_and_time(moment: int) -> tuple[int, str]:
    return _CALENDAR.day_of(moment), _CALENDAR.time_of(moment)


def begun_at(ruling: Ruling) -> tuple[int, str]:
    """The log dates a ruling by its end, which for a night is the next day's dawn."""
    return said_at(ruling.parts[0]) if ruling.parts and ruling.parts[0].at else (ruling.day, ruling.time)
