"""The Fight pane as a map."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from gmscreen.rules.skirmish.board.geometry import inches
from gmscreen.rules.skirmish.board.pieces import Area, Board
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.lines import Line, Span, flowed, line
from gmscreen.views.rows import BLANK, Action, Row

from .drawing import MapPicture, draw_map, legend, map_line, sign
from .keys import closing_keys, piece_keys, placing_keys, turn_keys
from .map_view import CARD_HEIGHT, CARD_WIDTH, MapView, map_view
from .showing import as_map
from .turn import SHORT_PANE

CLEAR: Span = ("•", "key")
BLOCKED: Span = ("×", "dim")
_CROSS = str.maketrans(" ·:", "+++")


def _with_cursor(view: MapView, board: MapPicture) -> list[Line]:
    """The drawn board, with only the rows of the sight line, the selection and the cursor made again."""
    window = view.window
    who = view.selected
    over: dict[int, dict[int, Span]] = defaultdict(dict)
    if who and who.spot and not isinstance(who, Area):
        dot = BLOCKED if view.blocker else CLEAR
        for column, row in window.between(who.spot, view.cursor):
            if board.cells[row][column][0] in " ·:":
                over[row][column] = dot
        column, row = window.cell(who.spot)
        if window.shows((column, row)):
            over[row][column] = sign(view.game, who)[0], "selected"
    column, row = window.cell(view.cursor)
    if window.shows((column, row)):
        over[row][column] = over[row].get(column, board.cells[row][column])[0].translate(_CROSS), "cursor"
    lines = list(board.lines)
    for row, changed in over.items():
        cells = list(board.cells[row])
        for column, span in changed.items():
            cells[column] = span
        lines[row] = map_line(window, row, cells)
    return lines


def _legend_lines(view: MapView, width: int) -> list[Line]:
    return flowed(legend(view.game, False), width)


def has_room_for_legend(view: MapView, context: ViewContext) -> bool:
    """Under the map, in its card. `context` has the size of the whole pane."""
    if context.height < SHORT_PANE:
        return False
    lines = _legend_lines(view, view.card_width - CARD_WIDTH)
    return 1 + view.window.rows + len(lines) <= context.height - CARD_HEIGHT


def _map_rows(view: MapView, with_legend: bool, context: ViewContext) -> Iterator[Row]:
    window = view.window
    picture = draw_map(view.game, window, False)
    margin = max(0, context.width - window.width) // 2

    def click(row: int, x: int) -> Action:
        return view.click((x - margin - window.gutter, row))

    yield Row(line(" " * margin, picture.ruler))
    for row, spans in enumerate(_with_cursor(view, picture)):
        yield Row(((" " * margin, ""), *spans), click=partial(click, row))
    if with_legend:
        lines = _legend_lines(view, context.width)
        if 1 + window.rows + len(lines) < context.height:
            yield BLANK
        yield from map(Row, lines)


@fills(slots.FIGHT.lists, alone=as_map)
def map_card(context: ViewContext) -> Iterator[Card]:
    view = map_view(context)
    board = context.game.one(Board)
    rows = partial(_map_rows, view, has_room_for_legend(view, context))
    title = f"Map, {board.width} by {board.height} inches"
    yield Card("map", title, rows, note=f"{inches(view.window.scale)} a row", grows=True)


@fills(slots.FIGHT.keys, alone=as_map)
def map_keys(context: ViewContext) -> Iterator[Action]:
    view = map_view(context)
    game = context.game
    if context.options.get("placing"):
        yield from placing_keys(game, view.cursor)
        yield from (key._replace(label="") for key in view.actions())
        return
    likely, rest = piece_keys(game, view.selected, view.cursor, view.aimed) if view.selected else ([], [])
    map_actions = list(view.actions())
    yield from likely
    yield from turn_keys(game)
    yield from (*map_actions[:2], *rest[:2])  # The key bar has room for few, so the commonest of both come first.
    yield from (*map_actions[2:], *rest[2:])
    yield Action("M", "list", sets={"board": "list", "selected": view.selected.id if view.selected else ""})
    yield from closing_keys(game)
