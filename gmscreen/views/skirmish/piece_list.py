"""The Fight pane as a list of the board's pieces, which needs no positions."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gmscreen.rules.kernel import Game, fold
from gmscreen.rules.skirmish.board.basics import sides
from gmscreen.rules.skirmish.board.pieces import Board, Building, Car, Figure, Loot, Piece, Pile, Zombie, Zone
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty
from gmscreen.views.rows import Action, Row, heading

from .keys import closing_keys, piece_keys, placing_keys, turn_keys
from .map_view import selecting
from .sheets import command_name, summary
from .showing import as_list

SCENERY = (Pile, Car, Building, Loot, Zone)
"""In the order in which they are listed."""


def _keys(context: ViewContext, piece: Piece) -> list[Action]:
    if context.options.get("placing"):
        return []
    likely, rest = piece_keys(context.game, piece)
    more = editing(f"{command_name(context.game, piece)}.count", piece.count) if isinstance(piece, Pile) else []
    return [*more, *likely, *rest]


def figures_by_side(game: Game, row_of: Callable[[Piece], Row]) -> Iterator[Row]:
    for side in sides(game):
        yield heading(side, "moving" if fold(side) == fold(game.one(Board).moving) else "")
        yield from (row_of(figure) for figure in game.all(Figure) if fold(figure.side) == fold(side))


def scenery(game: Game) -> list[Piece]:
    return [piece for kind in SCENERY for piece in game.all(kind)]


def _row(context: ViewContext, piece: Piece) -> Row:
    return Row(partial(summary, context.game, piece), piece.id, partial(_keys, context, piece))


def _rows(group: Sequence[Piece], context: ViewContext) -> list[Row]:
    return [_row(context, piece) for piece in group]


def _figure_rows(context: ViewContext) -> Iterator[Row]:
    yield from figures_by_side(context.game, partial(_row, context))
    if not context.game.all(Figure):
        yield from empty(context, "No figures.", "a", "adds figures, noise, buildings and cars")


@fills(slots.FIGHT.lists, alone=as_list)
def list_cards(context: ViewContext) -> Iterator[Card]:
    yield Card("figures", "Figures", _figure_rows)
    yield Card("scenery", "Noise and scenery", partial(_rows, scenery(context.game)))
    yield Card("zombies", "Zombies", partial(_rows, context.game.all(Zombie)))


@fills(slots.FIGHT.keys, alone=as_list)
def list_keys(context: ViewContext) -> Iterator[Action]:
    if context.options.get("placing"):
        yield from placing_keys(context.game, None)
        return
    piece = context.thing(Piece)
    yield from turn_keys(context.game)
    yield Action("M", "map", sets={"board": "map", **(selecting(piece) if piece else {})})
    yield from closing_keys(context.game)
