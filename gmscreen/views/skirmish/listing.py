"""The Fight pane as a list of the board's pieces, which needs no positions."""

from collections.abc import Iterator, Sequence
from functools import partial

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.skirmish.board.basics import is_open, pieces, sides
from gmscreen.rules.skirmish.board.pieces import Board, Building, Car, Figure, Loot, Piece, Pile, Zombie, Zone
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, title
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import BLANK, Action, Row, heading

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


def as_list(context: ViewContext) -> bool:
    return is_open(context.game) and not as_map(context) and context.options.get("board") != "aside"


def _keys(context: ViewContext, piece: Piece) -> list[Action]:
    if context.options.get("placing"):
        return []
    likely, rest = piece_keys(context.game, piece)
    more = editing(f"{called(context.game, piece)}.count", piece.count) if isinstance(piece, Pile) else []
    return [*more, *likely, *rest]


def _groups(game: Game) -> Iterator[tuple[str, Sequence[Piece]]]:
    for side in sides(game):
        yield side, [figure for figure in game.all(Figure) if fold(figure.side) == fold(side)]
    for name, kind in _GROUPS.items():
        yield name, game.all(kind)


@fills(slots.FIGHT.main, alone=as_list)
def the_list(context: ViewContext) -> Iterator[Row]:
    game = context.game
    for name, group in _groups(game):
        if group:
            yield heading(name, "moving" if name == game.one(Board).moving else "")
            yield from (Row(partial(summary, game, each), each.id, partial(_keys, context, each)) for each in group)
    if not pieces(game):
        yield from empty(context, "The board is empty.", "a", "adds figures, noise, buildings and cars")


@fills(slots.FIGHT.side, alone=as_list)
def beside_the_list(context: ViewContext) -> Iterator[Row]:
    if piece := context.thing(Piece):
        yield from (title(piece), *values(context, piece), BLANK)
    yield from (heading("Board"), *board_values(context), *tables(context))


@fills(slots.FIGHT.keys, alone=as_list)
def list_keys(context: ViewContext) -> Iterator[Action]:
    if context.options.get("placing"):
        yield from placing_keys(context.game, None)
        return
    piece = context.thing(Piece)
    yield from turn_keys(context.game)
    yield Action("M", "map", sets={"board": "map", **(selecting(piece) if piece else {})})
    yield from closing_keys(context.game)


@fills(slots.FIGHT.main, 90)
def the_way_to_the_board(context: ViewContext) -> Iterator[Row]:
    if is_open(context.game):
        yield from (BLANK, *empty(context, "A skirmish is on.", "o", "goes back to its board"))
    elif not fighting(context.game):
        yield from (BLANK, *empty(context, "For miniatures,", "o", "opens a skirmish board"))


@fills(slots.FIGHT.keys, 90)
def opening_a_board(context: ViewContext) -> Iterator[Action]:
    if is_open(context.game):
        yield Action("o", "back to the board", sets={"board": ""})
    else:
        afresh = dict.fromkeys(("board", "cursor", "scale", "placing"), "")
        yield Action("o", "skirmish board", "skirmish start", "form", sets=afresh)


@fills(slots.STATUS, 24)
def turn_and_phase(context: ViewContext) -> Iterator[Line]:
    board = context.game.one(Board)
    if board.turn:
        yield line((f"Turn {board.turn} ", "dim"), (board.phase, "accent"), (" hidden" * board.hidden, "dim"))
