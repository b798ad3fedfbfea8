"""Opening the board, its phases and turns, and closing it."""

from typing import Annotated

from gmscreen.rules.common.fights.turns import fighting
from gmscreen.rules.common.people.harm import infect
from gmscreen.rules.common.stock.items import put, shown
from gmscreen.rules.kernel import Amount, Between, Event, Game, Label, OneOf, Refusal, command, counted, fold, listed
from gmscreen.rules.skirmish.board.basics import (
    add_zombies,
    board_command,
    carried,
    is_down,
    is_open,
    person_of,
    pieces,
    require_room,
    secret_while_board_hidden,
    sides,
    the_board,
)
from gmscreen.rules.skirmish.board.extras import goes_with_figure
from gmscreen.rules.skirmish.board.geometry import Extent
from gmscreen.rules.skirmish.board.pieces import PARTY, Board, Figure, Phase, Zombie
from gmscreen.rules.skirmish.zombies.turn import zombies_act, zombies_have_a_turn_to_play

from .numbers import LONGEST_SIDE, rules

PHASES: tuple[Phase, ...] = ("move", "shoot", "menace")
Players = Annotated[int, Between(1, 100)]


def next_phase(board: Board) -> Phase:
    return PHASES[(PHASES.index(board.phase) + 1) % len(PHASES)]


@command("skirmish start", "skirmish start players=2 loot=5 size=48x36", rule="skirmish.board")
@secret_while_board_hidden
def skirmish_start(
    game: Game,
    *,
    size: Extent | None = None,
    players: Annotated[Players, Label("Players, for zombies")] | None = None,
    loot: Annotated[Amount, Label("Loot counters")] | None = None,
    ap: Amount | None = None,
) -> None:
    """Open a board. With a number of players, roll the zombies that they start with.

    With `secret`, the players see nothing of it until `set board.hidden=false`.
    """
    if is_open(game):
        game.require(False, "A board is open: end that skirmish first")
        skirmish_end(game)
    board = game.one(Board)
    usual = rules(game).board
    board.width, board.height = size or (usual.width, usual.height)
    if max(board.width, board.height) > LONGEST_SIDE:
        raise Refusal(f"A board is at most {LONGEST_SIDE} inches each way.")
    board.hidden = game.secret
    game.secret = False  # The board is what is hidden, and not each piece on it.
    board.turn = 1
    board.loot = usual.loot if loot is None else loot
    board.action_points = usual.action_points if ap is None else ap
    game.tell("A skirmish begins. Turn 1: move.", working=f"a board of {board.width} by {board.height} inches")
    game.say(f"{board.action_points} AP a figure, and {counted(board.loot, 'loot counter')}.")
    if players:
        skirmish_setup(game, players)


@command("skirmish setup 2", rule="skirmish.setup")
@secret_while_board_hidden
def skirmish_setup(game: Game, players: Players) -> None:
    """Roll each player's starting zombies. They wait to be placed."""
    the_board(game)
    dice = rules(game).zombies.per_player
    rolls = [game.roll_dice(dice, f"the zombies of player {player}") for player in range(1, players + 1)]
    counts = [max(0, rolled.total) for rolled in rolls]
    require_room(game, Zombie, sum(counts))
    zombies = add_zombies(game, [None] * sum(counts))
    game.tell(
        f"Take turns to place {counted(len(zombies), 'zombie')}, outside the deployment zones.",
        "skirmish.setup",
        working=f"{dice} for each player comes to {listed(counts)}",
    )
    game.result(zombies=len(zombies))


def _next_turn(game: Game, board: Board) -> None:
    board.turn += 1
    for figure in game.all(Figure):
        figure.ap = figure.max_ap
        figure.ran = False
        figure.snapped = False
        if figure.counter == "flipped":
            figure.counter = "none"


def _offer_the_zombies_turn(game: Game, board: Board) -> None:
    if not zombies_have_a_turn_to_play(game):
        return
    choices = {"zombies": "play their turn first", "skip": "pass over it"}
    if game.ask(f"The zombies have not had turn {board.turn}.", choices) == "zombies":
        shamble(game)
        game.rule = "skirmish.board"


def _begin(game: Game, board: Board, phase: Phase, side: str = "") -> None:
    """A phase that has passed is next turn's."""
    refilled = PHASES.index(phase) < PHASES.index(board.phase)
    if refilled:
        _offer_the_zombies_turn(game, board)
        _next_turn(game, board)
    board.phase = phase
    board.moving = side
    if side:
        seen = any(fold(each.side) == fold(side) and not each.hidden for each in game.all(Figure))
        game.say(f"Turn {board.turn}: {phase}, {side}.", public=seen)
    else:
        game.tell(f"Turn {board.turn}: {phase}.")
    if refilled:
        game.tell("Action points refill.")


@board_command("phase", "phase shoot", "phase move side=Raiders")
def phase(game: Game, name: Phase | None = None, *, side: Annotated[str, OneOf(sides)] | None = None) -> None:
    """Go to a phase, or on to the next step: shoot, menace, the zombies' turn, then a new turn's move."""
    board = the_board(game)
    if side and name not in (None, "move"):
        raise Refusal("Only the move phase belongs to a side: name no side for this one.")
    if name or side:
        _begin(game, board, name or "move", side or "")
    elif board.phase == "menace" and board.shambled != board.turn:
        shamble(game)
    else:
        _begin(game, board, next_phase(board))


@command("next", key="space", rule="skirmish.board", when=lambda game: is_open(game) and not fighting(game))
def next_(game: Game) -> None:
    """Go on to the skirmish's next step."""
    phase(game)


@board_command("shamble", "shamble dice=4,3,6", rule="skirmish.noise")
def shamble(game: Game) -> None:
    """The zombies' turn, in the menace phase: they move and fight, then every noise counter is rolled.

    If they have had this turn, a new one begins.
    """
    board = the_board(game)
    if board.shambled == board.turn:
        _begin(game, board, "move")
    if board.phase != "menace":
        _begin(game, board, "menace")
    game.rule = "skirmish.noise"
    zombies_act(game)


def _bring_loot_home(game: Game, figure: Figure) -> None:
    """The party's loot goes to the stock or, if its carrier is away with a team, to their pack."""
    who = person_of(game, figure)
    ours = fold(figure.side) == fold(PARTY)
    if who and not who.npc:
        ours = who.in_party
    if not ours:
        return
    holder = who if who and who.in_party and who.team and not who.paused else None
    place = f"the pack of {holder}" if holder else "the stock"
    for loot in carried(game, figure):
        put(game, loot.item, loot.amount, holder)
        event = Event("found", figure.person or figure.id, amount=loot.amount, note=loot.item)
        headline = f"{figure} brings {shown({loot.item: loot.amount})} to {place}."
        game.say(headline, "skirmish.search", tone="good", event=event)


def _settle_injury(game: Game, figure: Figure) -> None:
    who = person_of(game, figure)
    if figure.injury == "infected" and who and who.human and not who.paused and not goes_with_figure(game, figure):
        infect(game, who)
    elif figure.injury == "infected":
        game.say(f"{figure} is infected, with no countdown to keep.", "skirmish.downed", tone="bad")
    elif is_down(game, figure) and not (who and who.gone):
        game.say(f"{figure} was downed: roll on your injury table.", "skirmish.downed", tone="warn")


@command("skirmish end", rule="skirmish.board")
@secret_while_board_hidden
def skirmish_end(game: Game) -> None:
    """Close the board. The party keeps the loot that it carries, and whoever a zombie downed is infected."""
    board = the_board(game)
    game.tell(f"The skirmish ends in turn {board.turn}.")
    for figure in game.all(Figure):
        _bring_loot_home(game, figure)
        _settle_injury(game, figure)
    for piece in pieces(game):
        game.remove(piece)
    board.become(Board(id=board.id))
