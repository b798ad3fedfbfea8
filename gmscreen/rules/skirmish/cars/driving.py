"""Getting into a car, starting it and driving it."""

from gmscreen.rules.kernel import Event, Game, Refusal
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    person_of,
    require_on_foot,
    require_reach,
    require_standing,
    set_down,
    spend,
    the_board,
)
from gmscreen.rules.skirmish.board.geometry import INCH, Distance, Point, Position, inches
from gmscreen.rules.skirmish.board.pieces import Body, Car, Figure
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.figures.hits import in_play
from gmscreen.rules.skirmish.figures.moving import cost_of, length_of
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import lay_noise_at

from .crashes import bodies_in_path, crash_into, lose_control, obstacle, run_down


def _car_of(game: Game, who: Figure, named: Car | None) -> Car:
    car = game.find(Car, who.car)
    if not car:
        raise Refusal(f"{who} is not in a car, and must get in one first.")
    if named and named is not car:
        raise Refusal(f"{who} is in {car}, not {named}.")
    return car


def _take_the_wheel(game: Game, who: Figure, car: Car) -> None:
    turn = the_board(game).turn
    driver = game.find(Figure, car.driver)
    require_standing(game, who)
    game.require(not car.wrecked, f"{car} is wrecked, and will not go again", "skirmish.crash")
    game.require(not who.dog, f"{who} is a dog, and cannot drive", "skirmish.dogs")
    if driver and driver is not who and car.used_on == turn:
        game.require(False, f"Only one may start or drive {car} in a turn, and {driver} has", "skirmish.car-start")
    car.driver = who.id
    car.used_on = turn
    car.wrecked = False  # Only `force` gets here with a wreck.


@board_command("enter Mara Van", rule="skirmish.car-start")
def enter(game: Game, who: Actor, car: Car) -> None:
    """Get into a car, which is hard cover."""
    require_on_foot(game, who)
    game.require(not who.prone, f"{who} is prone, and must stand first", "skirmish.prone")
    require_reach(game, who, car)
    paid = spend(game, who, rules(game).car.enter, "Getting in")
    game.tell(f"{who} gets into {car}.", working=paid)
    who.car = car.id
    who.spot = car.spot
    who.prone = False
    who.cover = "none"


@board_command("exit Mara", rule="skirmish.driving")
def exit_(game: Game, who: Actor, car: Car | None = None) -> None:
    """Get out of a car, and stand beside it."""
    car = _car_of(game, who, car)
    paid = spend(game, who, rules(game).car.leave, "Getting out")
    game.tell(f"{who} gets out of {car}.", working=paid)
    who.car = None
    if car.spot:
        who.spot = _beside(game, car.spot)


def _beside(game: Game, spot: Point) -> Point:
    """Where one stands on leaving a car: on the board, on this side of any wall, and if possible alone."""
    board = the_board(game).box()
    sight = Sight(game)
    taken = {figure.spot for figure in game.all(Figure)}
    doors = [spot.off(way, rules(game).car.half_width * INCH) for way in ("west", "east", "north", "south")]
    doors = [door for door in doors if board.nearest(door) == door and not sight.wall_between(spot, door)]
    return min(doors, key=lambda door: door in taken, default=spot)


@board_command("start Mara Van", rule="skirmish.car-start")
def start(game: Game, who: Actor, car: Car) -> None:
    """Try to start a car: with its keys if they are there, or else by hotwiring."""
    numbers = rules(game).car
    player = person_of(game, who)
    _take_the_wheel(game, who, car)
    game.require(who.car == car.id, f"{who} must get in {car} first")
    if car.running:
        raise Refusal(f"{car} is running already.")
    if car.keys is None:
        game.require(who.ap >= numbers.key_start, f"Starting takes {numbers.key_start} AP, and {who} has {who.ap}")
        face = game.roll(6, f"keys in {car}", player)
        car.keys = face >= numbers.keys_on
        found = "the keys" if car.keys else "no keys"
        game.tell(f"{who} finds {found}.", working=f"{face} against {numbers.keys_on}")
        if not car.keys and who.ap < numbers.hotwire and not game.force:
            working = f"it takes {numbers.hotwire} AP, and {who} has {who.ap}"
            game.tell("Hotwiring must wait.", tone="warn", working=working)
            game.result(outcome="failure")
            return
    if car.keys:
        paid = spend(game, who, numbers.key_start, "Starting")
        tried = f"{who} turns the key of {car}"
    else:
        paid = spend(game, who, numbers.hotwire, "Hotwiring")
        tried = f"{who} hotwires {car}"
    face = game.roll(6, f"starting {car}", player)
    car.running = face >= numbers.starts_on
    outcome = "success" if car.running else "failure"
    game.tell(
        f"{tried}, and it starts." if car.running else f"{tried}, and it does not start.",
        tone="good" if car.running else "",
        working=f"{face} against {numbers.starts_on}; {paid}",
        event=Event("check", who.person or who.id, outcome),
    )
    game.result(outcome=outcome)
    if car.running:
        lay_noise_at(game, car, "starting", numbers.start_noise)


@board_command("park Van", rule="skirmish.car-start")
def park(game: Game, car: Car) -> None:
    """Switch off an engine. It takes a roll to start again."""
    if not car.running:
        raise Refusal(f"{car} is not running.")
    car.running = False
    game.tell(f"{car} is switched off.")


@board_command("drive Mara 29,20", "drive Mara Van 29,20", "drive Mara inches=9 hits=Z1,Z2", rule="skirmish.driving")
def drive(
    game: Game,
    who: Actor,
    car: Car | None = None,
    to: Position | None = None,
    *,
    inches_: Distance | None = None,
    hits: tuple[Body, ...] = (),
) -> None:
    """Drive in a straight line, hitting whoever is in the way. Without a map, name them in `hits=`."""
    car = _car_of(game, who, car)
    _take_the_wheel(game, who, car)
    game.require(car.running, f"{car} is not running: start it first")
    start = car.spot
    length = length_of(game, start, to, inches_)
    wall = None
    if start and to and (found := obstacle(game, car, start, to)):
        ahead, to = found
        length = start.distance(to)
        if game.ask(f"{ahead} is in the way.", {"brake": "stop short of it", "crash": "hit it"}) == "crash":
            wall = ahead
    paid = spend(game, who, cost_of(game, length, "drive"), f"A drive of {inches(length)}")
    where = f" to {to}" if to else ""
    game.tell(f"{who} drives {car} {inches(length)}{where}.", working=paid)
    on_the_map = bodies_in_path(game, start, to) if start and to else []
    named = [(body, to) for body in hits if body not in dict(on_the_map)]
    for body, spot in [*on_the_map, *named]:
        if not in_play(game, body) or (isinstance(body, Figure) and body.car):
            raise Refusal(f"{body} is not there to be hit: leave them out of those who are hit.")
        set_down(game, car, spot)
        if run_down(game, car, body, who) <= rules(game).car.loses_control_on:
            lose_control(game, car, spared=body)
            return
    set_down(game, car, to)
    if wall:
        crash_into(game, car, wall)
