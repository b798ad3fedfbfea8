"""The d10 that someone rolls to succeed: what shifts it, its Lucky Chance, and its exact odds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, NamedTuple

from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Sheet, players_see_rolls
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import Attempt, Edge, Game, Label, Options, Sum, Trial, attempt, fold

from .fate import AGAIN, note_no_better, spend_fate

FACES = range(1, 11)


@dataclass(frozen=True)
class Adjustments(Options):
    mod: Annotated[int, Label("Bonus or penalty")] = 0
    fate: Annotated[bool, Label("Spend Fate first")] = False

    def add_to(self, game: Game, who: Sheet, total: Sum) -> Sum:
        """Add these to a total, and pay for the Fate."""
        total.add("the GM", self.mod)
        if self.fate:
            spend_fate(game, who, "a bonus")
            total.add("Fate", game.rules(D10Rules).fate.bonus)
        return total


class D10Roll(NamedTuple):
    """How a roll went. A declared result has no faces, and a face of 0."""

    outcome: str
    face: int
    faces: Sequence[int]
    first_face: int = 0
    """The face that a Lucky Chance replaced, if one was taken."""

    def __str__(self) -> str:
        return str(Attempt(self.outcome, self.face, self.faces))


def lucky_face(game: Game, who: Sheet) -> int:
    """The face that this player may roll again, or 0."""
    luck = score(game, who, "luck").value
    return luck if who.in_party and luck in FACES[1:] else 0


def face_odds(game: Game, who: Sheet, trial: Trial) -> dict[int, Fraction]:
    """The chance that each face stands. Lucky Chance counts where the command says `answer=reroll`."""

    def kept(face: int) -> Fraction:
        return replace(trial, grade=lambda shown: trial.wanted if shown == face else "").chance()

    odds = {face: kept(face) for face in FACES}
    lucky = lucky_face(game, who)
    if lucky and "reroll" in map(fold, game.inputs.answers):
        again = odds[lucky] / len(FACES)
        odds[lucky] = Fraction()
        return {face: chance + again for face, chance in odds.items()}
    return odds


class D10Trial(Trial):
    def outcomes(self) -> list[str]:
        """The GM may declare either, even where the dice could give only one."""
        return [self.wanted, "miss" if self.wanted == "hit" else "failure"]


def d10_trial(grade: Callable[[int], str], edge: Edge, *, high_is_good: bool, wanted: str = "success") -> Trial:
    return D10Trial.edged(len(FACES), grade, edge, high_is_good=high_is_good, wanted=wanted)


def lucky_chance(game: Game, who: Sheet, face: int, purpose: str, outcome: str = "") -> int | None:
    """Offer another roll to a player whose Luck the die shows. Returns the new face, if they take it."""
    if face != lucky_face(game, who):
        return None
    choices = {"keep": f"a {outcome}" if outcome else "", "reroll": "and take what comes"}
    best = "reroll" if outcome in ("failure", "miss") else "keep"
    if game.ask(f"Lucky Chance: {who} rolled {face}.", choices, who, preselect=best) == "keep":
        return None
    return game.roll(len(FACES), purpose + AGAIN, who)


def say_lucky_chance(game: Game, who: Sheet, rolled: D10Roll) -> None:
    """Call it after saying the outcome, so that the dice are shown beside the outcome."""
    if rolled.first_face:
        game.say(
            f"Lucky Chance: {rolled.first_face} becomes {rolled.face}.",
            "d10.lucky-chance",
            public=players_see_rolls(who),
        )


def roll_d10(game: Game, who: Sheet, trial: Trial, purpose: str) -> D10Roll:
    """Roll a trial, with its Lucky Chance. The caller says how it went."""
    first_face = 0

    def chance() -> Fraction:
        odds = face_odds(game, who, trial)
        return sum((odds[face] for face in FACES if trial.grade(face) == trial.wanted), Fraction())

    def offer_lucky_chance(face: int) -> int:
        nonlocal first_face
        again = lucky_chance(game, who, face, purpose, trial.grade(face))
        if again is None:
            return face
        first_face = face
        return again

    game.stake(chance, trial.wanted)
    outcome, face, faces = attempt(game, trial, purpose, who, adjust_face=offer_lucky_chance)
    if faces and face not in faces:
        faces = [face]
    return D10Roll(outcome, face, faces, first_face)


def note_if_hopeless(game: Game, who: Sheet, trial: Trial, rolled: D10Roll) -> None:
    """Tell Fate of a roll that would fail whatever any one of its dice became."""
    if not rolled.faces:
        return
    keep = max if trial.keeps_high else min
    faces = [rolled.face] if rolled.first_face else list(rolled.faces)
    for at in range(len(faces)):
        others = faces[:at] + faces[at + 1 :]
        if any(trial.grade(keep([face, *others])) == trial.wanted for face in FACES):
            return
    note_no_better(game, who)


def with_die(rolled: D10Roll, bonus: Sum) -> Sum:
    """A roll that is added to, as in an attack or a contest."""
    total = Sum(value=rolled.face + bonus.value)
    total.terms = [f"rolled {rolled}", *bonus.terms]
    return total
