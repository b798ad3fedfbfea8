"""Who stands where, by the square inch, so that finding neighbours costs the same however many there are."""

from collections import defaultdict
from collections.abc import Iterator

from .geometry import INCH, Point
from .pieces import Body

BASE = INCH
"""The width of a miniature's base: two bodies this far apart touch."""
_OVERLAP = (BASE - BASE // 20) ** 2
"""Bases may touch, and rounding may leave them a hair closer."""
_AROUND = sorted(((x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)), key=lambda square: abs(square[0]) + abs(square[1]))


class BodyGrid:
    """The bodies on the map, filed by the square inch that each stands in."""

    def __init__(self, bodies: list[Body]) -> None:
        self.squares: dict[tuple[int, int], dict[Body, Point]] = defaultdict(dict)
        for body in bodies:
            self.enter(body)

    def enter(self, body: Body) -> None:
        if spot := body.spot:
            self.squares[spot.x // BASE, spot.y // BASE][body] = spot

    def leave(self, body: Body) -> None:
        if spot := body.spot:
            del self.squares[spot.x // BASE, spot.y // BASE][body]

    def within(self, spot: Point, reach: int) -> Iterator[Body]:
        x, y = spot
        for column in range((x - reach) // BASE, (x + reach) // BASE + 1):
            for row in range((y - reach) // BASE, (y + reach) // BASE + 1):
                if square := self.squares.get((column, row)):
                    for body, (east, north) in square.items():
                        if (east - x) ** 2 + (north - y) ** 2 <= reach * reach:
                            yield body

    def taken(self, spot: Point) -> bool:
        """Asked for each half inch that a queuing zombie falls back, so the likeliest squares come first."""
        x, y = spot
        squares = self.squares
        column, row = x // BASE, y // BASE
        for right, up in _AROUND:
            if square := squares.get((column + right, row + up)):
                for east, north in square.values():
                    if (east - x) * (east - x) + (north - y) * (north - y) <= _OVERLAP:
                        return True
        return False
