"""How zombies move: straight at their targets, up to walls and then round them, queuing behind other bodies."""

from itertools import pairwise, permutations

from gmscreen.rules.kernel import Game
from gmscreen.rules.skirmish.board.basics import scatter_die, the_board
from gmscreen.rules.skirmish.board.geometry import INCH, Box, Point, inches
from gmscreen.rules.skirmish.board.neighbours import BASE, Crowd
from gmscreen.rules.skirmish.board.pieces import Building, Figure, Pile, Zombie
from gmscreen.rules.skirmish.numbers import rules

from .targets import Senses

STEP = INCH // 2


class Lurch:
    """One turn's moves."""

    def __init__(self, game: Game, senses: Senses, crowd: Crowd) -> None:
        self.walls, self.crowd, self.board = senses.walls, crowd, the_board(game).box()
        self.stride, self.goes_round = rules(game).zombies.move * INCH, rules(game).zombies.go_round

    def wander(self, zombie: Zombie, start: Point, way: str) -> str:
        goal = self.board.exit(start, start.off(way, self.stride))
        length, stopped = self._advance(zombie, start, start.toward(goal, self.stride), goal)
        return f"{inches(length)} {way}{stopped}" if length else f"stays{stopped or ' at the edge'}"

    def chase(self, zombie: Zombie, start: Point, lure: Figure | Pile, goal: Point) -> str:
        """A zombie that begins its turn against a wall follows it, corner by corner, until its way is clear."""
        gone, stopped = 0, ""
        wall = self._wall_ahead(start, start.toward(goal, STEP), goal) if self.goes_round else None
        corners = self._corners(wall[1], start, goal) if wall else ()
        detour = f" round {wall[0]}" if wall and corners else ""
        for mark in (*corners, goal):
            end = goal.toward(start, BASE) if mark is goal and isinstance(lure, Figure) else mark
            length, stopped = self._advance(zombie, start, start.toward(end, self.stride - gone), goal)
            gone, start = gone + length, mark
            if zombie.spot != mark:
                break
        return f"{inches(gone)}{detour} toward {lure}{stopped}" if gone else f"stays{stopped or f' by {lure}'}"

    def _corners(self, box: Box, start: Point, goal: Point) -> tuple[Point, ...]:
        """The shortest way round a building. The board's edge, or a building that touches, closes a corner."""
        others = [other for _, other in self.walls if other is not box]
        free = [
            corner
            for corner in box.corners
            if self.board.holds(corner) and all(other.nearest(corner) != corner for other in others)
        ]
        ways = [(start, *way, goal) for turns in (1, 2, 3) for way in permutations(free, turns)]
        clear = [way for way in ways if not any(box.meets(a, b) for a, b in pairwise(way))]
        return min(clear, key=lambda way: sum(a.distance(b) for a, b in pairwise(way)), default=())[1:-1]

    def _wall_ahead(self, start: Point, end: Point, goal: Point) -> tuple[Building, Box] | None:
        """A zombie walks out of any building, but only into a searched one that holds what it is after."""
        met = [
            (building, box)
            for building, box in self.walls
            if box.meets(start, end) and not box.holds(start) and not (building.searched and box.holds(goal))
        ]
        return min(met, key=lambda each: start.gap(each[1].entry(start, end))) if met[1:] else next(iter(met), None)

    def _advance(self, zombie: Zombie, start: Point, end: Point, goal: Point) -> tuple[int, str]:
        """Go as far toward the end as walls and other bodies allow. Returns how far that was, and what stopped it."""
        stopped = ""
        if wall := self._wall_ahead(start, end, goal):
            stopped, end = f", stopped by {wall[0]}", wall[1].entry(start, end)
        self.crowd.leave(zombie)
        whole = length = start.distance(end)
        spot = end
        while length > 0 and self.crowd.taken(spot):
            length, stopped = max(0, length - STEP), ", queuing"
            spot = start.along(end, length, whole)
        zombie.spot = spot
        self.crowd.enter(zombie)
        return length, stopped


def move_zombies(game: Game, senses: Senses, crowd: Crowd) -> dict[Zombie, str]:
    """Each zombie's instruction. Those nearest to their targets go first, so that the rest queue behind them."""
    lurch = Lurch(game, senses, crowd)
    lures = {zombie: senses.lure(zombie).piece for zombie in game.all(Zombie)}
    orders = dict.fromkeys(lures, "")
    ways = {zombie: scatter_die(game, f"where {zombie} wanders", zombie) for zombie, lure in lures.items() if not lure}

    def gap(zombie: Zombie) -> int:
        lure = lures[zombie]
        return zombie.spot.gap(lure.spot) if zombie.spot and lure and lure.spot else 0

    for zombie in sorted(lures, key=gap):
        lure, start = lures[zombie], zombie.spot
        if not start:
            orders[zombie] = "" if lure else f"{inches(lurch.stride)} {ways[zombie]}, if it sees nobody"
        elif not lure:
            orders[zombie] = lurch.wander(zombie, start, ways[zombie])
        elif lure.spot:
            orders[zombie] = lurch.chase(zombie, start, lure, lure.spot)
        else:
            orders[zombie] = f"stays: {lure} has no position"
    return orders
