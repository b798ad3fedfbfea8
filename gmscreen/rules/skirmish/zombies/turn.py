"""The zombies' turn: they move, they fight, and the noise draws more. It reads as instructions for miniatures."""

from collections import defaultdict

from gmscreen.rules.kernel import Game, counted, listed
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.skirmish.board.basics import add_zombies, mapped, scatter_die, standing, the_board
from gmscreen.rules.skirmish.board.geometry import INCH, inches
from gmscreen.rules.skirmish.board.neighbours import BodyGrid
from gmscreen.rules.skirmish.board.pieces import Body, Car, Pile, Zombie
from gmscreen.rules.skirmish.figures.close_combat import fight_zombie
from gmscreen.rules.skirmish.figures.hits import in_play
from gmscreen.rules.skirmish.numbers import rules

from .movement import move_zombies
from .noise import lay_noise_at
from .targets import ZombieSenses

NAMED = 40
"""The most zombies that one instruction names. The list of pieces has what each did."""


def _say_moves(game: Game, senses: ZombieSenses, orders: dict[Zombie, str]) -> None:
    if not mapped(game) or not all(zombie.spot for zombie in orders):
        loudest = [pile for pile, loudness in senses.noises if loudness == senses.noises[0][1]]
        otherwise = f"to the loudest noise that near, else to {listed(loudest, 'or')}" if loudest else "at random"
        game.tell(
            f"Move each zombie on the table {inches(rules(game).zombies.move * INCH)}.",
            "skirmish.targets",
            working=f"to the nearest figure in sight within {inches(senses.range)}, else {otherwise}",
        )
    alike: dict[tuple[str, bool], list[Zombie]] = defaultdict(list)
    for zombie, order in orders.items():
        alike[order, zombie.hidden].append(zombie)
    for (order, _), zombies in alike.items():
        did = spell(order)
        for zombie in zombies:
            zombie.did = did
        if order:
            game.tell(f"{listed(zombies, most=NAMED)}: {order}.", "skirmish.targets")


def _fight(game: Game, senses: ZombieSenses, grid: BodyGrid) -> None:
    reach = rules(game).board.reach * INCH
    fought: set[Body] = set()
    for figure, spot in senses.figures:
        for zombie in sorted(grid.within(spot, reach), key=lambda body: (len(body.id), body.id)):
            free = zombie not in fought and in_play(game, figure)
            if free and isinstance(zombie, Zombie) and zombie.spot and not senses.wall_between(zombie.spot, spot):
                fought.add(zombie)
                fight_zombie(game, zombie, figure)


def _roll_counters(game: Game) -> int:
    """Every d6 first, then the directions. Returns how many zombies came."""
    numbers = rules(game).zombies
    board = the_board(game).box()
    piles = list(game.all(Pile))
    drawn: list[Pile] = []
    for pile in piles:
        faces = [game.roll(6, f"noise: {pile}", secret=pile.hidden) for _ in range(pile.count)]
        hits = [face for face in faces if face >= numbers.appear_on]
        working = f"{listed(faces, most=20)} against {numbers.appear_on}"
        game.tell(f"{pile} draws {counted(len(hits), 'zombie')}.", working=working)
        drawn += [pile] * len(hits)
    ways = [(pile, scatter_die(game, f"a zombie drawn by {pile}", pile)) for pile in drawn]
    far = numbers.appear_at * INCH
    landings = [pile.spot.off(way, far) if pile.spot else None for pile, way in ways]
    zombies = add_zombies(game, [board.nearest(spot) if spot else None for spot in landings])
    for zombie, (pile, way), landing in zip(zombies, ways, landings, strict=False):
        order = f"{inches(far)} {way} of {pile}"
        if zombie.spot != landing:
            order += ", on the edge"
        zombie.did = spell(f"new, {order}")
        game.tell(f"New zombie {zombie}: {order}.", tone="bad")
    for pile in piles:
        game.remove(pile)
    return len(zombies)


def zombies_have_a_turn_to_play(game: Game) -> bool:
    """Whether they have not acted this turn, and something would come of it."""
    board = the_board(game)
    if board.shambled == board.turn:
        return False
    return bool(game.all(Zombie) or game.all(Pile)) or any(car.running or car.alarm for car in game.all(Car))


def zombies_act(game: Game) -> None:
    board = the_board(game)
    numbers = rules(game)
    senses = ZombieSenses(game)
    grid = BodyGrid([*standing(game), *game.all(Zombie)])
    board.shambled = board.turn
    _say_moves(game, senses, move_zombies(game, senses, grid))
    _fight(game, senses, grid)
    came = _roll_counters(game)
    for car in game.all(Car):
        if car.running and (pile := lay_noise_at(game, car, "engine", numbers.car.engine_noise)):
            pile.follows = car.id
        if car.alarm:
            lay_noise_at(game, car, "alarm", numbers.crash.alarm_noise)
    game.say(f"{counted(len(game.all(Zombie)), 'zombie')} on the board, {came} new.")
    game.result(spawned=came)
