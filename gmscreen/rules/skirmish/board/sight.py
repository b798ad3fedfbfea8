"""Who sees what. Buildings block sight, and the GM has the last word."""

from typing import Literal

from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.skirmish.numbers import rules

from .basics import board_command, walls
from .geometry import INCH, Point, inches
from .pieces import Board, Building, Figure, Piece, SightCall, Target


class Sight:
    """The walls and the GM's calls, gathered once for many questions."""

    def __init__(self, game: Game) -> None:
        self.walls = walls(game)
        self.reach = rules(game).board.reach * INCH
        self.calls = {call.ends: call for call in game.one(Board).calls}

    def wall_between(self, a: Point, b: Point) -> Building | None:
        """A searched building stands open to whoever is within reach of it."""
        for building, box in self.walls:
            if box.separates(a, b):
                inside, outside = a, b
                if not box.holds(a):
                    inside, outside = b, a
                at_the_door = box.holds(inside) and outside.squared_distance(box.nearest(outside)) <= self.reach**2
                if not (building.searched and at_the_door):
                    return building
        return None

    def _call_on(self, looker: Piece, seen: Piece) -> SightCall | None:
        """The GM's call on the line between two pieces, either way round, if neither has moved since."""
        for first, second in (looker, seen), (seen, looker):
            call = self.calls.get((first.id, second.id))
            if call and call.spots == (first.spot, second.spot):
                return call
        return None

    def blocked(self, looker: Piece, seen: Piece) -> str:
        """What is in the way, or nothing. Without positions, only the GM can say that anything is."""
        if self.calls and (call := self._call_on(looker, seen)):
            return "" if call.clear else "the GM's call"
        if isinstance(seen, Figure) and seen.cover == "total":
            return "total cover"
        wall = self.wall_between(looker.spot, seen.spot) if looker.spot and seen.spot else None
        return f"{wall}" if wall else ""


@board_command("sight Z1 Mara blocked", "sight Mara Ben clear", "sight Mara Ben auto")
def sight(game: Game, looker: Target, seen: Target, call: Literal["clear", "blocked", "auto"]) -> None:
    """Overrule a sight line until either piece moves, or with `auto` leave it to the map."""
    if looker is seen:
        raise Refusal("A sight line runs between two different pieces.")

    def stands(old: SightCall) -> bool:
        ends = [game.find(Piece, id) for id in old.ends]
        return set(ends) != {looker, seen} and all(ends) and old.spots == tuple(end.spot for end in ends if end)

    board = game.one(Board)
    board.calls = tuple(filter(stands, board.calls))
    if call != "auto":
        board.calls += (SightCall(ends=(looker.id, seen.id), spots=(looker.spot, seen.spot), clear=call == "clear"),)
    block = Sight(game).blocked(looker, seen)
    verdict = f"blocked by {block}" if block else "in sight"
    distance = inches(looker.spot.distance(seen.spot)) if looker.spot and seen.spot else ""
    game.tell(f"{looker} to {seen}: {verdict}.", working=distance)
    game.result(clear=not block)
