"""The zombies' turn: they move, they fight, and the noise draws more. It reads as instructions for miniatures."""

from collections import defaultdict
from collections.abc import Iterator

from ..kernel import Game, counted, listed
from ..kernel.text import spell
from .board import add_zombies, mapped, scatter_die, standing, the_board
from .geometry import INCH, Point, inches
from .hits import grapple, in_play
from .noise import sound
from .numbers import rules
from .pieces import Body, Building, Car, Figure, Pile, Zombie
from .targets import Senses

BASE = INCH
"""The width of a miniature's base: two bodies this far apart touch."""
STEP = INCH // 2


class Crowd:
    """Who stands where, by the square inch, so that finding neighbours costs the same however many there are."""

    def __init__(self, bodies: list[Body]) -> None:
        self.squares: dict[tuple[int, int], dict[Body, Point]] = defaultdict(dict)
        for body in bodies:
            self.enter(body)

    def enter(self, body: Body) -> None:
        if spot := body.spot:
            self.squares[spot.x // BASE, spot.y // BASE][body] = spot

    def leave(self, body: Body) -> None:
        if spot := body.spot:
            del self.squares[spot.x // BASE, spot.y // BASE][body]

    def within(self, spot: Point, reach: int) -> Iterator[Body]:
        x, y = spot
        for column in range((x - reach) // BASE, (x + reach) // BASE + 1):
            for row in range((y - reach) // BASE, (y + reach) // BASE + 1):
                if square := self.squares.get((column, row)):
                    for body, (east, north) in square.items():
                        if (east - x) ** 2 + (north - y) ** 2 <= reach * reach:
                            yield body

    def taken(self, spot: Point) -> bool:
        """Bases may touch, and rounding may leave them a hair closer."""
        return any(self.within(spot, BASE - BASE // 20))


def _wall_ahead(senses: Senses, start: Point, end: Point, goal: Point) -> tuple[Building, Point] | None:
    """A zombie walks out of any building, but only into a searched one that holds what it is after."""
    met = [
        (building, box.entry(start, end))
        for building, box in senses.walls
        if box.meets(start, end) and not box.holds(start) and not (building.searched and box.holds(goal))
    ]
    return min(met, key=lambda each: start.gap(each[1]), default=None)


def _advance(senses: Senses, crowd: Crowd, zombie: Zombie, start: Point, end: Point, goal: Point) -> tuple[int, str]:
    """Go as far toward the end as walls and other bodies allow. Returns how far that was, and what stopped it."""
    wall, end = _wall_ahead(senses, start, end, goal) or (None, end)
    stopped = f", stopped by {wall}" if wall else ""
    crowd.leave(zombie)
    whole = length = start.distance(end)
    spot = end
    while length > 0 and crowd.taken(spot):
        length, stopped = max(0, length - STEP), ", queuing"
        spot = start.along(end, length, whole)
    zombie.spot = spot
    crowd.enter(zombie)
    return length, stopped


def _move(game: Game, senses: Senses, crowd: Crowd) -> dict[Zombie, str]:
    """Each zombie's instruction. Those nearest to their targets go first, so that the rest queue behind them."""
    board, stride = the_board(game).box(), rules(game).zombies.move * INCH
    lures = {zombie: senses.lure(zombie).piece for zombie in game.all(Zombie)}
    orders = dict.fromkeys(lures, "")
    ways = {zombie: scatter_die(game, f"where {zombie} wanders", zombie) for zombie, lure in lures.items() if not lure}

    def gap(zombie: Zombie) -> int:
        lure = lures[zombie]
        return zombie.spot.gap(lure.spot) if zombie.spot and lure and lure.spot else 0

    for zombie in sorted(lures, key=gap):
        lure, start = lures[zombie], zombie.spot
        heading = f"toward {lure}" if lure else ways[zombie]
        if not start:
            orders[zombie] = "" if lure else f"{inches(stride)} {heading}, if it sees nobody"
            continue
        goal = lure.spot if lure else board.exit(start, start.off(heading, stride))
        if not goal:
            orders[zombie] = f"stays: {lure} has no position"
            continue
        end = goal.toward(start, BASE) if isinstance(lure, Figure) else goal
        length, stopped = _advance(senses, crowd, zombie, start, start.toward(end, stride), goal)
        if length:
            orders[zombie] = f"{inches(length)} {heading}{stopped}"
        else:
            orders[zombie] = f"stays{stopped or (f' by {lure}' if lure else ' at the edge')}"
    return orders


def _instruct(game: Game, senses: Senses, orders: dict[Zombie, str]) -> None:
    if not mapped(game) or not all(zombie.spot for zombie in orders):
        loudest = [pile for pile, loudness in senses.noises if loudness == senses.noises[0][1]]
        otherwise = f"to the loudest noise that near, else to {listed(loudest, 'or')}" if loudest else "at random"
        game.tell(
            f"Move each zombie on the table {inches(rules(game).zombies.move * INCH)}: to the nearest figure in sight"
            f" within {inches(senses.range)}, else {otherwise}.",
            "skirmish.targets",
        )
    for zombie, order in orders.items():
        zombie.did = spell(order)
        if order:
            game.tell(f"{zombie}: {order}.", "skirmish.targets")


def _fight(game: Game, senses: Senses, crowd: Crowd) -> None:
    reach = rules(game).board.reach * INCH
    fought: set[Body] = set()
    for figure, spot in senses.figures:
        for zombie in sorted(crowd.within(spot, reach), key=lambda body: (len(body.id), body.id)):
            free = zombie not in fought and in_play(game, figure)
            if free and isinstance(zombie, Zombie) and zombie.spot and not senses.wall_between(zombie.spot, spot):
                fought.add(zombie)
                grapple(game, zombie, figure)


def _roll_counters(game: Game) -> int:
    """Every d6 first, then the directions. Returns how many zombies came."""
    numbers, board = rules(game).zombies, the_board(game).box()
    rolled = {
        pile: [game.roll(6, f"noise: {pile}", secret=pile.hidden) for _ in range(pile.count)] for pile in game.all(Pile)
    }
    drawn = [pile for pile, faces in rolled.items() for face in faces if face >= numbers.appear_on]
    ways = [(pile, scatter_die(game, f"a zombie drawn by {pile}", pile)) for pile in drawn]
    far = numbers.appear_at * INCH
    landings = [pile.spot and pile.spot.off(way, far) for pile, way in ways]
    zombies = add_zombies(game, [spot and board.nearest(spot) for spot in landings])
    for pile, faces in rolled.items():
        game.tell(f"{pile}: {listed(faces, most=20)} against {numbers.appear_on}.")
    for zombie, (pile, way), landing in zip(zombies, ways, landings, strict=False):
        order = f"{inches(far)} {way} of {pile}{', on the edge' * (zombie.spot != landing)}"
        zombie.did = spell(f"new, {order}")
        game.tell(f"New zombie {zombie}: {order}.", tone="bad")
    for pile in rolled:
        game.remove(pile)
    return len(zombies)


def zombies_act(game: Game) -> None:
    board, numbers, senses = the_board(game), rules(game), Senses(game)
    crowd = Crowd([*standing(game), *game.all(Zombie)])
    board.shambled = board.turn
    _instruct(game, senses, _move(game, senses, crowd))
    _fight(game, senses, crowd)
    came = _roll_counters(game)
    for car in game.all(Car):
        if car.running and (pile := sound(game, car, "engine", numbers.car.engine_noise)):
            pile.follows = car.id
        if car.alarm:
            sound(game, car, "alarm", numbers.crash.alarm_noise)
    game.say(f"{counted(len(game.all(Zombie)), 'zombie')} on the board, {came} new.")
    game.result(spawned=came)
