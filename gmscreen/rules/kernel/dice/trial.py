"""A roll to succeed. Its odds and its result come from the same small function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

from gmscreen.rules.kernel.records.person import Person
from gmscreen.rules.kernel.ruling import Die, Tone
from gmscreen.rules.kernel.text import listed

from .inputs import InputNeeded

if TYPE_CHECKING:
    from gmscreen.rules.kernel.game import Game

Edge = Literal["none", "advantage", "disadvantage"]


@dataclass(frozen=True)
class Trial:
    """Roll `dice` dice, keep the highest or the lowest, and `grade` that face."""

    sides: int
    grade: Callable[[int], str]
    dice: int = 1
    keeps_high: bool = True
    wanted: str = "success"

    @classmethod
    def edged(
        cls, sides: int, grade: Callable[[int], str], edge: Edge, *, high_is_good: bool, wanted: str = "success"
    ) -> "Trial":
        """One die, or with an edge the better or the worse of two."""
        dice = 1 if edge == "none" else 2
        keeps_high = high_is_good
        if edge == "disadvantage":
            keeps_high = not high_is_good
        return cls(sides, grade, dice, keeps_high, wanted)

    def chance(self) -> Fraction:
        """The exact chance of the wanted outcome."""
        faces = list(range(1, self.sides + 1))
        if not self.keeps_high:
            faces.reverse()
        ways = 0
        for rank, face in enumerate(faces, 1):
            if self.grade(face) == self.wanted:
                # A face is kept when no die outranks it, unless every die is below it.
                ways += rank**self.dice - (rank - 1) ** self.dice
        return Fraction(ways, self.sides**self.dice)

    def aim(self) -> str:
        """`success on 5-6`, for whoever rolls it at the table."""
        graded = groupby(range(1, self.sides + 1), lambda face: self.grade(face) == self.wanted)
        runs = [list(faces) for wanted, faces in graded if wanted]
        spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
        return f"{self.wanted} on {listed(spans, 'or') or 'no face'}"

    def outcomes(self) -> list[str]:
        return list(dict.fromkeys([self.wanted, *map(self.grade, range(1, self.sides + 1))]))


class Attempt(NamedTuple):
    """How a trial went. A declared result has no faces, and a kept face of 0."""

    outcome: str
    face: int = 0
    faces: Sequence[int] = ()

    def __str__(self) -> str:
        if len(self.faces) > 1:
            return f"{self.face} (of {listed(self.faces)})"
        return str(self.face) if self.faces else "declared"


def attempt(
    game: "Game",
    trial: Trial,
    purpose: str,
    who: Person | None = None,
    *,
    secret: bool = False,
    adjust_face: Callable[[int], int] | None = None,
) -> Attempt:
    """Roll a trial, or take the result that the GM declares. `adjust_face` may replace the kept face."""
    game.stake(trial.chance, trial.wanted)
    outcomes = trial.outcomes()
    if declared := game.declared(purpose, who, outcomes):
        return Attempt(declared)
    faces: list[int] = []
    try:
        while len(faces) < trial.dice:
            declarable = [] if faces else outcomes  # Once a die is read, it is too late to declare a result.
            faces.append(game.roll(trial.sides, purpose, who, secret=secret, declarable=declarable))
    except InputNeeded as need:
        need.dice, need.faces, need.aim = trial.dice, faces, trial.aim()
        raise
    face = max(faces) if trial.keeps_high else min(faces)
    if adjust_face:
        face = adjust_face(face)
    outcome = trial.grade(face)
    _mark_decisive(game, trial.sides, face, "good" if outcome == trial.wanted else "bad")
    return Attempt(outcome, face, faces)


def _mark_decisive(game: "Game", sides: int, face: int, tone: Tone) -> None:
    for place in reversed(range(len(game.unsaid_dice))):
        if game.unsaid_dice[place] == Die(sides, face):
            game.unsaid_dice[place] = Die(sides, face, decisive=True, tone=tone)
            return
