"""The turn and its phase: beside the board, in the status bar and on the Overview."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Game, counted, fold
from gmscreen.rules.skirmish.board.basics import counters, is_open, sides, standing
from gmscreen.rules.skirmish.board.pieces import Board, Figure, Zombie
from gmscreen.rules.skirmish.turns import PHASES
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, Span, cell, flowed, joined, line, pips, secret_if, text_of, width_of
from gmscreen.views.players.numerals import large
from gmscreen.views.rows import Row

SHORT_PANE = 24
"""Below this height, the cards beside the map are in brief."""
MOST_SIDES = 4


def _phase_track(board: Board) -> Line:
    """The phases in order, with the present one in capitals."""
    steps: list[Span] = []
    for phase in PHASES:
        if phase == board.phase:
            steps.append((f" {phase.upper()} ", "marked"))
        else:
            steps.append((phase, "dim"))
    return joined(map(line, steps), " ")


def _whose_turn(board: Board) -> Span:
    if board.phase == "menace":
        if board.shambled == board.turn:
            return "the zombies have acted", "dim"
        return "the zombies are next", "warn"
    if board.moving:
        return f"{board.moving} to move", "strong"
    return f"every side may {board.phase}", "dim"


def _threat(game: Game) -> Line:
    zombies = line((counted(len(game.all(Zombie)), "zombie"), "bad"))
    return joined([zombies, line((f"{counters(game)} noise", "warn" if counters(game) else "dim"))])


def _turn_rows(context: ViewContext) -> Iterator[Row]:
    board = context.game.one(Board)
    facts = [_phase_track(board), line(_whose_turn(board)), _threat(context.game)]
    digits = large(str(board.turn), huge=False)
    room = context.width - width_of(line(digits[0])) - 2
    if room < width_of(facts[0]):
        yield from map(Row, facts)
        return
    for numeral, fact in zip(digits, facts, strict=True):
        yield Row(line((numeral, "accent"), "  ", fact))


def _turn_in_one_row(context: ViewContext) -> Iterator[Row]:
    return map(Row, flowed([_phase_track(context.game.one(Board)), _threat(context.game)], context.width))


def turn_card(context: ViewContext) -> Card:
    """`context` has the size of the whole pane."""
    board = context.game.one(Board)
    title = f"Turn {board.turn}{text_of(secret_if(board.hidden))}"
    if context.height < SHORT_PANE:
        return Card("turn", f"{title}: {_whose_turn(board)[0]}", _turn_in_one_row)
    return Card("turn", title, _turn_rows)


def _brief_rows(context: ViewContext) -> Iterator[Row]:
    game = context.game
    yield Row(_phase_track(game.one(Board)), key="board")
    shown = sides(game)[:MOST_SIDES]
    width = min(context.width // 3, max((width_of(line(side)) for side in shown), default=0))
    for side in shown:
        all_told = sum(fold(figure.side) == fold(side) for figure in game.all(Figure))
        up = sum(fold(figure.side) == fold(side) for figure in standing(game))
        yield Row(line(cell(side, width), " ", pips(up, all_told, "good"), (f" {up} of {all_told} up", "dim")))
    yield Row(_threat(game))


@fills(slots.OVERVIEW.extras)
def skirmish_in_brief(context: ViewContext) -> Iterator[Card]:
    if is_open(context.game):
        board = context.game.one(Board)
        title = f"Skirmish, turn {board.turn}{text_of(secret_if(board.hidden))}"
        yield Card("skirmish", title, _brief_rows, opens=slots.FIGHT)


@fills(slots.STATUS, 24)
def turn_and_phase(context: ViewContext) -> Iterator[Line]:
    board = context.game.one(Board)
    if board.turn:
        yield line((f"Turn {board.turn} ", "dim"), (board.phase, "accent"), secret_if(board.hidden))
