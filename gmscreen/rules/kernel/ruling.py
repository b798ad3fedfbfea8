"""A ruling: what was said, and every die and answer that it took."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from .text import spell

Tone = Literal["", "good", "warn", "bad"]


class Part(NamedTuple):
    """One sentence of a ruling. Its text holds mentions."""

    text: str
    rule: str = ""
    public: bool = False
    tone: Tone = ""
    times: int = 1
    at: int = 0
    """When it was first said, in seconds from the dawn of Day 1 by the calendar. One ruling can span days."""

    def shown(self, name_of: Callable[[str], str | None]) -> str:
        text = spell(self.text, name_of)
        return text if self.times == 1 else f"{text.removesuffix('.')} (×{self.times})."


class Step(NamedTuple):
    """A die, an answer, or a result declared in place of dice."""

    kind: Literal["die", "answer", "result"]
    purpose: str
    subject: str
    sides: int
    value: int | str
    source: Literal["screen", "table", "default"]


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
    firsts: dict[tuple[str, str, bool, Tone], Part] = {}
    times: Counter[tuple[str, str, bool, Tone]] = Counter()
    for part in parts:
        firsts.setdefault(part[:4], part)
        times[part[:4]] += part.times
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
