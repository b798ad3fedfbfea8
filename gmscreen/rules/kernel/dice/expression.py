"""Reading dice notation, such as `4d6dl1`, `(1d6+2)/2` or `3d6>=5`, into a tree."""

import operator
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from gmscreen.rules.kernel.refusal import Refusal

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_TERMS = 100
MOST_EXPLOSIONS = 20
"""Of one die."""
LARGEST_NUMBER = 1_000_000_000
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
_SPELLINGS = str.maketrans({"−": "-", "*": "×", "x": "×", "÷": "/", "≥": ">=", "≤": "<="})
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))


class Selection(NamedTuple):
    """Keeping, or dropping, the highest or the lowest few dice."""

    keeps: bool
    highest: bool
    number: int


class Dice(NamedTuple):
    number: int
    kind: str
    """The number of sides, `f` for Fudge dice, or `66` for two d6 read as digits."""
    selection: Selection | None = None
    explodes: bool = False
    reroll: int | None = None
    rerolls_once: bool = False
    test: tuple[str, int] | None = None
    """A comparison and its number. With one, the dice that pass are counted."""

    @property
    def faces(self) -> Sequence[int]:
        if self.kind == "f":
            return (-1, 0, 1)
        if self.kind == "66":
            return _D66
        return range(1, int(self.kind) + 1)

    def worth(self, face: int) -> int:
        """What one die that is kept adds to the result."""
        if self.test:
            return calculate(self.test[0], face, self.test[1])
        return face


class Operation(NamedTuple):
    sign: str
    left: "Expression"
    right: "Expression"


Expression: TypeAlias = int | Dice | Operation


def calculate(sign: str, left: int, right: int) -> int:
    """A comparison comes to 1 if it holds, and otherwise 0. A division rounds down."""
    if sign in COMPARISONS:
        return int(COMPARISONS[sign](left, right))
    if sign == "/" and right == 0:
        raise Refusal("A roll cannot be divided by 0.")
    result = _ARITHMETIC[sign](left, right)
    if abs(result) > LARGEST_NUMBER * MOST_SIDES:
        raise Refusal(f"A roll comes to at most {LARGEST_NUMBER * MOST_SIDES:,}.")
    return result


def has_dice(text: str) -> bool:
    """Whether it begins as dice notation does, and so should be read as that or refused as that."""
    return re.match(r"[-−+*x×/()0-9\s]*d([0-9%]|f(?![a-z]))", text, re.IGNORECASE) is not None


def dice_in(expression: Expression) -> list[Dice]:
    if isinstance(expression, Operation):
        return dice_in(expression.left) + dice_in(expression.right)
    return [expression] if isinstance(expression, Dice) else []


@lru_cache(maxsize=256)
def read_expression(text: str) -> Expression:
    reader = _Reader(text)
    expression = reader.comparison()
    if reader.rest:
        raise reader.unreadable()
    if sum(dice.number for dice in dice_in(expression)) > MOST_DICE:
        raise Refusal(f"A roll has at most {MOST_DICE:,} dice.")
    return expression


class _Reader:
    """Each method reads one part of the notation from the front of `rest`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.rest = text.lower().strip()
        self.terms = 0

    def take(self, pattern: str) -> re.Match[str] | None:
        if self.rest[:1] in ("≥", "≤"):
            self.rest = self.rest[0].translate(_SPELLINGS) + self.rest[1:]
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def unreadable(self) -> Refusal:
        cause = f"'{self.rest[:20]}' cannot be read" if self.rest else "it ends too soon"
        return Refusal(f"'{self.text[:60]}' is not dice notation: {cause}. Type something like 2d6+3, 4d6dl1 or d%.")

    def comparison(self) -> Expression:
        left = self.sum()
        if sign := self.take("[<>]=?"):
            return Operation(sign[0], left, self.sum())
        return left

    def sum(self) -> Expression:
        left = self.product()
        while signs := self.take(r"[-−+][-−+\s]*"):
            left = Operation("-" if _is_negative(signs[0]) else "+", left, self.product())
        return left

    def product(self) -> Expression:
        left = self.factor()
        while found := self.take("[*x×/÷]"):
            sign, right = found[0].translate(_SPELLINGS), self.factor()
            if sign == "/" and right == 0:
                raise Refusal("A roll cannot be divided by 0.")
            left = Operation(sign, left, right)
        return left

    def factor(self) -> Expression:
        self.terms += 1
        if self.terms > MOST_TERMS:
            raise Refusal(f"A roll has at most {MOST_TERMS} terms.")
        if signs := self.take(r"[-−+][-−+\s]*"):
            return Operation("-", 0, self.factor()) if _is_negative(signs[0]) else self.factor()
        if self.take(r"\("):
            inner = self.comparison()
            if not self.take(r"\)"):
                raise self.unreadable()
            return inner
        if found := self.take(r"([0-9]*)\s*d\s*([0-9]+|%|f)"):
            return self.dice(found[1] or "1", found[2].replace("%", "100"))
        if found := self.take("[0-9]+"):
            return _number(found[0])
        raise self.unreadable()

    def dice(self, number: str, kind: str) -> Dice:
        if kind != "f":
            kind = str(_within(kind, 1, MOST_SIDES, f"A die has 1 to {MOST_SIDES:,} sides."))
        dice = Dice(_within(number, 1, MOST_DICE, f"A roll has 1 to {MOST_DICE:,} dice."), kind)
        while True:
            if not dice.selection and (found := self.take(r"(k[hl]?|d[hl])\s*([0-9]*)")):
                dice = dice._replace(selection=_selection(dice, found[1], found[2] or "1"))
            elif not dice.explodes and self.take("!"):
                dice = dice._replace(explodes=True)
            elif dice.reroll is None and (found := self.take("(ro?)([0-9]+)")):
                dice = dice._replace(reroll=_number(found[2]), rerolls_once=found[1] == "ro")
            elif not dice.test and (found := self.take(r"([<>]=?)\s*([0-9]+)(?![0-9]*d[0-9%f])")):
                dice = dice._replace(test=(found[1], _number(found[2])))
            else:
                _refuse_endless(dice)
                return dice


def _is_negative(signs: str) -> bool:
    return signs.translate(_SPELLINGS).count("-") % 2 == 1


def _selection(dice: Dice, letters: str, digits: str) -> Selection:
    highest = not letters.endswith("l")
    if letters.startswith("k"):
        refusal = f"Of {dice.number} dice you can keep 1 to {dice.number}."
        return Selection(True, highest, _within(digits, 1, dice.number, refusal))
    refusal = f"{dice.number}d{dice.kind}{letters}{digits[:12]} must drop at least one die, and leave at least one."
    return Selection(False, highest, _within(digits, 1, dice.number - 1, refusal))


def _refuse_endless(dice: Dice) -> None:
    faces = len(dice.faces)
    if dice.reroll is not None:
        if dice.reroll not in dice.faces:
            raise Refusal(f"A d{dice.kind} cannot show {dice.reroll}, so that cannot be rolled again.")
        if not dice.rerolls_once:
            faces -= 1
    if faces == 0:
        raise Refusal(f"A d{dice.kind} would be rolled again for ever: drop the r{dice.reroll}.")
    if faces == 1 and dice.explodes:
        raise Refusal(f"That d{dice.kind} has only one result, so it cannot explode: drop the !.")


def _number(digits: str) -> int:
    return _within(digits, 0, LARGEST_NUMBER, f"A number in a roll is at most {LARGEST_NUMBER:,}.")


def _within(digits: str, least: int, most: int, refusal: str) -> int:
    if len(digits) > 12 or not least <= int(digits) <= most:
        raise Refusal(refusal)
    return int(digits)
