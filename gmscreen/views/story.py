"""What the `story.` slots give the diary."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple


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


def told(label: str, items: Iterable[str], *, public: bool = False) -> Iterator[Fact]:
    """A fact, unless there is nothing to tell."""
    if kept := tuple(filter(None, items)):
        yield Fact(label, kept, public)
