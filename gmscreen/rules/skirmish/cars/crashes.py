"""Collisions, losing control and crashes."""

from gmscreen.rules.kernel import Game
from gmscreen.rules.skirmish.board.basics import (
    aboard,
    board_command,
    is_down,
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
from gmscreen.rules.skirmish.zombies.noise import lay_noise_at, make_loud_event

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
        if other is car or not other.spot:
            continue
        level = other.spot.passed_at(start, end, width)
        if level is not None:
            met.append((other, start.toward(end, max(0, level - width))))
    return min(met, key=lambda each: start.squared_distance(each[1]), default=None)


def bodies_in_path(game: Game, start: Point, end: Point) -> list[tuple[Body, Point]]:
    """Whoever is on foot in a car's path, nearest first, with where the car hits them."""
    radius = rules(game).car.half_width * INCH
    sight = Sight(game)
    on_foot = [figure for figure in standing(game) if not figure.car]
    in_the_open: list[Body] = [*on_foot, *game.all(Zombie)]
    met = []
    for body in in_the_open:
        if not body.spot:
            continue
        level = body.spot.passed_at(start, end, radius)
        if level is None:
            continue
        spot = start.toward(end, level)
        if not sight.wall_between(spot, body.spot):
            met.append((body, spot))
    return sorted(met, key=lambda each: start.squared_distance(each[1]))


def run_down(game: Game, car: Car, body: Body, driver: Figure | None = None) -> int:
    """One collision. Returns the damage die."""
    numbers = rules(game).crash
    game.tell(f"{car} hits {body}.", RULE, tone="warn")
    face = hit(game, body, numbers.hit_strength, driver)
    lay_noise_at(game, car, "collision", numbers.hit_noise)
    return face


def lose_control(game: Game, car: Car, spared: Body | None = None) -> None:
    """It runs on in a random direction, then stalls or crashes. Whoever it has just hit is not hit again."""
    length = rules(game).crash.swerve * INCH
    direction = scatter_die(game, f"where {car} goes", car)
    game.tell(f"{car} is out of control: {inches(length)} {direction}.", RULE, tone="bad")
    car.running = False
    if start := car.spot:
        end = the_board(game).box().exit(start, start.off(direction, length))
        wall = None
        if found := obstacle(game, car, start, end):
            wall, end = found
        for body, spot in bodies_in_path(game, start, end):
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
    game.tell(f"{car} stalls{_where(car)}.", RULE)


def _where(car: Car) -> str:
    return f" at {car.spot}" if car.spot else ""


def crash_into(game: Game, car: Car, wall: Piece | None = None) -> None:
    numbers = rules(game).crash
    car.running = False
    car.wrecked = True
    into = f" into {wall}" if wall else ""
    game.tell(f"{car} crashes{into}{_where(car)}, and will not go again.", RULE, tone="bad")
    for passenger in aboard(game, car):
        if not is_down(game, passenger):
            hit(game, passenger, numbers.strength)
    lay_noise_at(game, car, "crash", numbers.noise)
    face = game.roll(6, f"the alarm of {car}")
    blares = face >= numbers.alarm_on
    verdict = "blares" if blares else "is silent"
    game.tell(f"The alarm of {car} {verdict}.", RULE, working=f"{face} against {numbers.alarm_on}")
    make_loud_event(game, "smash")
    if blares:
        car.alarm = True
        make_loud_event(game, "alarm")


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
