"""What this screen remembers of the map: its scale, the cursor and the selected piece."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gmscreen.rules.kernel import Game, Id
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.skirmish.board.basics import is_down, standing
from gmscreen.rules.skirmish.board.geometry import INCH, Point, read_point
from gmscreen.rules.skirmish.board.pieces import Area, Board, Building, Car, Figure, Piece, Target, Zombie, Zone
from gmscreen.views.context import ViewContext
from gmscreen.views.rows import Action

from .caching import cached_until_change
from .drawing import draw_map
from .keys import NEWEST, piece_keys
from .sheets import senses
from .window import SCALES, Cell, Window, whole_scale, window_on

BESIDE_THE_MAP = 42
"""The least width of the cards beside the map."""
CARD_WIDTH, CARD_HEIGHT = 4, 2
"""What a card's border and margins take."""
ZOOM_STEPS = tuple(scale for scale in SCALES if scale != 150)
"""At an inch and a half to the row, whole inches are unevenly spaced, so it only serves to fit the whole board."""
LEAP = 5
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class MapView(NamedTuple):
    game: Game
    window: Window
    card_width: int
    whole_board_scale: int
    """The scale that shows the whole board."""
    cursor: Point
    selected: Piece | None

    def under(self, point: Point) -> list[Piece]:
        """The pieces in a point's cell, nearest first, then the buildings and zones there."""
        cell = self.window.cell(point)
        here = draw_map(self.game, self.window, False).standing.get(cell, [])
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
        opponents = _opponents(self.game, self.selected)
        return next((opponents[each.id] for each in self.under(self.cursor) if each.id in opponents), None)

    @property
    def blocker(self) -> str:
        """What is between the selection and the cursor."""
        who = self.selected
        if not who or not who.spot:
            return ""
        if aimed := self.aimed:
            return spell(senses(self.game).blocked(who, aimed))
        wall = senses(self.game).wall_between(who.spot, self.cursor)
        return wall.name if wall else ""

    def click(self, cell: Cell) -> Action:
        """A click moves the cursor. A second one selects what is there, or else sends the selected figure."""
        if cell == self.window.cell(self.cursor):
            here = self.under(self.cursor)
            who = self.selected
            if (
                isinstance(who, Figure)
                and who.spot
                and not is_down(self.game, who)
                and all(isinstance(p, Area) for p in here)
            ):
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
        yield from self._zoom_keys()
        yield from self._arrow_keys()

    def _zoom_keys(self) -> Iterator[Action]:
        closer = max((scale for scale in ZOOM_STEPS if scale < self.window.scale), default=SCALES[0])
        wider = min((scale for scale in ZOOM_STEPS if scale > self.window.scale), default=SCALES[-1])
        yield Action("+", "zoom in", sets={"scale": str(closer)})
        yield Action("-", "zoom out", sets={"scale": str(wider) if wider < self.whole_board_scale else ""})

    def _arrow_keys(self) -> Iterator[Action]:
        step = min(INCH, self.window.scale)
        box = self.game.one(Board).box()
        x, y = ((each + step // 2) // step * step for each in self.cursor)
        for arrow, (east, north) in _ARROWS.items():
            for key, length in (arrow, step), (f"shift+{arrow}", LEAP * INCH):
                goal = box.nearest(Point(x + east * length, y + north * length))
                label = f"cursor (Shift: {LEAP})" if key == "left" else ""
                yield Action(key, label, sets={"cursor": str(goal)})


def _after(order: Sequence[Piece], piece: Piece | None) -> Piece | None:
    return order[(order.index(piece) + 1) % len(order)] if piece in order else next(iter(order), None)


@cached_until_change
def _opponents(game: Game, of: Piece) -> dict[Id, Target]:
    """Every target, less the piece's own side and the cars that they are in."""
    side = of.side if isinstance(of, Figure) else None
    friendly = {who.car for who in standing(game) if who.side == side}
    cars = [car for car in game.all(Car) if car.id not in friendly]
    others: list[Target] = [*cars, *game.all(Zombie), *(who for who in standing(game) if who.side != side)]
    return {each.id: each for each in others if each is not of}


@cached_until_change
def _nearest_first(game: Game, of: Piece) -> list[Piece]:
    """One target for each spot. Cars come after all else."""
    if not (here := of.spot):
        return []
    spots = {each.spot: each for each in _opponents(game, of).values() if each.spot and each.spot != of.spot}
    nearest = [spots[spot] for spot in sorted(spots, key=here.squared_distance)]
    return sorted(nearest, key=lambda target: isinstance(target, Car))


def selecting(piece: Piece) -> Mapping[str, str]:
    return {"piece": piece.id} | ({"cursor": str(piece.spot)} if piece.spot else {})


def _selected_piece(context: ViewContext) -> Piece | None:
    chosen = context.options.get("piece", "")
    if piece := context.game.find(Piece, Id(chosen)):
        return piece
    figures = context.game.all(Figure)
    if not figures:
        return None
    return figures[-1] if chosen == NEWEST["piece"] else figures[0]


def _cursor(context: ViewContext, selected: Piece | None) -> Point:
    box = context.game.one(Board).box()
    if at := context.options.get("cursor"):
        return box.nearest(read_point(at))
    if selected and selected.spot:
        return box.nearest(selected.spot)
    return box.centre


def map_view(context: ViewContext) -> MapView:
    """`context` has the size of the whole pane. Zoomed in, the map keeps its width, so that no card moves."""
    board = context.game.one(Board)
    selected = _selected_piece(context)
    cursor = _cursor(context, selected)
    width = context.width - BESIDE_THE_MAP - CARD_WIDTH
    height = context.height - CARD_HEIGHT
    whole_board_scale = whole_scale(board, width, height)
    whole_width = window_on(board, width, height, whole_board_scale, cursor).width
    width = max(whole_width, min(width, context.width * 2 // 5))
    scale = min(whole_board_scale, int(context.options.get("scale") or whole_board_scale))
    window = window_on(board, width, height, scale, cursor)
    return MapView(context.game, window, width + CARD_WIDTH, whole_board_scale, cursor, selected)
