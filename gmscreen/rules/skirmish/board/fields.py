"""What `get` and `set` reach on the board, beyond its pieces' own fields."""

from fractions import Fraction

from gmscreen.rules.kernel import Game, Refusal, readable, writable

from .basics import aboard, carried, counters, is_open, require_on_board, set_down, sides
from .geometry import INCH, Position
from .pieces import KINDS, Board, Car, Figure, Piece, Zombie


@readable(Board)
def get_zombies(game: Game, board: Board) -> int:
    return len(game.all(Zombie))


@readable(Board)
def get_noise(game: Game, board: Board) -> int:
    return counters(game)


@readable(Board)
def get_sides(game: Game, board: Board) -> list[str]:
    return sides(game)


@readable(Figure)
def get_loot(game: Game, figure: Figure) -> int:
    return len(carried(game, figure))


@readable(Car)
def get_passengers(game: Game, car: Car) -> list[Figure]:
    return aboard(game, car)


def get_at(game: Game, piece: Piece) -> list[Fraction] | None:
    """A position in inches."""
    return [Fraction(each, INCH) for each in piece.spot] if piece.spot else None


def set_at(game: Game, piece: Piece, value: Position) -> None:
    set_down(game, piece, value)
    require_on_board(game, value, piece)


@writable(Board)
def set_turn(game: Game, board: Board, value: int) -> None:
    if value < 1 or not is_open(game):
        raise Refusal("Turns count from 1, and only while a board is open.")
    board.turn = value


for _kind in KINDS:
    for _name in "at", "spot":  # The field is in hundredths, which no path should read or write.
        readable(_kind, name=_name)(get_at)
        writable(_kind, name=_name)(set_at)
