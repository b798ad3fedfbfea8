"""On foot: walking, running, going prone, crawling and taking cover. Dogs too."""

from typing import Annotated, Literal

from gmscreen.rules.kernel import Amount, Game, Name, OneOf, Refusal, fold, listed, words
from gmscreen.rules.skirmish.board.basics import (
    Actor,
    board_command,
    require_on_board,
    require_on_foot,
    require_standing,
    spend,
    walls,
)
from gmscreen.rules.skirmish.board.geometry import INCH, Distance, Point, Position, divided_up, inches
from gmscreen.rules.skirmish.board.pieces import Building, Cover, Figure
from gmscreen.rules.skirmish.numbers import rules
from gmscreen.rules.skirmish.zombies.noise import lay_noise_at

Pace = Literal["walk", "run", "crawl", "drive"]
STALKER = "stalker"
HEAVY_LIFTER = "heavy-lifter"


def knows(who: Figure, skill: str) -> bool:
    return skill in map(fold, who.perks)


def cost_of(game: Game, length: int, pace: Pace) -> int:
    """The action points for a move. Part of one is a whole one."""
    numbers = rules(game)
    if pace == "crawl":
        return divided_up(length, INCH) * numbers.prone.crawl
    stride = {"walk": numbers.move.walk, "run": numbers.move.run, "drive": numbers.car.drive}[pace]
    return divided_up(length, stride * INCH)


def length_of(game: Game, start: Point | None, to: Point | None, given: int | None) -> int:
    """How far a move goes: by the map, or else by the GM's tape."""
    if start and to and given is None:
        require_on_board(game, to)
        length = start.distance(to)
    elif start:
        raise Refusal("This moves on the map: give only the position to move to, such as 12,14.")
    elif to or given is None:
        raise Refusal("This has no position: give only the distance in inches, or shift it onto the map.")
    else:
        length = given
    if not length:
        raise Refusal("That is no distance: move somewhere else.")
    return length


def in_the_way(game: Game, start: Point, to: Point) -> Building | None:
    """A figure goes into a building and out of it, but not through."""
    for building, box in walls(game):
        if box.meets(start, to) and not box.holds(start) and not box.holds(to):
            return building
    return None


def paces_of(who: Figure) -> tuple[Pace, ...]:
    """The ways that a figure can go, the usual one first."""
    if who.car:
        return ("drive",)
    if who.prone:
        return ("crawl",)
    return ("walk", "run")


@board_command("move Mara 12,14", "move Rex 20,14 pace=run", "move Mara inches=4")
def move(
    game: Game,
    who: Actor,
    to: Position | None = None,
    *,
    inches_: Distance | None = None,
    pace: Literal["walk", "run"] = "walk",
) -> None:
    """Walk or run in a straight line. A prone figure crawls."""
    require_on_foot(game, who)
    length = length_of(game, who.spot, to, inches_)
    game.require(not who.prone or pace == "walk", f"{who} is prone, and cannot run", "skirmish.prone")
    if who.spot and to and (wall := in_the_way(game, who.spot, to)):
        game.require(False, f"{wall} is in the way: go round it in two moves")
    actual_pace = paces_of(who)[0] if pace == "walk" else pace
    paid = spend(game, who, cost_of(game, length, actual_pace), f"A {actual_pace} of {inches(length)}")
    who.spot = to
    who.cover = "none"
    if actual_pace == "run":
        who.ran = True
    rule = ""
    if who.prone:
        rule = "skirmish.prone"
    elif who.dog:
        rule = "skirmish.dogs"
    where = f" to {to}" if to else ""
    game.tell(f"{who} {actual_pace}s {inches(length)}{where}.", rule, working=paid)
    _lay_noise_of_move(game, who, actual_pace)


def _lay_noise_of_move(game: Game, who: Figure, pace: Pace) -> None:
    """A run is noisy. A dog barks at any pace, unless it is a Stalker."""
    numbers = rules(game)
    noise = numbers.move.run_noise if pace == "run" else 0
    if not who.dog:
        lay_noise_at(game, who, "running", noise)
    elif not knows(who, STALKER):
        lay_noise_at(game, who, "barking", max(noise, numbers.dogs.noise))


@board_command("prone Ben", rule="skirmish.prone")
def prone(game: Game, who: Actor) -> None:
    """Go prone: harder to hit, and slow to move."""
    require_on_foot(game, who)
    if who.prone:
        raise Refusal(f"{who} is prone already.")
    paid = spend(game, who, rules(game).prone.drop, "Going prone")
    game.tell(f"{who} goes prone.", working=paid)
    who.prone = True


@board_command("stand Ben", rule="skirmish.prone")
def stand(game: Game, who: Actor) -> None:
    """Get up from prone."""
    if not who.prone:
        raise Refusal(f"{who} is not prone.")
    paid = spend(game, who, rules(game).prone.rise, "Getting up")
    game.tell(f"{who} gets up.", working=paid)
    who.prone = False
    if who.cover == "total":
        who.cover = "hard"


@board_command("cover Ben hard", "cover Ben total", rule="skirmish.cover")
def cover(game: Game, who: Actor, kind: Cover) -> None:
    """Say what cover a figure has until it moves. Total cover, for one who is prone, hides it from sight."""
    require_standing(game, who)
    game.require(kind != "total" or who.prone, f"Cover hides {who} completely only when prone", "skirmish.prone")
    who.cover = kind
    amount = "no" if kind == "none" else kind
    game.tell(f"{who} has {amount} cover.")


@board_command("teach Rex Stalker", "teach Rex Dodge table=athletic cost=2", rule="skirmish.dogs")
def teach(
    game: Game,
    who: Figure,
    skill: Annotated[Name, OneOf(lambda game: ["Stalker", "Heavy Lifter"], others=True)],
    *,
    table: Annotated[Name, OneOf(lambda game: rules(game).dogs.tables, others=True)] | None = None,
    cost: Amount = 0,
) -> None:
    """Give a figure a skill, for any cost in experience. A dog learns from the Athletic and CQC tables."""
    if knows(who, fold(skill)):
        raise Refusal(f"{who} has {skill} already.")
    if who.dog and fold(skill) not in (STALKER, HEAVY_LIFTER):
        tables = [fold(each) for each in rules(game).dogs.tables]
        table = table or game.ask(f"Which table is {skill} from?", [*tables, "another"])
        game.require(fold(table) in tables, f"A dog learns only from {listed(map(words, tables))}")
    game.require(who.experience >= cost, f"{skill} takes {cost} experience, and {who} has {who.experience}")
    if not game.force:
        who.experience -= cost
    who.perks += (skill,)
    game.tell(f"{who} learns {skill}.")
