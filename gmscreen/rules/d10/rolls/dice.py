"""The d10 that someone rolls to succeed: what shifts it, its Lucky Chance, and its exact odds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from gmscreen.rules.d10.character.scores import score
from gmscreen.rules.d10.character.sheet import Sheet, in_view
from gmscreen.rules.d10.numbers import D10Rules
from gmscreen.rules.kernel import Attempt, Edge, Game, Label, Options, Sum, Trial, attempt, fold

from .fate import AGAIN, spend_fate

FACES = range(1, 11)


@dataclass(frozen=True)
class Shift(Options):
    mod: Annotated[int, Label("Bonus or penalty")] = 0
    fate: Annotated[bool, Label("Spend Fate first")] = False

    def onto(self, game: Game, who: Sheet, total: Sum) -> Sum:
        if self.fate:
            spend_fate(game, who, "a bonus")
        return total.add("the GM", self.mod).add("Fate", game.rules(D10Rules).fate.bonus * self.fate)


def lucky_face(game: Game, who: Sheet) -> int:
    """The face that this player may roll again, or 0."""
    luck = score(game, who, "luck").value
    return luck if not who.foe and luck in FACES[1:] else 0


def face_odds(game: Game, who: Sheet, trial: Trial) -> dict[int, Fraction]:
    """The chance that each face stands. Lucky Chance counts where the command says `answer=reroll`."""

    def kept(face: int) -> Fraction:
        return replace(trial, grade=lambda shown: trial.wanted * (shown == face)).chance()

    odds = {face: kept(face) for face in FACES}
    if (lucky := lucky_face(game, who)) and "reroll" in map(fold, game.inputs.answers):
        again, odds[lucky] = odds[lucky] / len(FACES), Fraction()
        return {face: chance + again for face, chance in odds.items()}
    return odds


class D10Trial(Trial):
    def outcomes(self) -> list[str]:
        """The GM may declare either, even where the dice could give only one."""
        return [self.wanted, "miss" if self.wanted == "hit" else "failure"]


def d10_trial(grade: Callable[[int], str], edge: Edge, *, high_is_good: bool, wanted: str = "success") -> Trial:
    return D10Trial.edged(len(FACES), grade, edge, high_is_good=high_is_good, wanted=wanted)


def lucky_chance(game: Game, who: Sheet, face: int, purpose: str, outcome: str = "") -> int:
    """The face that stands, once a player whose Luck it shows has been offered another roll."""
    if face != lucky_face(game, who):
        return face
    choices = {"keep": f"a {outcome}" if outcome else "", "reroll": "and take what comes"}
    best = "reroll" if outcome in ("failure", "miss") else "keep"
    if game.ask(f"Lucky Chance: {who} rolled {face}.", choices, who, preselect=best) == "keep":
        return face
    again = game.roll(len(FACES), purpose + AGAIN, who)
    game.say(f"Lucky Chance: {face} becomes {again}.", "d10.lucky-chance", public=in_view(who))
    return again


def roll_d10(game: Game, who: Sheet, trial: Trial, purpose: str) -> Attempt:
    def chance() -> Fraction:
        odds = face_odds(game, who, trial)
        return sum((odds[face] for face in FACES if trial.grade(face) == trial.wanted), Fraction())

    def second_look(face: int) -> int:
        return lucky_chance(game, who, face, purpose, trial.grade(face))

    game.stake(chance, trial.wanted)
    rolled = attempt(game, trial, purpose, who, second_look=second_look)
    return rolled if rolled.face in rolled.faces or not rolled.faces else rolled._replace(faces=[rolled.face])


def with_die(rolled: Attempt, bonus: Sum) -> Sum:
    """A roll that is added to, as in an attack or a contest."""
    total = Sum(value=rolled.face + bonus.value)
    total.terms = [f"rolled {rolled}", *bonus.terms]
    return total
