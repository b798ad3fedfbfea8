"""Getting into a car, starting it and driving it."""

from gmscreen.rules.kernel import Game, Refusal
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    require_on_foot,
    require_reach,
    require_standing,
    set_down,
    spend,
    survivor_of,
    the_board,
)
from gmscreen.rules.skirmish.board.geometry import INCH, Distance, Position, inches
from gmscreen.rules.skirmish.board.pieces import Body, Car, Figure
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.figures.hits import in_play
from gmscreen.rules.skirmish.figures.moving import cost_of, length_of
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import sound

from .crashes import crash_into, lose_control, obstacle, run_down, run_over


def _car_of(game: Game, who: Figure, named: Car | None) -> Car:
    if not (car := game.find(Car, who.car)):
        raise Refusal(f"{who} is not in a car: `enter` one first.")
    if named and named is not car:
        raise Refusal(f"{who} is in {car}, not {named}.")
    return car


def _take_the_wheel(game: Game, who: Figure, car: Car) -> None:
    turn, driver = the_board(game).turn, game.find(Figure, car.driver)
    require_standing(game, who)
    game.require(not car.wrecked, f"{car} is wrecked, and will not go again", "skirmish.crash")
    game.require(not who.dog, f"{who} is a dog, and cannot drive", "skirmish.dogs")
    if driver and driver is not who and car.used_on == turn:
        game.require(False, f"Only one may start or drive {car} in a turn, and {driver} has", "skirmish.car-start")
    car.driver, car.used_on, car.wrecked = who.id, turn, False


@board_command("enter Mara Van", rule="skirmish.car-start")
def enter(game: Game, who: Actor, car: Car) -> None:
    """Get into a car, which is hard cover."""
    require_on_foot(game, who)
    game.require(not who.prone, f"{who} is prone, and must `stand` first", "skirmish.prone")
    require_reach(game, who, car)
    game.tell(f"{who} gets into {car}: {spend(game, who, rules(game).car.enter, 'Getting in')}.")
    who.car, who.spot, who.prone, who.cover = car.id, car.spot, False, "none"


@board_command("exit Mara", rule="skirmish.driving")
def exit_(game: Game, who: Actor, car: Car | None = None) -> None:
    """Get out of a car, and stand beside it."""
    car, numbers = _car_of(game, who, car), rules(game).car
    game.tell(f"{who} gets out of {car}: {spend(game, who, numbers.leave, 'Getting out')}.")
    who.car = None
    if car.spot:
        taken = {figure.spot for figure in game.all(Figure)}
        doors = [car.spot.off(way, numbers.half_width * INCH) for way in ("west", "east", "north", "south")]
        board, sight = the_board(game).box(), Sight(game)
        doors = [door for door in doors if board.nearest(door) == door and not sight.wall_between(car.spot, door)]
        who.spot = min(doors, key=lambda door: door in taken, default=car.spot)


@board_command("start Mara Van", rule="skirmish.car-start")
def start(game: Game, who: Actor, car: Car) -> None:
    """Try to start a car: with its keys if they are there, or else by hotwiring."""
    numbers, player = rules(game).car, survivor_of(game, who)
    _take_the_wheel(game, who, car)
    game.require(who.car == car.id, f"{who} must `enter` {car} first")
    if car.running:
        raise Refusal(f"{car} is running already.")
    if car.keys is None:
        game.require(who.ap >= numbers.key_start, f"Starting takes {numbers.key_start} AP, and {who} has {who.ap}")
        face = game.roll(6, f"keys in {car}", player)
        car.keys = face >= numbers.keys_on
        game.tell(f"{who} finds {'the' if car.keys else 'no'} keys: {face} against {numbers.keys_on}.")
        if not car.keys and who.ap < numbers.hotwire and not game.force:
            game.tell(f"Hotwiring takes {numbers.hotwire} AP, and {who} has {who.ap}: it must wait.", tone="warn")
            game.result(outcome="failure")
            return
    cost, doing = (numbers.key_start, "Starting") if car.keys else (numbers.hotwire, "Hotwiring")
    paid = spend(game, who, cost, doing)
    face = game.roll(6, f"starting {car}", player)
    car.running = face >= numbers.starts_on
    game.tell(
        f"{who} {'turns the key of' if car.keys else 'hotwires'} {car} ({paid}): {face} against {numbers.starts_on},"
        f" and it {'starts' if car.running else 'does not start'}.",
        tone="good" if car.running else "",
    )
    game.result(outcome="success" if car.running else "failure")
    if car.running:
        sound(game, car, "starting", numbers.start_noise)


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
    game.require(car.running, f"{car} is not running: `start` it first")
    start, length, wall = car.spot, length_of(game, car.spot, to, inches_), None
    if start and to and (found := obstacle(game, car, start, to)):
        to, length = found[1], start.distance(found[1])
        if game.ask(f"{found[0]} is in the way.", {"brake": "stop short of it", "crash": "hit it"}) == "crash":
            wall = found[0]
    paid = spend(game, who, cost_of(game, length, "drive"), f"A drive of {inches(length)}")
    game.tell(f"{who} drives {car} {inches(length)}{f' to {to}' if to else ''}: {paid}.")
    met = run_over(game, start, to) if start and to else []
    for body, spot in [*met, *((body, to) for body in hits if body not in dict(met))]:
        if not in_play(game, body) or (isinstance(body, Figure) and body.car):
            raise Refusal(f"{body} is not there to be hit: leave them out of hits=.")
        set_down(game, car, spot)
        if run_down(game, car, body, who) <= rules(game).car.loses_control_on:
            lose_control(game, car, spared=body)
            return
    set_down(game, car, to)
    if wall:
        crash_into(game, car, wall)
