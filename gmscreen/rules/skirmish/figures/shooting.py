"""Shots, and locking and loading."""

from typing import Annotated, Literal

from gmscreen.rules.common.people.party import Others
from gmscreen.rules.kernel import Attempt, Between, Event, Game, Refusal, Sum, Trial, attempt, counted, fold
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    person_of,
    pieces,
    require_standing,
    spend,
    the_board,
)
from gmscreen.rules.skirmish.board.extras import require_in_one_place
from gmscreen.rules.skirmish.board.geometry import INCH
from gmscreen.rules.skirmish.board.pieces import PARTY, Board, Body, Car, Figure, Target, Zombie
from gmscreen.rules.skirmish.board.sight import Sight
from gmscreen.rules.skirmish.cars.crashes import lose_control
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import lay_noise_at, make_loud_event

from .hits import hit, in_play

LOAD = "skirmish.lock-and-load"
_OUTCOMES = {"vital": "hits the car", "hit": "hits", "miss": "misses"}


@board_command("load Mara", rule=LOAD)
def load(game: Game, who: Actor) -> None:
    """Lock and load, in one's own move: for a fast shot in an opponent's move, or an aimed one later."""
    game.require(not who.dog, f"{who} is a dog, and has no gun", "skirmish.dogs")
    game.require(who.counter == "none", f"{who} has a {who.counter} counter already")
    phase = the_board(game).phase
    game.require(phase == "move", f"{who} may load only in the move phase, and this is the {phase} phase")
    paid = spend(game, who, rules(game).lock_and_load.cost, "Locking and loading")
    game.tell(f"{who} locks and loads.", working=paid)
    who.counter = "loaded"
    who.snapped = False


def _require_a_shot(game: Game, who: Figure, board: Board) -> None:
    require_standing(game, who)
    game.require(not who.dog, f"{who} is a dog, and has no gun", "skirmish.dogs")
    game.require(not who.snapped, f"{who} fired in an opponent's move, and may not fire again this turn", LOAD)
    if board.phase != "shoot":
        game.require(who.counter != "flipped", f"{who} has fired, and may not in the {board.phase} phase", LOAD)
        game.require(who.counter == "loaded", f"In the {board.phase} phase, {who} must lock and load to fire", LOAD)
    if board.phase == "move":
        game.require(fold(board.moving) != fold(who.side), f"{who} may fire only in an opponent's move", LOAD)


def in_range(who: Figure, target: Target) -> bool:
    """Without a range or both positions, it is taken to be."""
    if who.range is None or not who.spot or not target.spot:
        return True
    return who.spot.distance(target.spot) <= who.range * INCH


def _use_ammunition(game: Game, who: Figure, shots: int) -> None:
    if who.ammunition is None:
        return
    game.require(
        who.ammunition >= shots, f"{who} has ammunition for {counted(who.ammunition, 'shot')}", "skirmish.board"
    )
    who.ammunition = max(0, who.ammunition - shots)


def modifier(game: Game, who: Figure, target: Target, cover: str | None = None, shots: int = 1) -> Sum:
    """What is added to each roll to hit, beyond the figure's skill."""
    numbers = rules(game)
    total = Sum()
    if isinstance(target, Figure):
        cover = "hard" if target.car else cover or target.cover
    if cover in ("hard", "total"):
        total.add("hard cover", numbers.cover.hard)
    elif cover == "partial":
        total.add("partial cover", numbers.cover.partial)
    if isinstance(target, Figure):
        if target.prone:
            total.add("prone", numbers.prone.to_hit)
        if target.ran and not target.car:
            total.add("running", numbers.move.run_to_hit)
    if who.counter == "loaded" and game.one(Board).phase == "move":
        times = shots if numbers.lock_and_load.stacks else 1
        total.add("fast shot", numbers.lock_and_load.fast * times)
    elif who.counter == "loaded":
        total.add("aimed shot", numbers.lock_and_load.aimed)
    return total


def _car_in_the_line(game: Game, target: Target) -> Car | None:
    if isinstance(target, Car):
        return target
    if isinstance(target, Figure):
        return game.find(Car, target.car)
    return None


def trial(game: Game, who: Figure, target: Target, net: int) -> Trial:
    numbers = rules(game)
    car = _car_in_the_line(game, target)

    def grade(face: int) -> str:
        if car and face >= numbers.car.vital_on:
            return "vital"
        return "hit" if face + who.skill + net >= numbers.shot.hits_on else "miss"

    return Trial(6, grade, wanted="vital" if target is car else "hit")


def _targets(game: Game) -> list[str]:
    """Zombies come first, being everyone's foe. The party's own figures and the cars come last."""

    def rank(target: Target) -> int:
        if isinstance(target, Zombie):
            return 0
        if isinstance(target, Figure) and target.side != PARTY:
            return 1
        return 2

    targets = [piece for piece in pieces(game) if isinstance(piece, Target) and not piece.paused]
    return [each.name for each in sorted(targets, key=rank)]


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
    board = the_board(game)
    numbers = rules(game)
    if who is target:
        raise Refusal(f"{who} needs someone else to shoot at.")
    _require_a_shot(game, who, board)
    require_in_one_place(game, who, target)
    game.require(not isinstance(target, Body) or in_play(game, target), f"{target} is downed", "skirmish.downed")
    block = Sight(game).blocked(who, target)
    game.require(not block, f"{who} cannot see {target}: blocked by {block}", "skirmish.board")
    game.require(in_range(who, target), f"{target} is beyond the {who.range}-inch range of {who}", "skirmish.board")
    _use_ammunition(game, who, shots)
    net = modifier(game, who, target, cover, shots)
    game.tell(f"{who} fires at {target}: modifier {net.value:+}.", working=", ".join(net.terms))
    test = trial(game, who, target, net.value)
    rolls = []
    for _ in range(shots):
        rolls.append(attempt(game, test, f"a shot at {target}", person_of(game, who)))
        _say_shot(game, who, rolls[-1], net.value)
    if not who.skill and not test.chance():
        hint = f"No roll could hit: enter the Skill of {who} in the figure's profile."
        game.say(hint, event=Event("reminder"))
    outcomes = [rolled.outcome for rolled in rolls]
    faces = [rolled.face for rolled in rolls if rolled.faces]
    for _ in range(outcomes.count("hit")):
        if isinstance(target, Body) and in_play(game, target):
            faces.append(hit(game, target, who.firepower, who, "firepower"))
    best = next(outcome for outcome in _OUTCOMES if outcome in outcomes)
    game.result(modifier=net.value, outcome=best, hits=outcomes.count("hit"))
    _use_counter(game, who, board)
    if who.ammunition == 0:
        game.say(f"{who} is out of ammunition.", "skirmish.board", tone="warn")
    lay_noise_at(game, who, "shooting", shots * numbers.shot.noise)
    if best == "vital" and (car := _car_in_the_line(game, target)):
        _vital_hit(game, car)
    own = game.find(Car, who.car)
    if own and own.running and own.driver == who.id and any(face <= numbers.car.loses_control_on for face in faces):
        game.tell(f"{who} rolled a {min(faces)} at the wheel.", "skirmish.driving", tone="bad")
        lose_control(game, own)
    for _ in rolls:
        make_loud_event(game, "gunshot", who)


def _say_shot(game: Game, who: Figure, rolled: Attempt, net: int) -> None:
    """The arithmetic has a sentence of its own, because the players do not read a figure's skill."""
    outcome = "failure" if rolled.outcome == "miss" else "success"
    game.tell(f"{who} {_OUTCOMES[rolled.outcome]}.", event=Event("check", who.person or who.id, outcome))
    if not rolled.faces:
        game.say("Declared.")
    elif rolled.outcome == "vital":
        game.say(f"A natural {rolled}.")
    else:
        total = Sum("d6", rolled.face).add("skill", who.skill).add("modifier", net)
        game.say(f"To hit {total.value}, against {rules(game).shot.hits_on}.", working=", ".join(total.terms))


def _use_counter(game: Game, who: Figure, board: Board) -> None:
    if who.counter != "loaded":
        return
    who.snapped = board.phase == "move"
    if board.phase == "menace":
        who.counter = "none"
        game.tell(f"The counter of {who} is removed.", LOAD)
    else:
        who.counter = "flipped"
        game.tell(f"The counter of {who} is flipped.", LOAD)


def _vital_hit(game: Game, car: Car) -> None:
    game.tell(f"A vital part of {car} is hit: it will not go again.", "skirmish.vital-hit", tone="bad")
    swerves = car.running or (not car.wrecked and rules(game).car.parked_cars_swerve)
    car.wrecked = True
    if swerves:
        lose_control(game, car)
