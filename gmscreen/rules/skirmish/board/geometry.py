"""Points and boxes in whole hundredths of an inch. The origin is the south-west corner, and y grows northward."""

import re
from fractions import Fraction
from math import isqrt
from typing import Annotated, NamedTuple

from gmscreen.rules.kernel import Label, ReadBy, Refusal, number

INCH = 100
COMPASS = {
    "north": (0, 1),
    "north-east": (1, 1),
    "east": (1, 0),
    "south-east": (1, -1),
    "south": (0, -1),
    "south-west": (-1, -1),
    "west": (-1, 0),
    "north-west": (-1, 1),
}
_MEASURE = r"(-?[0-9]{1,6}(?:\.[0-9]{1,2})?)"


def divided_up(whole: int, by: int) -> int:
    """A division of whole numbers, rounded up."""
    return -(-whole // by)


def _root_up(square: int) -> int:
    """The square root, rounded up."""
    if square == 0:
        return 0
    return isqrt(square - 1) + 1


def _share(whole: int, part: int, of: int) -> int:
    """Rounded toward zero, so that nothing ever moves further than it may."""
    if whole < 0:
        return -(-whole * part // of)
    return whole * part // of


class Point(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"{number(Fraction(self.x, INCH))},{number(Fraction(self.y, INCH))}"

    def squared_distance(self, other: "Point") -> int:
        """The square of the distance, which compares exactly."""
        return (self.x - other.x) ** 2 + (self.y - other.y) ** 2

    def distance(self, other: "Point") -> int:
        return _root_up(self.squared_distance(other))

    def along(self, goal: "Point", part: int, of: int) -> "Point":
        return Point(self.x + _share(goal.x - self.x, part, of), self.y + _share(goal.y - self.y, part, of))

    def toward(self, goal: "Point", length: int) -> "Point":
        """This far along the line to the goal, and no further than the goal."""
        whole = self.distance(goal)
        return goal if length >= whole else self.along(goal, length, whole)

    def off(self, direction: str, length: int) -> "Point":
        east, north = COMPASS[direction]
        step = isqrt(length * length // 2) if east and north else length
        return Point(self.x + east * step, self.y + north * step)

    def passed_at(self, start: "Point", end: "Point", radius: int) -> int | None:
        """How far a move has gone when it draws level with this point, if it comes nearer than the radius."""
        east = end.x - start.x
        north = end.y - start.y
        squared = start.squared_distance(end)
        ahead = (self.x - start.x) * east + (self.y - start.y) * north
        if ahead <= 0:
            return None
        if ahead >= squared:
            return start.distance(end) if self.squared_distance(end) < radius**2 else None
        aside = (self.x - start.x) * north - (self.y - start.y) * east
        return ahead // _root_up(squared) if aside**2 < radius**2 * squared else None


class Rectangle(NamedTuple):
    """Its edges count as outside it."""

    west: int
    south: int
    east: int
    north: int

    @property
    def centre(self) -> Point:
        return Point((self.west + self.east) // 2, (self.south + self.north) // 2)

    @property
    def corners(self) -> list[Point]:
        return [Point(x, y) for x in (self.west, self.east) for y in (self.south, self.north)]

    def holds(self, point: Point) -> bool:
        return self.west < point.x < self.east and self.south < point.y < self.north

    def nearest(self, point: Point) -> Point:
        """The point itself, if it is in the box or on an edge."""
        return Point(min(max(point.x, self.west), self.east), min(max(point.y, self.south), self.north))

    def meets(self, a: Point, b: Point) -> bool:
        """Whether any of the line from a to b is inside."""
        west, south, east, north = self
        if (a.x <= west and b.x <= west) or (a.x >= east and b.x >= east):
            return False
        if (a.y <= south and b.y <= south) or (a.y >= north and b.y >= north):
            return False
        sides = [(x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x) for x in (west, east) for y in (south, north)]
        return a == b or min(sides) < 0 < max(sides)

    def separates(self, a: Point, b: Point) -> bool:
        """Whether one of its walls is between two points."""
        return self.meets(a, b) and not (self.holds(a) and self.holds(b))

    def entry(self, a: Point, b: Point) -> Point:
        """Where a line that meets it from outside comes to its wall."""
        share = max(self._shares(a, a, b), default=Fraction())
        return a.along(b, share.numerator, share.denominator)

    def exit(self, a: Point, b: Point) -> Point:
        """Where a line from inside comes to its wall, or else ends."""
        share = min(self._shares(b, a, b), default=Fraction(1))
        return self.nearest(a.along(b, share.numerator, share.denominator))

    def _shares(self, outside: Point, a: Point, b: Point) -> list[Fraction]:
        """How far along the line it crosses each edge that the outside point is beyond."""
        edges = zip(self.nearest(outside), outside, a, b, strict=True)
        return [Fraction(edge - start, end - start) for edge, at, start, end in edges if edge != at and start != end]


class Dimensions(NamedTuple):
    """In whole inches."""

    width: int
    depth: int


def tenths(length: int) -> str:
    """A length in inches, rounded up: what is past a limit never reads as on it."""
    whole, tenth = divmod(divided_up(length * 10, INCH), 10)
    return f"{whole}.{tenth}" if tenth else str(whole)


def inches(length: int) -> str:
    shown = tenths(length)
    return "1 inch" if shown == "1" else f"{shown} inches"


def _measures(pattern: str, word: str, refusal: str) -> list[int]:
    found = re.fullmatch(pattern, word.lower().replace(" ", ""))
    if not found:
        raise Refusal(f"{refusal}, not '{word[:80]}'.")
    return [int(Fraction(each) * INCH) for each in found.groups()]


def read_point(word: str) -> Point:
    return Point(*_measures(f"{_MEASURE},{_MEASURE}", word, "A position is inches east and north, such as 10,4.5"))


def read_size(word: str) -> Dimensions:
    refusal = "A size is a width and a depth in whole inches, such as 4x6"
    width, depth = _measures("([1-9][0-9]{0,5})[x×]([1-9][0-9]{0,5})", word, refusal)
    return Dimensions(width // INCH, depth // INCH)


def read_length(word: str) -> int:
    return _measures(f"(?!-){_MEASURE}", word, "A distance is a number of inches, such as 4.5")[0]


Position = Annotated[Point, ReadBy(read_point), Label("Position, as 10,4")]
Extent = Annotated[Dimensions, ReadBy(read_size), Label("Inches, wide x deep")]
Distance = Annotated[int, ReadBy(read_length)]
