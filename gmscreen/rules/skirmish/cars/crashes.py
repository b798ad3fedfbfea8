"""Collisions, losing control and crashes."""

from gmscreen.rules.kernel import Game
from gmscreen.rules.skirmish.board.basics import (
    aboard,
    board_command,
    scatter_die,
    set_down,
    standing,
    the_board,
    walls,
)
from gmscreen.rules.skirmish.board.geometry import INCH, Point, inches
from gmscreen.rules.skirmish.board.pieces import Body, Car, Figure, Piece, Zombie
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.figures.hits import hit
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import ring_out, sound

RULE = "skirmish.crash"


def obstacle(game: Game, car: Car, start: Point, end: Point) -> tuple[Piece, Point] | None:
    """The first building or other car on the way, and where the car meets it."""
    width = 2 * rules(game).car.half_width * INCH
    met: list[tuple[Piece, Point]] = [
        (building, box.entry(start, end))
        for building, box in walls(game)
        if box.meets(start, end) and not box.holds(start)
    ]
    for other in game.all(Car):
        if other is not car and other.spot and (level := other.spot.passed_at(start, end, width)) is not None:
            met.append((other, start.toward(end, max(0, level - width))))
    return min(met, key=lambda each: start.gap(each[1]), default=None)


def run_over(game: Game, start: Point, end: Point) -> list[tuple[Body, Point]]:
    """Whoever is on foot in a car's path, nearest first, with where the car hits them."""
    radius, sight = rules(game).car.half_width * INCH, Sight(game)
    bodies: list[Body] = [*(figure for figure in standing(game) if not figure.car), *game.all(Zombie)]
    met = []
    for body in bodies:
        if body.spot and (level := body.spot.passed_at(start, end, radius)) is not None:
            spot = start.toward(end, level)
            met += [] if sight.wall_between(spot, body.spot) else [(body, spot)]
    return sorted(met, key=lambda each: start.gap(each[1]))


def run_down(game: Game, car: Car, body: Body, driver: Figure | None = None) -> int:
    """One collision. Returns the damage die."""
    numbers = rules(game).crash
    game.tell(f"{car} hits {body}.", RULE, tone="warn")
    face = hit(game, body, numbers.hit_strength, driver)
    sound(game, car, "collision", numbers.hit_noise)
    return face


def lose_control(game: Game, car: Car, spared: Body | None = None) -> None:
    """It runs on in a random direction, then stalls or crashes. Whoever it has just hit is not hit again."""
    length = rules(game).crash.swerve * INCH
    direction = scatter_die(game, f"where {car} goes", car)
    game.tell(f"{car} is out of control: {inches(length)} {direction}.", RULE, tone="bad")
    car.running = False
    if start := car.spot:
        end = the_board(game).box().exit(start, start.off(direction, length))
        wall, end = obstacle(game, car, start, end) or (None, end)
        for body, spot in run_over(game, start, end):
            if body is not spared:
                set_down(game, car, spot)
                run_down(game, car, body)
        set_down(game, car, end)
        if wall:
            crash_into(game, car, wall)
            return
    elif game.ask(f"Is anything in the way of {car}?", {"stall": "no", "crash": "yes"}) == "crash":
        crash_into(game, car)
        return
    game.tell(f"{car} stalls{f' at {car.spot}' if car.spot else ''}.", RULE)


def crash_into(game: Game, car: Car, wall: Piece | None = None) -> None:
    numbers = rules(game).crash
    car.running, car.wrecked = False, True
    where = f"{f' into {wall}' if wall else ''}{f' at {car.spot}' if car.spot else ''}"
    game.tell(f"{car} crashes{where}, and will not go again.", RULE, tone="bad")
    for passenger in aboard(game, car):
        if not passenger.downed:
            hit(game, passenger, numbers.strength)
    sound(game, car, "crash", numbers.noise)
    face = game.roll(6, f"the alarm of {car}")
    blares = face >= numbers.alarm_on
    game.tell(f"The alarm of {car} {'blares' if blares else 'is silent'}: {face} against {numbers.alarm_on}.", RULE)
    ring_out(game, "smash")
    if blares:
        car.alarm = True
        ring_out(game, "alarm")


@board_command("swerve Van", rule=RULE)
def swerve(game: Game, car: Car) -> None:
    """Put a car out of control by the GM's word."""
    game.require(car.running, f"{car} is not running")
    lose_control(game, car)


@board_command("crash Van", rule=RULE)
def crash(game: Game, car: Car) -> None:
    """Crash a car where it is, by the GM's word."""
    game.require(not car.wrecked, f"{car} is wrecked already")
    crash_into(game, car)
