"""The board on the players' screen, without what is hidden."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted, fold
from gmscreen.rules.skirmish.board.basics import is_down, is_open, pieces
from gmscreen.rules.skirmish.board.pieces import PARTY, Board, Figure, Pile
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, fitted, flowed, line

from .drawing import legend, sign, whole_map
from .sheets import figure_states, summary
from .turn import turn_and_phase


@fills(slots.PLAYERS_STATUS, 24)
def public_turn(context: ViewContext) -> Iterator[Line]:
    if not context.game.one(Board).hidden:
        yield from turn_and_phase(context)


@fills(slots.PLAYERS_BLOCKS, 20)
def the_board(context: ViewContext) -> Iterator[list[Line]]:
    game = context.game
    board = game.one(Board)
    if not is_open(game) or board.hidden:
        return
    shown = [piece for piece in pieces(game) if not piece.hidden]
    figures = [piece for piece in shown if isinstance(piece, Figure)]
    if any(piece.spot for piece in shown):
        names = [
            line(sign(game, who), (f" {who.name[:12]}", "dim"))
            for who in figures
            if who.spot and not is_down(game, who)
        ]
        key = flowed([*names[:12], *legend(game, True)], context.width)
        picture = whole_map(game, context.width, context.height - 1 - min(len(key), 3), public=True)
        yield [line(("Board", "title")), *picture, *key][: context.height]
    ours = [who for who in figures if fold(who.side) == fold(PARTY)]
    lines = [fitted(summary(game, who, figure_states(game, who, public=True)), context.width) for who in ours]
    lines += [
        line(sign(game, pile), f" {pile.name} ", (counted(pile.count, "counter"), "dim"))
        for pile in shown
        if isinstance(pile, Pile)
    ]
    if lines:
        yield [line(("Skirmish", "title")), *lines][: context.height]
