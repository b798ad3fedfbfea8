"""The board on the players' screen, without what is hidden."""

from collections.abc import Iterator

from gmscreen.rules.kernel import counted, fold
from gmscreen.rules.skirmish.board import is_open, pieces
from gmscreen.rules.skirmish.pieces import PARTY, Board, Figure, Pile

from ..lines import Line, fitted, flowed, line
from ..slots import Look, fills
from .drawing import drawn, legend, sign
from .listing import turn_and_phase
from .sheets import figure_states, summary
from .window import whole_scale, window_on


@fills("players.status", 24)
def public_turn(look: Look) -> Iterator[Line]:
    if not look.game.one(Board).hidden:
        yield from turn_and_phase(look)


@fills("players.blocks", 20)
def the_board(look: Look) -> Iterator[list[Line]]:
    game, board = look.game, look.game.one(Board)
    if not is_open(game) or board.hidden:
        return
    shown = [piece for piece in pieces(game) if not piece.hidden]
    figures = [piece for piece in shown if isinstance(piece, Figure)]
    if any(piece.spot for piece in shown):
        names = [line(sign(game, who), (f" {who.name[:12]}", "dim")) for who in figures if who.spot and not who.downed]
        key = flowed([*names[:12], *legend(game, True)], look.width)
        room = look.width, look.height - 1 - min(len(key), 3)
        window = window_on(board, *room, whole_scale(board, *room), board.box().centre)
        picture = drawn(game, window, True)
        yield [line(("Board", "title")), picture.ruler, *picture.lines, *key][: look.height]
    ours = [who for who in figures if fold(who.side) == fold(PARTY)]
    lines = [fitted(summary(game, who, figure_states(game, who, public=True)), look.width) for who in ours]
    lines += [
        line(sign(game, pile), f" {pile.name} ", (counted(pile.count, "counter"), "dim"))
        for pile in shown
        if isinstance(pile, Pile)
    ]
    if lines:
        yield [line(("Skirmish", "title")), *lines][: look.height]
