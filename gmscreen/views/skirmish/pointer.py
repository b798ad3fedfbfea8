"""What this screen remembers of the map: its scale, the cursor and the selected piece."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gmscreen.rules.kernel import Game, Id
from gmscreen.rules.skirmish.board.basics import standing
from gmscreen.rules.skirmish.board.geometry import INCH, Point, read_point
from gmscreen.rules.skirmish.board.pieces import Area, Board, Building, Car, Figure, Piece, Target, Zombie, Zone
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Action

from .drawing import drawn
from .kept import kept
from .keys import NEWEST, piece_keys
from .window import SCALES, Cell, Window, whole_scale, window_on

SIDE = 32
"""The least width of the column beside the map."""
LEAP = 5
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Pointer(NamedTuple):
    game: Game
    window: Window
    widest: int
    """The scale that shows the whole board."""
    cursor: Point
    selected: Piece | None

    def under(self, point: Point) -> list[Piece]:
        """The pieces in a point's cell, nearest first, then the buildings and zones there."""
        cell = self.window.cell(point)
        here = drawn(self.game, self.window, False).standing.get(cell, [])
        areas: list[Area] = [*self.game.all(Building), *self.game.all(Zone)]
        return [
            *sorted(here, key=lambda piece: point.squared_distance(piece.spot or point)),
            *(area for area in areas if (box := area.box()) and box.nearest(point) == point),
        ]

    @property
    def aimed(self) -> Target | None:
        """What a shot at the cursor is at: never the selection's own side, which often shares its spot."""
        if not self.selected:
            return None
        fair = _fair_game(self.game, self.selected)
        return next((fair[each.id] for each in self.under(self.cursor) if each.id in fair), None)

    def click(self, cell: Cell) -> Action:
        """A click moves the cursor. A second one selects what is there, or else sends the selected figure."""
        if cell == self.window.cell(self.cursor):
            here, who = self.under(self.cursor), self.selected
            if isinstance(who, Figure) and who.spot and not who.downed and all(isinstance(p, Area) for p in here):
                likely, rest = piece_keys(self.game, who, self.cursor)
                return next(action for action in (*likely, *rest) if action.key == "g")
            return self.select()
        if not self.window.shows(cell):
            return Action("", "")
        point = self.window.point(cell)
        there = (piece.spot for piece in self.under(point) if not isinstance(piece, Area))
        return Action("", "", sets={"cursor": str(next(there, None) or point)})

    def select(self) -> Action:
        here = self.under(self.cursor)
        following = _after(here, self.selected)
        return Action("enter", "select", sets={"piece": following.id} if following else {})

    def actions(self) -> Iterator[Action]:
        yield self.select()
        figures = self.game.all(Figure)
        for key, label, order in ("]", "next figure", figures), ("[", "previous figure", figures[::-1]):
            if figure := _after(order, self.selected):
                yield Action(key, label, sets=selecting(figure))
        if self.selected and (target := _after(_nearest_first(self.game, self.selected), self.aimed)):
            yield Action(";", "next target", sets={"cursor": str(target.spot)})
        place = SCALES.index(self.window.scale)
        yield Action("+", "zoom in", sets={"scale": str(SCALES[max(0, place - 1 - (place == 3))])})
        wider = SCALES[min(place + 1 + (place == 1), len(SCALES) - 1)]
        yield Action("-", "zoom out", sets={"scale": str(wider) if wider < self.widest else ""})
        step, box = min(INCH, self.window.scale), self.game.one(Board).box()
        x, y = ((each + step // 2) // step * step for each in self.cursor)
        for arrow, (east, north) in _ARROWS.items():
            for key, length in (arrow, step), (f"shift+{arrow}", LEAP * INCH):
                goal = box.nearest(Point(x + east * length, y + north * length))
                label = f"cursor (Shift: {LEAP})" * (key == "left")
                yield Action(key, label, sets={"cursor": str(goal)})


def _after(order: Sequence[Piece], piece: Piece | None) -> Piece | None:
    return order[(order.index(piece) + 1) % len(order)] if piece in order else next(iter(order), None)


@kept
def _fair_game(game: Game, of: Piece) -> dict[Id, Target]:
    """Every target, less the piece's own side and the cars that they are in."""
    side = of.side if isinstance(of, Figure) else None
    friendly = {who.car for who in standing(game) if who.side == side}
    cars = [car for car in game.all(Car) if car.id not in friendly]
    others: list[Target] = [*cars, *game.all(Zombie), *(who for who in standing(game) if who.side != side)]
    return {each.id: each for each in others if each is not of}


@kept
def _nearest_first(game: Game, of: Piece) -> list[Piece]:
    """One target for each spot."""
    spots = {each.spot: each for each in _fair_game(game, of).values() if each.spot and each.spot != of.spot}
    return [spots[spot] for spot in sorted(spots, key=of.spot.squared_distance)] if of.spot else []


def selecting(piece: Piece) -> Mapping[str, str]:
    return {"piece": piece.id} | ({"cursor": str(piece.spot)} if piece.spot else {})


def pointer_of(context: ViewContext) -> Pointer:
    game, board = context.game, context.game.one(Board)
    chosen, figures = context.options.get("piece", ""), game.all(Figure)
    selected = game.find(Piece, Id(chosen)) or next(
        reversed(figures) if chosen == NEWEST["piece"] else iter(figures), None
    )
    cursor = read_point(at) if (at := context.options.get("cursor")) else selected.spot if selected else None
    cursor = board.box().nearest(cursor or board.box().centre)
    room = context.pane_width - SIDE - 3, context.height
    widest = whole_scale(board, *room)
    scale = min(widest, int(context.options.get("scale") or widest))
    return Pointer(game, window_on(board, *room, scale, cursor), widest, cursor, selected)
