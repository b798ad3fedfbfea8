"""The exact chance that a roll with a comparison in it, such as `3d6>=5` or `1d20+5>=15`, succeeds."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import TypeVar

from gmscreen.rules.kernel.refusal import Refusal

from .expression import COMPARISONS, MOST_EXPLOSIONS, Dice, Expression, calculate

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
Faces = tuple[int, ...]
MOST_STEPS = 50_000
CERTAIN = Fraction(1)


def is_test(expression: Expression) -> bool:
    """Whether it counts dice that pass, or compares a total."""
    if isinstance(expression, int):
        return False
    if isinstance(expression, Dice):
        return expression.test is not None
    return expression.sign in COMPARISONS


def chance_of_success(expression: Expression) -> Fraction:
    """That the comparison holds, or that at least one die passes."""
    results = _Counter().results(expression)
    return sum((chance for result, chance in results.items() if result > 0), Fraction())


def possible_totals(expression: Expression) -> Sequence[int]:
    """Lowest first."""
    if isinstance(expression, Dice) and expression == Dice(1, expression.kind):
        return expression.faces
    return sorted(_Counter().results(expression))


class _Counter:
    """Works out the chance of each result, and gives up before anyone has to wait."""

    def __init__(self) -> None:
        self.steps = 0

    def results(self, expression: Expression) -> Mapping[int, Fraction]:
        if isinstance(expression, int):
            return {expression: CERTAIN}
        if isinstance(expression, Dice):
            return self._dice_results(expression)
        left, right = self.results(expression.left), self.results(expression.right)
        return self._combined(left, right, partial(calculate, expression.sign))

    def _dice_results(self, dice: Dice) -> Mapping[int, Fraction]:
        """Die by die, remembering only the faces that `kh` or `dl` would pick out, and the worth of the rest."""
        selection = dice.selection

        def add(so_far: tuple[Faces, int], faces: Faces) -> tuple[Faces, int]:
            picked, worth = so_far
            if not selection:
                return (), worth + sum(map(dice.worth, faces))
            ordered = tuple(sorted(picked + faces, reverse=selection.highest))
            if not selection.keeps:
                worth += sum(map(dice.worth, ordered[selection.number :]))
            return ordered[: selection.number], worth

        one_die = self._one_die(dice)
        pools: Mapping[tuple[Faces, int], Fraction] = {((), 0): CERTAIN}
        for _ in range(dice.number):
            pools = self._combined(pools, one_die, add)
        results: dict[int, Fraction] = defaultdict(Fraction)
        for (picked, worth), chance in pools.items():
            if selection and selection.keeps:
                results[sum(map(dice.worth, picked))] += chance
            else:
                results[worth] += chance
        return results

    def _one_die(self, dice: Dice) -> dict[Faces, Fraction]:
        """The faces that one die can leave on the table: more than one if it explodes."""
        sides, top = len(dice.faces), dice.faces[-1]
        explosions = MOST_EXPLOSIONS if dice.explodes else 0
        self._spend(sides * (explosions + 1))
        faces = dict.fromkeys(dice.faces, Fraction(1, sides))
        if dice.reroll is not None and dice.rerolls_once:
            faces = dict.fromkeys(dice.faces, Fraction(sides + 1, sides**2)) | {dice.reroll: Fraction(1, sides**2)}
        elif dice.reroll is not None:
            faces = {face: Fraction(1, sides - 1) for face in dice.faces if face != dice.reroll}
        chains = {}
        for exploded in range(explosions + 1):
            reached = faces.get(top, Fraction()) ** exploded
            for face, chance in faces.items():
                if face != top or exploded == explosions:
                    chains[(top,) * exploded + (face,)] = reached * chance
        return chains

    def _combined(
        self, first: Mapping[A, Fraction], second: Mapping[B, Fraction], combine: Callable[[A, B], C]
    ) -> dict[C, Fraction]:
        self._spend(len(first) * len(second))
        chances: dict[C, Fraction] = defaultdict(Fraction)
        for one, chance in first.items():
            for other, other_chance in second.items():
                chances[combine(one, other)] += chance * other_chance
        return chances

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise Refusal("Those dice can fall in too many ways to count their odds: try fewer or smaller ones.")
