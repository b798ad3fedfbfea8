"""How zombies move: straight at their targets, up to walls and then round them, queuing behind other bodies."""

from itertools import pairwise, permutations

from gmscreen.rules.kernel import Game
from gmscreen.rules.skirmish.board.basics import scatter_die, the_board
from gmscreen.rules.skirmish.board.geometry import INCH, Point, Rectangle, inches
from gmscreen.rules.skirmish.board.neighbours import BASE, BodyGrid
from gmscreen.rules.skirmish.board.pieces import Building, Figure, Pile, Zombie
from gmscreen.rules.skirmish.numbers import rules

from .targets import ZombieSenses

STEP = INCH // 2
Route = tuple[Point, ...]


class ZombieMover:
    """One turn's moves. `wander` and `chase` move a zombie, and return the instruction for its miniature."""

    def __init__(self, game: Game, senses: ZombieSenses, grid: BodyGrid) -> None:
        self.walls = senses.walls
        self.grid = grid
        self.board = the_board(game).box()
        self.stride = rules(game).zombies.move * INCH
        self.goes_round = rules(game).zombies.go_round
        self.known_routes: dict[Rectangle, list[Route]] = {}

    def wander(self, zombie: Zombie, start: Point, way: str) -> str:
        goal = self.board.exit(start, start.off(way, self.stride))
        length, stopped = self._advance(zombie, start, start.toward(goal, self.stride), goal)
        if length:
            return f"{inches(length)} {way}{stopped}"
        if stopped:
            return f"stays{stopped}"
        return "stays at the edge"

    def chase(self, zombie: Zombie, start: Point, target: Figure | Pile, goal: Point) -> str:
        """A zombie that begins its turn against a wall follows it, corner by corner, until its way is clear."""
        corners: Route = ()
        detour = ""
        if self.goes_round and (wall := self._wall_at_hand(start, goal)):
            building, box = wall
            corners = self._corners(box, start, goal)
            if corners:
                detour = f" round {building}"
        gone = 0
        stopped = ""
        for waypoint in (*corners, goal):
            end = waypoint
            if waypoint is goal and isinstance(target, Figure):
                end = goal.toward(start, BASE)  # It stops where the bases touch.
            length, stopped = self._advance(zombie, start, start.toward(end, self.stride - gone), goal)
            gone += length
            start = waypoint
            if zombie.spot != waypoint:
                break
        if gone:
            return f"{inches(gone)}{detour} toward {target}{stopped}"
        if stopped:
            return f"stays{stopped}"
        return f"stays by {target}"

    def _routes_round(self, box: Rectangle) -> list[Route]:
        """Each run of corners along a building's walls. The board's edge, or a building that touches, closes one."""
        if box not in self.known_routes:
            others = [other for _, other in self.walls if other is not box]
            free = [
                corner
                for corner in box.corners
                if self.board.holds(corner) and all(other.nearest(corner) != corner for other in others)
            ]
            routes = [route for turns in (1, 2, 3) for route in permutations(free, turns)]
            self.known_routes[box] = [route for route in routes if not any(box.meets(a, b) for a, b in pairwise(route))]
        return self.known_routes[box]

    def _corners(self, box: Rectangle, start: Point, goal: Point) -> Route:
        """The shortest way round a building."""
        firsts = {corner for corner in box.corners if not box.meets(start, corner)}
        lasts = {corner for corner in box.corners if not box.meets(corner, goal)}
        clear = [route for route in self._routes_round(box) if route[0] in firsts and route[-1] in lasts]

        def length(route: Route) -> int:
            return sum(a.distance(b) for a, b in pairwise((start, *route, goal)))

        return min(clear, key=length, default=())

    def _wall_at_hand(self, start: Point, goal: Point) -> tuple[Building, Rectangle] | None:
        """The wall that a first step would meet. Most zombies are near none, which is quicker to see."""
        x, y = start
        for _, box in self.walls:
            if box.west - STEP <= x <= box.east + STEP and box.south - STEP <= y <= box.north + STEP:
                return self._wall_ahead(start, start.toward(goal, STEP), goal)
        return None

    def _wall_ahead(self, start: Point, end: Point, goal: Point) -> tuple[Building, Rectangle] | None:
        """A zombie walks out of any building, but only into a searched one that holds what it is after."""
        met = [
            (building, box)
            for building, box in self.walls
            if box.meets(start, end) and not box.holds(start) and not (building.searched and box.holds(goal))
        ]
        if not met:
            return None
        if len(met) == 1:
            return met[0]
        return min(met, key=lambda each: start.squared_distance(each[1].entry(start, end)))

    def _advance(self, zombie: Zombie, start: Point, end: Point, goal: Point) -> tuple[int, str]:
        """Go as far toward the end as walls and other bodies allow. Returns how far that was, and what stopped it."""
        stopped = ""
        if wall := self._wall_ahead(start, end, goal):
            building, box = wall
            stopped = f", stopped by {building}"
            end = box.entry(start, end)
        self.grid.leave(zombie)
        whole = length = start.distance(end)
        spot = end
        while length > 0 and self.grid.taken(spot):
            length = max(0, length - STEP)
            stopped = ", queuing"
            spot = start.along(end, length, whole)
        zombie.spot = spot
        self.grid.enter(zombie)
        return length, stopped


def move_zombies(game: Game, senses: ZombieSenses, grid: BodyGrid) -> dict[Zombie, str]:
    """Each zombie's instruction. Those nearest to their targets go first, so that the rest queue behind them."""
    mover = ZombieMover(game, senses, grid)
    targets = {zombie: senses.target_of(zombie).piece for zombie in game.all(Zombie)}
    orders = dict.fromkeys(targets, "")
    wanderers = [zombie for zombie, target in targets.items() if not target]
    ways = {zombie: scatter_die(game, f"where {zombie} wanders", zombie) for zombie in wanderers}

    def gap(zombie: Zombie) -> int:
        target = targets[zombie]
        if zombie.spot and target and target.spot:
            return zombie.spot.squared_distance(target.spot)
        return 0

    for zombie in sorted(targets, key=gap):
        target = targets[zombie]
        if not zombie.spot:
            if not target:
                orders[zombie] = f"{inches(mover.stride)} {ways[zombie]}, if it sees nobody"
        elif not target:
            orders[zombie] = mover.wander(zombie, zombie.spot, ways[zombie])
        elif target.spot:
            orders[zombie] = mover.chase(zombie, zombie.spot, target, target.spot)
        else:
            orders[zombie] = f"stays: {target} has no position"
    return orders
