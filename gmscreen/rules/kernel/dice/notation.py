"""Dice notation: `2d6+3`, `4d6kh3`, `d%`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from gmscreen.rules.kernel.refusal import Refusal

MOST_DICE = 1000
MOST_SIDES = 1_000_000
_TERM = re.compile(r"([+-]*)(?:([0-9]*)d([0-9]+|%)(?:k([hl])([0-9]*))?|([0-9]+))")


class Term(NamedTuple):
    """Without sides, the plain number `dice`."""

    sign: int
    dice: int
    sides: int = 0
    keep: int = 0
    keeps_high: bool = True


class Rolled(NamedTuple):
    total: int
    faces: list[int]
    working: str


@lru_cache(maxsize=256)
def read_notation(text: str) -> tuple[Term, ...]:
    bare = re.sub(r"(?<![0-9])\s+|\s+(?![0-9])", "", text.lower().replace("−", "-"))
    terms: list[Term] = []
    at = 0
    while at < len(bare) or not terms:
        found = _TERM.match(bare, at)
        if not found or (terms and not found[1]):
            raise Refusal(f"'{text[:80]}' is not dice notation: type something like 2d6+3, 4d6kh3 or d%.")
        terms.append(_term(found))
        at = found.end()
    if sum(term.dice for term in terms if term.sides) > MOST_DICE:
        raise Refusal(f"A roll has at most {MOST_DICE:,} dice.")
    return tuple(terms)


def _term(found: re.Match[str]) -> Term:
    signs, dice, sides, end, keep, plain = found.groups()
    sign = -1 if signs.count("-") % 2 else 1
    if plain:
        return Term(sign, _within(plain, 0, 1_000_000_000, "A number in a roll is at most 1,000,000,000."))
    count = _within(dice or "1", 1, MOST_DICE, f"A roll has 1 to {MOST_DICE:,} dice.")
    faces = _within(sides.replace("%", "100"), 1, MOST_SIDES, f"A die has 1 to {MOST_SIDES:,} sides.")
    kept = _within(keep or "1", 1, count, f"Of {count} dice you can keep 1 to {count}.") if end else count
    return Term(sign, count, faces, kept, end != "l")


def _within(digits: str, least: int, most: int, refusal: str) -> int:
    if len(digits) > 12 or not least <= int(digits) <= most:
        raise Refusal(refusal)
    return int(digits)


def roll_notation(text: str, die: Callable[[int], int]) -> Rolled:
    total, faces, working = 0, [], ""
    for term in read_notation(text):
        value, shown = term.dice, str(term.dice)
        if term.sides:
            rolled = [die(term.sides) for _ in range(term.dice)]
            value = sum(sorted(rolled, reverse=term.keeps_high)[: term.keep])
            kept = f" keep {value}" if term.keep < term.dice else ""
            shown = f"[{' '.join(map(str, rolled[:20]))}{' …' * (term.dice > 20)}{kept}]"
            faces += rolled
        total += term.sign * value
        working += f" {'-' if term.sign < 0 else '+'} {shown}"
    return Rolled(total, faces, working.removeprefix(" +").strip())


def _checked(text: str) -> str:
    try:
        read_notation(text)
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None
    return text


Notation = Annotated[str, AfterValidator(_checked)]
"""A field of a table or a thing that holds dice notation."""
