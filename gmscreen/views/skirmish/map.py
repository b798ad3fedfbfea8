"""The Fight pane as a map, with the selection, the cursor and a legend beside it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import Game, counted, fold, listed, percent
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.skirmish.board.basics import counters, is_open, mapped, sides
from gmscreen.rules.skirmish.board.geometry import inches
from gmscreen.rules.skirmish.board.pieces import KINDS, Area, Board, Car, Figure, Piece, Zombie
from gmscreen.rules.skirmish.figures.moving import cost_of, paces_of
from gmscreen.rules.skirmish.figures.shooting import modifier, trial
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty
from gmscreen.views.lines import Line, Span, flowed, joined, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph

from .drawing import Drawn, drawn, edged, legend, sign
from .kept import kept
from .keys import closing_keys, piece_keys, placing_keys, turn_keys
from .pointer import Pointer, pointer_of, selecting
from .sheets import aim_of, board_values, senses, summary, values
from .tables import tables

CLEAR: Span = ("•", "key")
BLOCKED: Span = ("×", "dim")
_CROSS = str.maketrans(" ·:", "+++")


@kept
def _without_positions(game: Game) -> bool:
    return not mapped(game) and any(game.all(kind) for kind in KINDS if kind is not Zombie)


def as_map(context: ViewContext) -> bool:
    """A board whose pieces have no positions is a list, until the GM asks for the other."""
    usual = "list" if _without_positions(context.game) else "map"
    return is_open(context.game) and (context.options.get("board") or usual) == "map"


def _blocker(pointer: Pointer) -> str:
    """What is between the selection and the cursor."""
    who, aimed = pointer.selected, pointer.aimed
    if not who or not who.spot:
        return ""
    if aimed:
        return spell(senses(pointer.game).blocked(who, aimed))
    wall = senses(pointer.game).wall_between(who.spot, pointer.cursor)
    return wall.name if wall else ""


def _overlaid(pointer: Pointer, board: Drawn) -> list[Line]:
    """The drawn board, with only the rows of the sight line, the selection and the cursor made again."""
    window, who = pointer.window, pointer.selected
    over: dict[int, dict[int, Span]] = defaultdict(dict)
    if who and who.spot and not isinstance(who, Area):
        dot = BLOCKED if _blocker(pointer) else CLEAR
        for column, row in window.between(who.spot, pointer.cursor):
            if board.cells[row][column][0] in " ·:":
                over[row][column] = dot
        column, row = window.cell(who.spot)
        if window.shows((column, row)):
            over[row][column] = sign(pointer.game, who)[0], "selected"
    column, row = window.cell(pointer.cursor)
    if window.shows((column, row)):
        over[row][column] = over[row].get(column, board.cells[row][column])[0].translate(_CROSS), "cursor"
    lines = list(board.lines)
    for row, changed in over.items():
        cells = list(board.cells[row])
        for column, span in changed.items():
            cells[column] = span
        lines[row] = edged(window, row, cells)
    return lines


@fills(slots.FIGHT.main, alone=as_map)
def the_map(context: ViewContext) -> Iterator[Row]:
    pointer = pointer_of(context)
    board, window = drawn(context.game, pointer.window, False), pointer.window

    def click(row: int, x: int) -> Action:
        return pointer.click((x - window.gutter, row))

    yield Row(board.ruler)
    cursor_row = window.cell(pointer.cursor)[1]
    for row, spans in enumerate(_overlaid(pointer, board)):
        yield Row(spans, leads=row == cursor_row, click=partial(click, row))


def _measured(pointer: Pointer) -> Iterator[Line]:
    """From the selection to the cursor: how far, whether in sight, and what a move or a shot would come to."""
    game, who, aimed = pointer.game, pointer.selected, pointer.aimed
    if not who or not who.spot or isinstance(who, Area):
        return
    if not (length := who.spot.distance((aimed and aimed.spot) or pointer.cursor)):
        return
    yield line((inches(length), "strong"))
    yield line((f"blocked by {block}", "warn") if (block := _blocker(pointer)) else ("in sight", "good"))
    if not isinstance(who, Figure) or who.downed:
        return
    if aimed and not block and not who.dog:
        net = modifier(game, who, aimed).value
        yield line(f"shot {net:+}, {percent(trial(game, who, aimed, net).chance())}")
    if (car := game.find(Car, who.car)) and not car.running:
        yield line(("wrecked" if car.wrecked else "engine off", "dim"))
        return
    for pace in paces_of(who) if who.spot != pointer.cursor else ():
        cost = cost_of(game, who.spot.distance(pointer.cursor), pace)
        yield line((f"{pace} {cost} AP", "dim") if cost > who.ap else f"{pace} {cost} AP")


def _selectable(game: Game, piece: Piece) -> Row:
    return Row(partial(summary, game, piece), click=lambda _: Action("", "", sets=selecting(piece)))


@kept
def _reference(
    game: Game, width: int, height: int, scale: int, selected: Piece | None, keys: tuple[tuple[str, str], ...]
) -> list[Row]:
    """All that is beside the map and does not change with the cursor."""
    context, board, zombies = ViewContext(game, width, height, keys=dict(keys)), game.one(Board), game.all(Zombie)
    row = line((f"{inches(scale)} a row", "dim"))
    rows = [Row(each) for each in flowed([*legend(game, False), row], width)]
    if waiting := sum(not zombie.spot for zombie in zombies):
        rows += empty(context, f"{counted(waiting, 'zombie')} to place.", "a z", "puts one at the cursor")
        rows += empty(context, "Or", "a s", "scatters them")
    figures = game.all(Figure)
    for side in sides(game):
        rows += [heading(side, "moving" if side == board.moving else "[ ] select  + - zoom" * (side == sides(game)[0]))]
        rows += [_selectable(game, figure) for figure in figures if fold(figure.side) == fold(side)][:height]
    if not figures:
        rows += [BLANK, *empty(context, "No figures.", "a", "places a piece at the cursor")]
        rows += empty(context, "With real miniatures,", "M", "plays without positions")
    rows += [heading(counted(len(zombies), "zombie"), counted(counters(game), "noise counter"))]
    if board.shambled == board.turn:
        rows += [_selectable(game, zombie) for zombie in zombies[:height]]
        rows += empty(context, f"And {len(zombies) - height} more.", "M", "lists them") if zombies[height:] else []
    if selected:
        rows += [BLANK, heading(selected.name, "Tab to edit"), *values(context, selected)]
    return [*rows, BLANK, heading("Board"), *board_values(context), *tables(context)]


@fills(slots.FIGHT.side, alone=as_map)
def beside_the_map(context: ViewContext) -> Iterator[Row]:
    pointer, game = pointer_of(context), context.game
    who = pointer.selected
    yield from paragraph(summary(game, who) if who else line(("Nothing is selected.", "dim")), context.width, indent=2)
    here = listed((piece.name for piece in pointer.under(pointer.cursor)), most=4)
    yield Row(joined([line(("Cursor ", "dim"), str(pointer.cursor)), line(here)]))
    measured = flowed(_measured(pointer), context.width)
    if isinstance(who, Zombie):
        measured += [each.shown() for each in paragraph(f"Goes for {aim_of(game, who)}.", context.width)]
    yield from map(Row, [*measured, (), ()][: max(1 + (context.width < 56), len(measured))])
    yield from _reference(game, context.width, context.height, pointer.window.scale, who, tuple(context.keys.items()))


@fills(slots.FIGHT.keys, alone=as_map)
def map_keys(context: ViewContext) -> Iterator[Action]:
    pointer, game = pointer_of(context), context.game
    if context.options.get("placing"):
        yield from placing_keys(game, pointer.cursor)
        yield from (key._replace(label="") for key in pointer.actions())
        return
    likely, rest = piece_keys(game, pointer.selected, pointer.cursor, pointer.aimed) if pointer.selected else ([], [])
    select, *pointing = pointer.actions()
    yield from (*likely, *turn_keys(game), select, *pointing[:1], *rest[:2], *pointing[1:], *rest[2:])
    yield Action("M", "list", sets={"board": "list", "selected": pointer.selected.id if pointer.selected else ""})
    yield from closing_keys(game)
