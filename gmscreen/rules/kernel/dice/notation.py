"""Rolling dice notation, and the plain sums of dice that the rules' own numbers are written in."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from gmscreen.rules.kernel.refusal import Refusal

from .expression import COMPARISONS, MOST_DICE, MOST_EXPLOSIONS, Dice, Expression, Operation, calculate, read_expression

MOST_FACES_SHOWN = 20
_ONLY_SUMS = (
    "To keep forecasts exact, these dice can only be added, kept, dropped or multiplied by a number: "
    "type something like 2d6+3, 4d6dl1 or 2d6*10."
)


class Rolled(NamedTuple):
    total: int
    faces: list[int]
    working: str


def roll_notation(text: str, die: Callable[[int], int]) -> Rolled:
    roller = _Roller(die)
    total, working = roller.roll(read_expression(text))
    return Rolled(total, roller.faces, working)


class _Roller:
    """Rolls as a table does: a handful of dice, then those to be rolled again, then those that explode."""

    def __init__(self, die: Callable[[int], int]) -> None:
        self.die = die
        self.faces: list[int] = []

    def roll(self, expression: Expression) -> tuple[int, str]:
        """The result and its working."""
        if isinstance(expression, int):
            return expression, str(expression)
        if isinstance(expression, Dice):
            return self._roll_dice(expression)
        sign = expression.sign
        left, left_working = self.roll(expression.left)
        right, right_working = self.roll(expression.right)
        if _binding(expression.left) < _binding(expression):
            left_working = f"({left_working})"
        if _binding(expression.right) <= _binding(expression):
            right_working = f"({right_working})"
        if sign == "-" and expression.left == 0:
            return -right, f"- {right_working}"
        return calculate(sign, left, right), f"{left_working} {sign} {right_working}"

    def _roll_dice(self, dice: Dice) -> tuple[int, str]:
        latest = self._handful(dice, dice.number)
        faces = list(latest)
        if dice.explodes:
            for _ in range(MOST_EXPLOSIONS):
                latest = self._handful(dice, latest.count(dice.faces[-1]))
                faces += latest
        kept = faces
        if selection := dice.selection:
            ordered = sorted(faces, reverse=selection.highest)
            kept = ordered[: selection.number] if selection.keeps else ordered[selection.number :]
        shown = [str(face) for face in faces[:MOST_FACES_SHOWN]]
        if len(faces) > MOST_FACES_SHOWN:
            shown.append("…")
        if len(kept) < len(faces):
            shown += ["keep", *map(str, kept[:MOST_FACES_SHOWN])]
        if dice.test:
            shown.append(f"count {dice.test[0]}{dice.test[1]}")
        return sum(map(dice.worth, kept)), f"[{' '.join(shown)}]"

    def _handful(self, dice: Dice, number: int) -> list[int]:
        faces = [self._face(dice) for _ in range(number)]
        while dice.reroll in faces:
            faces = [self._face(dice) if face == dice.reroll else face for face in faces]
            if dice.rerolls_once:
                break
        return faces

    def _face(self, dice: Dice) -> int:
        if dice.kind == "66":
            return 10 * self._throw(6) + self._throw(6)
        return dice.faces[self._throw(len(dice.faces)) - 1]

    def _throw(self, sides: int) -> int:
        if len(self.faces) >= MOST_DICE:
            raise Refusal(f"A roll has at most {MOST_DICE:,} dice, with those that explode or are rolled again.")
        self.faces.append(self.die(sides))
        return self.faces[-1]


def _binding(expression: Expression) -> int:
    """How tightly it holds together. What is looser than its surroundings is shown in parentheses."""
    if not isinstance(expression, Operation):
        return 3
    if expression.sign in COMPARISONS:
        return 0
    return 1 if expression.sign in ("+", "-") else 2


class Term(NamedTuple):
    """One part of a plain sum. Without sides, it is the number `dice`."""

    sign: int
    """What it is multiplied by: 1 to add it, -1 to take it away."""
    dice: int
    sides: int = 0
    keep: int = 0
    keeps_high: bool = True


@lru_cache(maxsize=256)
def read_notation(text: str) -> tuple[Term, ...]:
    """The terms of a plain sum of dice, which is what a forecast can count. Any other notation is refused."""

    def terms(expression: Expression, times: int) -> list[Term]:
        match expression:
            case int():
                return [Term(times, expression)]
            case Dice(number, "66", selection=None, explodes=False, reroll=None, test=None):
                return [Term(10 * times, number, 6, number), Term(times, number, 6, number)]
            case Dice(kind=kind, explodes=False, reroll=None, test=None) if kind not in ("f", "66"):
                return [_term(expression, times)]
            case Operation("+", left, right):
                return terms(left, times) + terms(right, times)
            case Operation("-", left, right):
                return terms(left, times) + terms(right, -times)
            case Operation("×", other, int(factor)) | Operation("×", int(factor), other):
                return terms(other, times * factor)
        raise Refusal(f"'{text[:80]}' is not a sum of dice. {_ONLY_SUMS}")

    return tuple(terms(read_expression(text), 1))


def _term(dice: Dice, times: int) -> Term:
    sides, selection = len(dice.faces), dice.selection
    if not selection:
        return Term(times, dice.number, sides, dice.number)
    if selection.keeps:
        return Term(times, dice.number, sides, selection.number, selection.highest)
    return Term(times, dice.number, sides, dice.number - selection.number, not selection.highest)


def _checked(read: Callable[[str], object], text: str) -> str:
    try:
        read(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return text


Notation = Annotated[str, AfterValidator(partial(_checked, read_notation))]
"""A field of a table or a thing that holds a plain sum of dice."""
AnyNotation = Annotated[str, AfterValidator(partial(_checked, read_expression))]
"""One whose dice are only rolled, and never forecast."""
