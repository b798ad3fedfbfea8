"""The Fight pane as a list of the board's pieces, which needs no positions."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.skirmish.board import is_open, pieces, sides
from gmscreen.rules.skirmish.pieces import Board, Building, Car, Figure, Loot, Piece, Pile, Zombie, Zone
from gmscreen.rules.table.turns import fighting

from ..kit import editing, empty, title
from ..lines import Line, line
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills
from .keys import closing_keys, piece_keys, placing_keys, turn_keys
from .map import as_map
from .pointer import selecting
from .sheets import board_values, called, summary, values
from .tables import tables

_GROUPS: dict[str, type[Piece]] = {
    "Noise": Pile,
    "Cars": Car,
    "Buildings": Building,
    "Loot": Loot,
    "Zombies": Zombie,
    "Deployment zones": Zone,
}


def as_list(look: Look) -> bool:
    return is_open(look.game) and not as_map(look) and look.options.get("board") != "aside"


def _keys(look: Look, piece: Piece) -> list[Action]:
    if look.options.get("placing"):
        return []
    likely, rest = piece_keys(look.game, piece)
    more = editing(f"{called(look.game, piece)}.count", piece.count) if isinstance(piece, Pile) else []
    return [*more, *likely, *rest]


def _groups(game: Game) -> Iterator[tuple[str, Sequence[Piece]]]:
    for side in sides(game):
        yield side, [figure for figure in game.all(Figure) if fold(figure.side) == fold(side)]
    for name, kind in _GROUPS.items():
        yield name, game.all(kind)


@fills("fight.main", alone=as_list)
def the_list(look: Look) -> Iterator[Row]:
    game = look.game
    for name, group in _groups(game):
        if group:
            yield heading(name, "moving" if name == game.one(Board).moving else "")
            yield from (Row(partial(summary, game, each), each.id, partial(_keys, look, each)) for each in group)
    if not pieces(game):
        yield from empty(look, "The board is empty.", "a", "adds figures, noise, buildings and cars")


@fills("fight.side", alone=as_list)
def beside_the_list(look: Look) -> Iterator[Row]:
    if piece := look.thing(Piece):
        yield from (title(piece), *values(look, piece), BLANK)
    yield from (heading("Board"), *board_values(look), *tables(look))


@fills("fight.share", alone=as_list)
def room_for_the_list(look: Look) -> Iterator[int]:
    yield 64


@fills("fight.keys", alone=as_list)
def list_keys(look: Look) -> Iterator[Action]:
    if look.options.get("placing"):
        yield from placing_keys(look.game, None)
        return
    piece = look.thing(Piece)
    yield from turn_keys(look.game)
    yield Action("M", "map", sets={"board": "map", **(selecting(piece) if piece else {})})
    yield from closing_keys(look.game)


@fills("fight.main", 90)
def the_way_to_the_board(look: Look) -> Iterator[Row]:
    if is_open(look.game):
        yield from (BLANK, *empty(look, "A skirmish is on.", "o", "goes back to its board"))
    elif not fighting(look.game):
        yield from (BLANK, *empty(look, "For miniatures,", "o", "opens a skirmish board"))


@fills("fight.keys", 90)
def opening_a_board(look: Look) -> Iterator[Action]:
    if is_open(look.game):
        yield Action("o", "back to the board", sets={"board": ""})
    else:
        afresh = dict.fromkeys(("board", "cursor", "scale", "placing"), "")
        yield Action("o", "skirmish board", "skirmish start", "form", sets=afresh)


@fills("status", 24)
def turn_and_phase(look: Look) -> Iterator[Line]:
    board = look.game.one(Board)
    if board.turn:
        yield line((f"Turn {board.turn} ", "dim"), (board.phase, "accent"), (" hidden" * board.hidden, "dim"))
