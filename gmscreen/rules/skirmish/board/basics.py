"""What every rule of the board needs: its pieces, their names, reach, action points and the scatter die."""

from collections.abc import Callable, Iterator
from functools import wraps
from itertools import count
from typing import Annotated, Any, TypeVar, cast

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.kernel import Game, OneOf, Person, Refusal, command, counted, fold
from gmscreen.rules.kernel.records.person import MOST_PEOPLE
from gmscreen.rules.kernel.registry.decorators import F
from gmscreen.rules.skirmish.numbers import rules

from .geometry import COMPASS, INCH, Point, Rectangle, inches
from .pieces import KINDS, PARTY, Area, Board, Body, Building, Car, Figure, Loot, Piece, Pile, Zombie

P = TypeVar("P", bound=Piece)


def is_open(game: Game) -> bool:
    return game.one(Board).turn > 0


def secret_while_board_hidden(rule: F) -> F:
    """Keep all that a rule says from the players, if the board is hidden."""

    @wraps(rule)
    def quietly(game: Game, *arguments: Any, **options: Any) -> None:
        said = len(game.parts)
        was_hidden = game.one(Board).hidden
        rule(game, *arguments, **options)
        if was_hidden or game.one(Board).hidden:
            game.parts[said:] = [part._replace(public=False) for part in game.parts[said:]]

    return cast("F", quietly)


def board_command(*examples: str, rule: str = "skirmish.board", **more: Any) -> Callable[[F], F]:
    """A command whose verb means the board's only while one is open."""
    return lambda function: command(*examples, rule=rule, when=is_open, **more)(secret_while_board_hidden(function))


def the_board(game: Game) -> Board:
    if not is_open(game):
        raise Refusal("No board is open: begin with `skirmish start`.")
    return game.one(Board)


def pieces(game: Game) -> list[Piece]:
    return [piece for kind in KINDS for piece in game.all(kind)]


def mapped(game: Game) -> bool:
    """Whether the GM enters positions."""
    return any(piece.spot for kind in KINDS for piece in game.all(kind))


def is_down(game: Game, figure: Figure) -> bool:
    who = person_of(game, figure)
    return who is not None and (who.down or who.gone is not None)


def standing(game: Game) -> list[Figure]:
    return [figure for figure in game.all(Figure) if not is_down(game, figure)]


def sides(game: Game) -> list[str]:
    """The party first, then each side as it came."""
    named = {fold(figure.side): figure.side for figure in game.all(Figure)}
    return sorted(named.values(), key=lambda side: fold(side) != fold(PARTY))


Actor = Annotated[Figure, OneOf(lambda game: [figure.name for figure in standing(game)])]


def person_of(game: Game, body: Body) -> Person | None:
    return game.find(Person, body.person)


def bodies(game: Game) -> list[Body]:
    return [*game.all(Figure), *game.all(Zombie)]


def body_of(game: Game, who: Person) -> Body | None:
    return next((body for body in bodies(game) if body.person == who.id), None)


def aboard(game: Game, car: Car) -> list[Figure]:
    return [figure for figure in game.all(Figure) if figure.car == car.id]


def carried(game: Game, figure: Figure) -> list[Loot]:
    return [loot for loot in game.all(Loot) if loot.carrier == figure.id]


def counters(game: Game) -> int:
    return sum(pile.count for pile in game.all(Pile))


def walls(game: Game) -> list[tuple[Building, Rectangle]]:
    return [(building, box) for building in game.all(Building) if (box := building.box())]


def free_names(game: Game, stem: str, *, bare: bool = False) -> Iterator[str]:
    """`Z1`, `Z2` and so on, less those in use. With `bare`, the stem alone comes first."""
    taken = {fold(piece.name) for piece in pieces(game)}
    first = 101 if game.secret else 1  # A gap in the numbers would give a hidden piece away.
    for serial in count(first):
        name = stem.strip() if bare and serial == first else f"{stem}{serial}"
        if fold(name) not in taken:
            yield name


def room_for(game: Game, kind: type[Piece]) -> int:
    return max(0, MOST_PEOPLE - len(game.all(kind)))


def require_room(game: Game, kind: type[Piece], wanted: int = 1) -> None:
    if wanted > room_for(game, kind):
        raise Refusal(f"A board has at most {MOST_PEOPLE:,} {kind.noun}s: remove some first.")


def add_zombies(game: Game, spots: list[Point | None]) -> list[Zombie]:
    """As many of them as the board has room for."""
    over = len(spots) - room_for(game, Zombie)
    if over > 0:
        game.say(f"No room for {counted(over, 'more zombie')}: a board has at most {MOST_PEOPLE:,}.", tone="warn")
        spots = spots[:-over]
    names = free_names(game, "Z")
    return [game.add(Zombie(name=next(names), spot=spot)) for spot in spots]


def require_on_board(game: Game, spot: Point, piece: Piece | None = None) -> None:
    """Forced, a piece may stand off the edge."""
    board = the_board(game)
    box = piece.box() if isinstance(piece, Area) else None
    corners = [spot, Point(box.east, box.north)] if box else [spot]
    game.require(
        all(board.box().nearest(corner) == corner for corner in corners),
        f"That is off the board, which runs from 0,0 to {board.width},{board.height}",
        "skirmish.board",
    )


def set_down(game: Game, piece: Piece, spot: Point | None) -> None:
    """Move a piece. A car takes its passengers and its engine's noise along."""
    piece.spot = spot
    if isinstance(piece, Car):
        piles = [pile for pile in game.all(Pile) if pile.follows == piece.id]
        for each in [*aboard(game, piece), *piles]:
            each.spot = spot


def gap_to(game: Game, spot: Point | None, piece: Piece) -> int:
    """The distance to the nearest part of a piece. Without both positions, it is taken to be at hand."""
    if not spot or not piece.spot:
        return 0
    box = piece.box() if isinstance(piece, Area) else None
    nearest = box.nearest(spot) if box else piece.spot
    gap = spot.distance(nearest)
    if isinstance(piece, Car):
        gap -= rules(game).car.half_width * INCH
    return max(0, gap)


def in_reach(game: Game, who: Piece, piece: Piece) -> bool:
    return gap_to(game, who.spot, piece) <= rules(game).board.reach * INCH


def require_reach(game: Game, who: Piece, piece: Piece) -> None:
    gap = inches(gap_to(game, who.spot, piece))
    reach = inches(rules(game).board.reach * INCH)
    game.require(in_reach(game, who, piece), f"{who} is {gap} from {piece}, and must be within {reach}")


def require_standing(game: Game, who: Figure) -> None:
    game.require(not is_down(game, who), f"{who} is downed", "skirmish.downed")
    if person := person_of(game, who):
        require_present(game, person)


def require_on_foot(game: Game, who: Figure) -> None:
    if car := game.find(Car, who.car):
        raise Refusal(f"{who} is in {car}, and must get out first.")


def spend(game: Game, who: Figure, cost: int, doing: str) -> str:
    """Pay action points, which `force` waives. Returns the working, such as `2 AP, 4 left`."""
    board = the_board(game)
    require_standing(game, who)
    their_move = board.phase != "move" or fold(board.moving) in ("", fold(who.side))
    game.require(their_move, f"{board.moving} is moving, and {who} is of {who.side}", "skirmish.board")
    game.require(who.ap >= cost, f"{doing} takes {cost} AP, and {who} has {who.ap}")
    if game.force:
        cost = 0
    who.ap -= cost
    return f"{cost} AP, {who.ap} left"


def scatter_die(game: Game, purpose: str, of: Piece) -> str:
    """A d8: 1 is north, and so on clockwise."""
    face = game.roll(len(COMPASS), f"{purpose} (1 is north, then clockwise)", secret=of.hidden)
    return list(COMPASS)[face - 1]
