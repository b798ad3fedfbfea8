"""The types of a command's arguments, beyond `int`, `Fraction`, `str`, `bool`, `Literal`, things and tuples of them.

Parameters before `*` are typed in order. Those after it are `name=value`, or flags if they are `bool`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple

from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.refusal import Refusal
from gmscreen.rules.kernel.text import fold
from gmscreen.rules.kernel.time.clock import read_duration, read_time

if TYPE_CHECKING:
    from gmscreen.rules.kernel.game import Game


@dataclass(frozen=True)
class Between:
    """`Annotated[int, Between(1, 20)]`."""

    least: int
    most: int = 1_000_000


@dataclass(frozen=True)
class OneOf:
    """`Annotated[str, OneOf(choices)]`: words that depend on the campaign. A mapping gives each a label.

    With `others`, any word will do, and the choices only help. On a thing, it narrows what the screen offers.
    """

    choices: "Callable[[Game], Iterable[str] | Mapping[str, str]]"
    others: bool = False
    typed: bool = False
    """Whether the screen has it typed, with the choices as completions, and not picked by one key."""
    key: Callable[[str], str] = fold
    """Words with the same key mean the same choice."""


@dataclass(frozen=True)
class ReadBy:
    """`Annotated[Point, ReadBy(read_point)]`: a word with a reader of its own, which refuses what it cannot read."""

    read: Callable[[str], Any]


@dataclass(frozen=True)
class Takes:
    """An argument longer than a word: the `rest` of the line, or all the `words` that are not options."""

    extent: Literal["rest", "words"]
    every_word: bool = False
    """Whether even a first word that looks like a flag or an option is text."""


@dataclass(frozen=True)
class TimeWords:
    """Text that the rule itself reads as a time or a length of time. It may be several words, as in `5:30 PM`."""


@dataclass(frozen=True)
class Label:
    """What a form or a prompt calls an argument, where its name is not enough."""

    text: str


class Options:
    """A dataclass of options that several commands share. Take it as one keyword parameter."""


class Assignment(NamedTuple):
    """`path=value`, `path+=value` or `path-=value`. The value is as typed, quotes and all."""

    path: str
    operator: str
    value: str


def read_name(word: str) -> str:
    name = " ".join(word.split())
    if not name.strip('"“”'):
        raise Refusal("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters, and this one has {len(name)}.")
    return name


Name = Annotated[str, ReadBy(read_name)]
Text = Annotated[str, Takes("rest")]
AllText = Annotated[str, Takes("rest", every_word=True)]
Words = Annotated[str, Takes("words")]
Duration = Annotated[int, ReadBy(read_duration)]
TimeOfDay = Annotated[int, ReadBy(read_time)]
Amount = Annotated[int, Between(0)]
Several = Annotated[int, Between(1)]
