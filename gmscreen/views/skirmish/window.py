"""The part of the board that is drawn, and its scale. A cell is twice as tall as it is wide, so distances look true."""

from typing import NamedTuple

from gmscreen.rules.skirmish.board.geometry import INCH, Point, Rectangle
from gmscreen.rules.skirmish.board.pieces import Board

SCALES = (50, 100, 150, 200, 300, 400, 600, 800, 1200, 2400, 4800)
"""Hundredths of an inch to a row."""
Cell = tuple[int, int]
"""A column from the left, and a row from the top."""


def _nearest(length: int, step: int) -> int:
    return (2 * length + step) // (2 * step)


class Window(NamedTuple):
    scale: int
    columns: int
    rows: int
    west: int
    north: int
    """The columns and rows from the board's origin to the top left cell."""
    gutter: int
    """The cells before the first column: the ruler's numbers, and an edge."""

    @property
    def width(self) -> int:
        return self.gutter + self.columns + 1

    def cell(self, point: Point) -> Cell:
        return _nearest(point.x, self.scale // 2) - self.west, self.north - _nearest(point.y, self.scale)

    def point(self, cell: Cell) -> Point:
        return Point((cell[0] + self.west) * self.scale // 2, (self.north - cell[1]) * self.scale)

    def shows(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def cells(self, box: Rectangle) -> tuple[range, range]:
        """The columns and rows in sight whose middles are in a box, and at least one of each."""
        column, row = self.cell(box.centre)
        across = self.scale // 2
        left, right = -(-box.west // across) - self.west, box.east // across - self.west
        top, bottom = self.north - box.north // self.scale, self.north + (-box.south // self.scale)
        return (
            range(max(0, min(left, column)), min(self.columns, max(right, column) + 1)),
            range(max(0, min(top, row)), min(self.rows, max(bottom, row) + 1)),
        )

    def between(self, a: Point, b: Point) -> list[Cell]:
        """The cells in sight on a line, without its ends."""
        (left, top), (right, bottom) = self.cell(a), self.cell(b)
        steps = max(abs(right - left), abs(bottom - top))
        cells = (
            (left + _nearest((right - left) * step, steps), top + _nearest((bottom - top) * step, steps))
            for step in range(1, min(steps, 1000))
        )
        return list(filter(self.shows, cells))


def _extent(board: Board, scale: int) -> tuple[int, int]:
    return _nearest(board.width * INCH, scale // 2) + 1, _nearest(board.height * INCH, scale) + 1


def _start(at: int, shown: int, whole: int) -> int:
    """Keep a place near the middle. The window jumps by thirds, so most cursor moves leave it where it is."""
    jump = max(1, shown // 3)
    return max(0, min(whole - shown, _nearest(at - shown // 2, jump) * jump))


def whole_scale(board: Board, width: int, height: int) -> int:
    """The largest scale that shows all of the board, under its ruler."""
    room = width - len(str(board.height)) - 2, height - 1
    fitting = (scale for scale in SCALES if all(a <= b for a, b in zip(_extent(board, scale), room, strict=True)))
    return next(fitting, SCALES[-1])


def window_on(board: Board, width: int, height: int, scale: int, centre: Point) -> Window:
    gutter = len(str(board.height)) + 1
    across, down = _extent(board, scale)
    columns = max(1, min(across, width - gutter - 1))
    rows = max(1, min(down, height - 1))
    west = _start(_nearest(centre.x, scale // 2), columns, across)
    south = _start(_nearest(centre.y, scale), rows, down)
    return Window(scale, columns, rows, west, south + rows - 1, gutter)
