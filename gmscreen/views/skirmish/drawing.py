"""The map's cells. With `public`, nothing hidden is drawn, counted or given a letter."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple
from unicodedata import normalize

from rich.cells import cell_len

from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.skirmish.board.basics import is_down, pieces
from gmscreen.rules.skirmish.board.geometry import INCH
from gmscreen.rules.skirmish.board.pieces import PARTY, Area, Board, Building, Car, Figure, Loot, Piece, Pile, Zombie
from gmscreen.views.lines import Line, Span, Style, line

from .caching import cached_until_change
from .window import Cell, Window, whole_scale, window_on

GROUND: Span = (" ", "")
GRID_POINT: Span = ("·", "dim")
ZONE: Span = (":", "dim")
UNSEARCHED: Span = ("▒", "title")
SEARCHED: Span = ("░", "dim")
ZOMBIE: Span = ("z", "bad")
PACK: Span = ("Z", "bad")
DOWNED: Span = ("†", "bad")
LOOT: Span = ("$", "good")
NOISE: Span = ("*", "warn")
PARKED, RUNNING, WRECKED = "[=]", "«=»", "{#}"
SHORTEST_CUT_NAME = 8
_CARS = {PARKED: "car", RUNNING: "running", WRECKED: "wreck"}
_LETTERS = ascii_lowercase.replace("z", "")
_SIDE_STYLES: tuple[Style, ...] = ("key", "warn", "good", "strong")
_ON_TOP = (Figure, Zombie, Car, Loot, Pile)


@cached_until_change
def figure_signs(game: Game) -> dict[Figure, Span]:
    """Each figure's sign: a capital for the party, a small letter for the next side, then the side's number.

    Hidden figures choose last, so that the others look the same on the players' screen with or without them.
    """
    ranks = {fold(PARTY): 0}
    taken: set[str] = set()
    found: dict[Figure, Span] = {}
    for figure in sorted(game.all(Figure), key=lambda figure: figure.hidden):
        rank = ranks.setdefault(fold(figure.side), len(ranks))
        letter = _free_sign(figure, rank, taken)
        taken.add(letter)
        found[figure] = letter, _SIDE_STYLES[min(rank, len(_SIDE_STYLES) - 1)]
    return found


def _free_sign(figure: Figure, side_rank: int, taken: Container[str]) -> str:
    if side_rank > 1:
        return str(min(side_rank + 1, 9))
    letters = [each for each in fold(figure.name) + _LETTERS if each in _LETTERS]
    if side_rank == 0:
        letters = [each.upper() for each in letters]
    return next((each for each in letters if each not in taken), letters[0])


def _car_signs(car: Car) -> str:
    if car.wrecked:
        return WRECKED
    return RUNNING if car.running else PARKED


def sign(game: Game, piece: Piece) -> Span:
    match piece:
        case Figure():
            return DOWNED if is_down(game, piece) else figure_signs(game)[piece]
        case Car():
            return _car_signs(piece)[1], "accent"
        case Building():
            return SEARCHED if piece.searched else UNSEARCHED
    return {Zombie: ZOMBIE, Loot: LOOT, Pile: NOISE}.get(type(piece), ZONE)


class MapPicture(NamedTuple):
    cells: list[list[Span]]
    lines: list[Line]
    ruler: Line
    standing: Mapping[Cell, list[Piece]]
    """What is in each cell, the one drawn first."""


def _spacing(window: Window) -> int:
    """The inches between the ruler's numbers."""
    return next(step for step in (6, 12, 24, 48, 96) if step * INCH >= window.scale * 2)


def _paint_area(game: Game, window: Window, cells: list[list[Span]], area: Area, taken: Container[Cell]) -> None:
    """A building bears its name, on the first row with nobody in the way. A stub of one would read as figures."""
    if not (box := area.box()):
        return
    columns, rows = window.cells(box)
    if not columns:
        return
    for row in rows:
        cells[row][columns.start : columns.stop] = [sign(game, area)] * len(columns)
    name = normalize("NFC", area.name)[: max(SHORTEST_CUT_NAME, len(columns) - 2)]
    fits = len(rows) > 2 and 2 < len(name) < len(columns) and all(cell_len(each) == 1 for each in name)
    if not isinstance(area, Building) or not fits:
        return
    left = columns.start + (len(columns) - len(name)) // 2
    for row in rows:
        if not any((column, row) in taken for column in columns):
            cells[row][left : left + len(name)] = [(letter, "dim") for letter in name]
            return


def _shown_pieces(game: Game, public: bool) -> list[Piece]:
    return [piece for piece in pieces(game) if piece.spot and not (public and piece.hidden)]


def _paint_pieces(game: Game, window: Window, cells: list[list[Span]], by_cell: Mapping[Cell, list[Piece]]) -> None:
    for (column, row), here in by_cell.items():
        here.sort(key=lambda piece: (isinstance(piece, Figure) and is_down(game, piece), _ON_TOP.index(type(piece))))
        for car in (piece for piece in here if isinstance(piece, Car)):
            left, _, right = list(_car_signs(car))
            for side, bracket in (column - 1, left), (column + 1, right):
                if window.shows((side, row)) and (side, row) not in by_cell:
                    cells[row][side] = bracket, "accent"
        packed = isinstance(here[0], Zombie) and len(here) > 1 and isinstance(here[1], Zombie)
        cells[row][column] = PACK if packed else sign(game, here[0])


@cached_until_change
def draw_map(game: Game, window: Window, public: bool) -> MapPicture:
    shown = _shown_pieces(game, public)
    step = _spacing(window) * INCH
    cells = [[GROUND] * window.columns for _ in range(window.rows)]
    across = [column for column in range(window.columns) if window.point((column, 0)).x % step == 0]
    for row in (row for row in range(window.rows) if window.point((0, row)).y % step == 0):
        for column in across:
            cells[row][column] = GRID_POINT
    standing: dict[Cell, list[Piece]] = defaultdict(list)
    for piece in shown:
        if piece.spot and not isinstance(piece, Area) and window.shows(cell := window.cell(piece.spot)):
            standing[cell].append(piece)
    for area in sorted((each for each in shown if isinstance(each, Area)), key=lambda each: isinstance(each, Building)):
        _paint_area(game, window, cells, area, standing)
    _paint_pieces(game, window, cells, standing)
    ruler = " " * window.gutter
    for column in across:
        ruler = ruler.ljust(window.gutter + column) + str(window.point((column, 0)).x // INCH)
    lines = [map_line(window, row, each) for row, each in enumerate(cells)]
    return MapPicture(cells, lines, line((ruler[: window.width], "dim")), dict(standing))


def whole_map(game: Game, width: int, height: int, *, public: bool) -> list[Line]:
    """All of the board under its ruler, as large as fits."""
    board = game.one(Board)
    window = window_on(board, width, height, whole_scale(board, width, height), board.box().centre)
    picture = draw_map(game, window, public)
    return [picture.ruler, *picture.lines]


def map_line(window: Window, row: int, cells: Iterable[Span]) -> Line:
    """A row of cells as a line, between the board's edges."""
    north = window.point((0, row)).y
    label = str(north // INCH) if north % (_spacing(window) * INCH) == 0 else ""
    runs = (("".join(map(itemgetter(0), run)), style) for style, run in groupby(cells, itemgetter(1)))
    return ((f"{label:>{window.gutter - 1}}│", "dim"), *runs, ("│", "dim"))


@cached_until_change
def legend(game: Game, public: bool) -> list[Line]:
    """The signs of what is on the map, less the figures' own."""
    return list(dict.fromkeys(_legend(game, _shown_pieces(game, public))))


def _legend(game: Game, shown: list[Piece]) -> Iterator[Line]:
    zombies = [piece for piece in shown if isinstance(piece, Zombie)]
    if zombies:
        yield line(ZOMBIE, (" zombie", "dim"))
    if len(zombies) > 1:
        yield line(PACK, (" several", "dim"))
    for piece in shown:
        match piece:
            case Car():
                yield line((_car_signs(piece), "accent"), (f" {_CARS[_car_signs(piece)]}", "dim"))
            case Building():
                yield line(sign(game, piece), (" searched" if piece.searched else " unsearched", "dim"))
            case Figure() if is_down(game, piece):
                yield line(DOWNED, (" downed", "dim"))
            case Loot() | Pile() | Area():
                yield line(sign(game, piece), (" noise" if isinstance(piece, Pile) else f" {piece.noun}", "dim"))
