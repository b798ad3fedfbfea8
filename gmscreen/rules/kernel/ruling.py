"""A ruling: what was said, and every die and answer that it took."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from .text import mentioned, spell

Tone = Literal["", "good", "warn", "bad"]


EventKind = Literal[
    "joined", "gone", "hurt", "healed", "tired", "check", "trauma", "trust", "noise", "siege", "breach", "finished",
    "found", "met", "note", "reminder", "thread", "handout", "session", "arrived", "side", "ending",
]  # fmt: skip


class Event(NamedTuple):
    """What a sentence reports, as data. Code reads this, and never the sentence."""

    kind: EventKind
    subject: str = ""
    """The id of the person or thing that it happened to."""
    outcome: str = ""
    """One word for how it went, such as `success` for a check, or `dead` for someone who is gone."""
    amount: int = 0
    note: str = ""
    """What the GM wrote about it, such as the reason for a mark of trust."""


class Die(NamedTuple):
    sides: int
    face: int
    decisive: bool = False
    """Whether it is the die that a roll to succeed was judged by."""
    tone: Tone = ""


class Part(NamedTuple):
    """One sentence of a ruling. Its headline and its working may hold mentions."""

    text: str
    """The headline: what happened, in words that can be read across the table."""
    rule: str = ""
    public: bool = False
    tone: Tone = ""
    times: int = 1
    at: int = 0
    """When it was first said, in seconds from the dawn of Day 1 by the calendar. One ruling can span days."""
    working: str = ""
    """The arithmetic behind the headline, with no full stop."""
    dice: tuple[Die, ...] = ()
    """The dice that were rolled since the sentence before."""
    event: Event | None = None

    def headline(self, name_of: Callable[[str], str | None]) -> str:
        text = spell(self.text, name_of)
        if self.times == 1:
            return text
        return f"{text.removesuffix('.')} (×{self.times})."

    def shown(self, name_of: Callable[[str], str | None]) -> str:
        """The headline, and then its working in square brackets."""
        if not self.working:
            return self.headline(name_of)
        return f"{self.headline(name_of)} [{spell(self.working, name_of)}]"

    def reports(self, kind: EventKind) -> bool:
        return self.event is not None and self.event.kind == kind

    def mentions(self) -> list[str]:
        """The ids of the things that it names."""
        return mentioned(self.text + self.working)


class Step(NamedTuple):
    """A die, an answer, or a result declared in place of dice."""

    kind: Literal["die", "answer", "result"]
    purpose: str
    subject: str
    sides: int
    value: int | str
    source: Literal["screen", "table", "default"]

    @property
    def is_a_note(self) -> bool:
        """Whether a rule keeps it for its own use. It is stored as an answer, though nobody was asked."""
        return self.kind == "answer" and self.source == "screen"


class Ruling(NamedTuple):
    """A ruling as the log keeps it."""

    number: int
    line: str
    """The command that gives it, which for a reroll is the one rolled again."""
    who: str
    real_time: int
    day: int
    time: str
    parts: tuple[Part, ...]
    steps: tuple[Step, ...]
    replaced: bool = False
    """Whether a later ruling took it back."""


def summed_up(parts: Iterable[Part]) -> list[Part]:
    """The parts in order, with each repeat counted instead of said again."""
    firsts: dict[tuple[str, str, bool, Tone, str], Part] = {}
    times: Counter[tuple[str, str, bool, Tone, str]] = Counter()
    for part in parts:
        said = part.text, part.rule, part.public, part.tone, part.working
        firsts.setdefault(said, part)
        times[said] += part.times
    return [first._replace(times=times[said]) for said, first in firsts.items()]


class Sum:
    """A number that can say how it came about: `7 (Int 4, doctor +3)`."""

    def __init__(self, cause: str = "", value: int = 0) -> None:
        self.value = value
        self.terms = [f"{cause} {value}".strip()] if cause or value else []

    def add(self, cause: str, amount: int) -> "Sum":
        if amount:
            self.value += amount
            self.terms.append(f"{cause} {amount:+}")
        return self

    def become(self, cause: str, value: int) -> "Sum":
        """A step that is no addition, such as a halving or a cap."""
        if value != self.value:
            self.value = value
            self.terms.append(f"{cause} → {value}")
        return self

    def __str__(self) -> str:
        terms = ", ".join(self.terms)
        return str(self.value) if terms in ("", str(self.value)) else f"{self.value} ({terms})"
