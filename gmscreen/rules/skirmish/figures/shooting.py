"""Shots, and locking and loading."""

from typing import Annotated, Literal

from gmscreen.rules.common.people.party import Others
from gmscreen.rules.kernel import Between, Game, Refusal, Sum, Trial, attempt, fold, quoted
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    pieces,
    require_standing,
    spend,
    survivor_of,
    the_board,
)
from gmscreen.rules.skirmish.board.pieces import PARTY, Board, Body, Car, Figure, Target, Zombie
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.cars.crashes import lose_control
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import ring_out, sound

from .hits import hit, in_play

LOAD = "skirmish.lock-and-load"
_OUTCOMES = {"vital": "hits the car", "hit": "hits", "miss": "misses"}


@board_command("load Mara", rule=LOAD)
def load(game: Game, who: Actor) -> None:
    """Lock and load: for a fast shot in an opponent's move, or an aimed one later."""
    game.require(not who.dog, f"{who} is a dog, and has no gun", "skirmish.dogs")
    game.require(who.counter == "none", f"{who} has a {who.counter} counter already")
    game.tell(f"{who} locks and loads: {spend(game, who, rules(game).lock_and_load.cost, 'Locking and loading')}.")
    who.counter, who.snapped = "loaded", False


def _require_a_shot(game: Game, who: Figure, board: Board) -> None:
    require_standing(game, who)
    game.require(not who.dog, f"{who} is a dog, and has no gun", "skirmish.dogs")
    game.require(not who.snapped, f"{who} fired in an opponent's move, and may not fire again this turn", LOAD)
    if board.phase != "shoot":
        game.require(who.counter != "flipped", f"{who} has fired, and may not in the {board.phase} phase", LOAD)
        game.require(who.counter == "loaded", f"In the {board.phase} phase, {who} must `load` to fire", LOAD)
    if board.phase == "move":
        game.require(fold(board.moving) != fold(who.side), f"{who} may fire only in an opponent's move", LOAD)


def modifier(game: Game, who: Figure, target: Target, cover: str | None = None, shots: int = 1) -> Sum:
    """What is added to each roll to hit, beyond the figure's skill."""
    numbers, total = rules(game), Sum()
    if isinstance(target, Figure):
        cover = "hard" if target.car else cover or target.cover
    if cover in ("hard", "total"):
        total.add("hard cover", numbers.cover.hard)
    elif cover == "partial":
        total.add("partial cover", numbers.cover.partial)
    if isinstance(target, Figure):
        total.add("prone", numbers.prone.to_hit * target.prone)
        total.add("running", numbers.move.run_to_hit * (target.ran and not target.car))
    if who.counter == "loaded" and game.one(Board).phase == "move":
        total.add("fast shot", numbers.lock_and_load.fast * (shots if numbers.lock_and_load.stacks else 1))
    elif who.counter == "loaded":
        total.add("aimed shot", numbers.lock_and_load.aimed)
    return total


def _car_in_the_line(game: Game, target: Target) -> Car | None:
    return target if isinstance(target, Car) else game.find(Car, target.car) if isinstance(target, Figure) else None


def trial(game: Game, who: Figure, target: Target, net: int) -> Trial:
    numbers, car = rules(game), _car_in_the_line(game, target)

    def grade(face: int) -> str:
        if car and face >= numbers.car.vital_on:
            return "vital"
        return "hit" if face + who.skill + net >= numbers.shot.hits_on else "miss"

    return Trial(6, grade, wanted="vital" if target is car else "hit")


def _targets(game: Game) -> list[str]:
    """Zombies come first, being everyone's foe. The party's own figures and the cars come last."""
    targets = [piece for piece in pieces(game) if isinstance(piece, Target) and not piece.paused]
    targets.sort(key=lambda each: not isinstance(each, Zombie))
    targets.sort(key=lambda each: isinstance(each, Car) or (isinstance(each, Figure) and each.side == PARTY))
    return [each.name for each in targets]


@board_command("shoot Mara Ben", "shoot Mara Z3 cover=partial shots=2", rule="skirmish.cover", odds=True)
def shoot(
    game: Game,
    who: Actor,
    target: Annotated[Target, Others(_targets)],
    *,
    cover: Literal["none", "partial", "hard"] | None = None,
    shots: Annotated[int, Between(1, 20)] = 1,
) -> None:
    """Fire at a figure, a zombie or a car. The dice are each roll to hit, then the damage of each hit."""
    board, numbers = the_board(game), rules(game)
    if who is target:
        raise Refusal(f"{who} needs someone else to shoot at.")
    _require_a_shot(game, who, board)
    game.require(not isinstance(target, Body) or in_play(game, target), f"{target} is downed", "skirmish.downed")
    block = Sight(game).blocked(who, target)
    game.require(not block, f"{who} cannot see {target}: blocked by {block}", "skirmish.board")
    net = modifier(game, who, target, cover, shots)
    causes = f" ({', '.join(net.terms)})" if net.terms else ""
    game.tell(f"{who} fires at {target}: modifier {net.value:+}{causes}.")
    test, player = trial(game, who, target, net.value), survivor_of(game, who)
    rolls = [attempt(game, test, f"a shot at {target}", player) for _ in range(shots)]
    for rolled in rolls:
        total = Sum("d6", rolled.face).add("skill", who.skill).add("modifier", net.value)
        working = f"A natural {rolled}" if rolled.outcome == "vital" else f"{total} against {numbers.shot.hits_on}"
        game.say(f"{working if rolled.faces else 'Declared'}:")
        game.tell(f"{who} {_OUTCOMES[rolled.outcome]}.")
    if not who.skill and not test.chance():
        game.say(f"No roll could hit: `set {quoted(who.name)}.skill=` enters the figure's skill.")
    outcomes, faces = [rolled.outcome for rolled in rolls], [rolled.face for rolled in rolls if rolled.faces]
    for _ in range(outcomes.count("hit")):
        if isinstance(target, Body) and in_play(game, target):
            faces.append(hit(game, target, who.firepower, who, "firepower"))
    best = next(outcome for outcome in _OUTCOMES if outcome in outcomes)
    game.result(modifier=net.value, outcome=best, hits=outcomes.count("hit"))
    _use_counter(game, who, board)
    sound(game, who, "shooting", shots * numbers.shot.noise)
    if best == "vital" and (car := _car_in_the_line(game, target)):
        _vital_hit(game, car)
    own = game.find(Car, who.car)
    if own and own.running and own.driver == who.id and any(face <= numbers.car.loses_control_on for face in faces):
        game.tell(f"{who} rolled a {min(faces)} at the wheel.", "skirmish.driving", tone="bad")
        lose_control(game, own)
    for _ in rolls:
        ring_out(game, "gunshot", who)


def _use_counter(game: Game, who: Figure, board: Board) -> None:
    if who.counter == "loaded":
        who.counter, who.snapped = "none" if board.phase == "menace" else "flipped", board.phase == "move"
        game.tell(f"The counter of {who} is {'removed' if who.counter == 'none' else 'flipped'}.", LOAD)


def _vital_hit(game: Game, car: Car) -> None:
    game.tell(f"A vital part of {car} is hit: it will not go again.", "skirmish.vital-hit", tone="bad")
    swerves = car.running or (not car.wrecked and rules(game).car.parked_cars_swerve)
    car.wrecked = True
    if swerves:
        lose_control(game, car)
