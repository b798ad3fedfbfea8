"""Putting pieces on the board. Every position is optional."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.common.world.people import person_called, raise_dead
from gmscreen.rules.kernel import (
    Amount,
    Between,
    Game,
    Label,
    Name,
    OneOf,
    Options,
    Person,
    Refusal,
    Removing,
    Several,
    counted,
    fold,
    listed,
    on,
)
from gmscreen.rules.kernel.records.person import MOST_PEOPLE
from gmscreen.rules.skirmish.zombies.noise import require_room_for_counters

from .basics import (
    P,
    aboard,
    add_zombies,
    board_command,
    bodies,
    body_of,
    carried,
    free_names,
    pieces,
    require_on_board,
    require_room,
    set_down,
    sides,
    the_board,
    walls,
)
from .extras import gather, new_extra, require_at_the_board
from .geometry import INCH, Extent, Point, Position, Rectangle
from .pieces import FOES, PARTY, Area, Body, Building, Car, Figure, Loot, Piece, Pile, Zombie, Zone


def _unplaced(game: Game) -> list[Person]:
    placed = {body.person for body in bodies(game)}
    return [who for who in game.all(Person) if who.id not in placed and not who.paused]


FigureName = Annotated[Name, OneOf(lambda game: [who.name for who in _unplaced(game)], others=True)]
Side = Annotated[Name, OneOf(lambda game: dict.fromkeys([PARTY, *sides(game), FOES], ""), others=True)]


def _zones(game: Game) -> list[tuple[Zone, Rectangle]]:
    """The zones that are closed to zombies, as they are until the zombies have had a turn."""
    if the_board(game).shambled:
        return []
    return [(zone, box) for zone in game.all(Zone) if (box := zone.box())]


def _require_legal(game: Game, piece: Piece) -> None:
    spot = piece.spot
    if not spot:
        return
    require_on_board(game, spot, piece)
    if isinstance(piece, Zombie):
        for zone, box in _zones(game):
            game.require(box.nearest(spot) != spot, f"No zombie starts in {zone}, a deployment zone", "skirmish.setup")


def _place(game: Game, piece: P, detail: str = "") -> P:
    the_board(game)
    require_room(game, type(piece))
    if piece.name.replace(".", "").isdigit():
        raise Refusal("A piece's name comes before its position, and is no number: give another.")
    for other in pieces(game):
        if fold(other.name) == fold(piece.name):
            raise Refusal(f"There is already a {other.noun} called {other} on the board: choose another name.")
    _require_legal(game, piece)
    game.add(piece)
    where = f" at {piece.spot}" if piece.spot else ""
    game.tell(f"Placed {piece}{detail}{where}.")
    return piece


def _stand_for(game: Game, body: Body, who: Person) -> None:
    require_at_the_board(game, who)
    body.person = who.id
    body.name = who.name
    body.hidden = who.hidden


@dataclass(frozen=True)
class FigureProfile(Options):
    """A figure's numbers, from the GM's own rulebook."""

    side: Side | None = None
    kind: Literal["human", "dog"] | None = None
    ap: Amount | None = None
    skill: Annotated[int, Label("Skill, added to hit")] = 0
    firepower: Annotated[int, Label("Firepower, added to damage")] = 0
    hardiness: Annotated[int, Label("Hardiness, off damage")] = 0
    close_combat: Annotated[int | None, Label("Close combat, added to d6")] = None
    courage: int | None = None
    wounds: Annotated[Several | None, Label("Wounds that down it")] = None
    range: Annotated[Several | None, Label("Range, in inches")] = None
    ammunition: Annotated[Amount | None, Label("Ammunition, in shots")] = None
    injuries: tuple[Name, ...] = ()


@board_command("place figure Mara 10,10", "place figure Rex kind=dog", "place figure Sniper 30,32 side=Raiders skill=4")
def place_figure(game: Game, name: FigureName, at: Position | None = None, *, profile: FigureProfile) -> None:
    """Add a figure. One with the name of a survivor, an NPC or a foe is that person, and any other is a new NPC."""
    board = the_board(game)
    who = person_called(game, name) or new_extra(game, name)
    require_present(game, who)
    points = board.action_points if profile.ap is None else profile.ap
    figure = Figure(
        name=name,
        spot=at,
        ap=points,
        max_ap=points,
        skill=profile.skill,
        firepower=profile.firepower,
        hardiness=profile.hardiness,
        close_combat=profile.close_combat,
        courage=profile.courage,
        max_wounds=profile.wounds,
        range=profile.range,
        ammunition=profile.ammunition,
        lasting_injuries=profile.injuries,
        dog=not who.human,
    )
    _stand_for(game, figure, who)
    if who.foe:
        figure.side = FOES
    if profile.side:
        figure.side = profile.side
    if profile.kind:
        figure.dog = profile.kind == "dog"
    _place(game, figure, f" ({figure.side})")
    gather(game)


@board_command("place dog Rex 10,12", rule="skirmish.dogs")
def place_dog(game: Game, name: FigureName, at: Position | None = None, *, profile: FigureProfile) -> None:
    """Add a figure that is a dog."""
    place_figure(game, name, at, profile=replace(profile, kind="dog"))


@board_command("place zombie Z1 2,2", "place zombie 2,2", "place zombie")
def place_zombie(game: Game, name: Name | None = None, at: Position | None = None) -> None:
    """Add a zombie. With a position and no name, one that is waiting to be placed goes first.

    One with the name of a foe is that foe, and one with the name of someone who has turned is them, risen.
    """
    waiting = next((zombie for zombie in game.all(Zombie) if not zombie.spot), None)
    if waiting and at and not name:
        shift(game, waiting, at)
        return
    zombie = Zombie(name=name or next(free_names(game, "Z")), spot=at)
    who = person_called(game, name) if name else None
    if who and who.gone == "turned" and not body_of(game, who):
        who = raise_dead(game, who, game.core.new_foe(game, who.name, "walker"))
    if who and who.foe and not who.gone:
        _stand_for(game, zombie, who)
    _place(game, zombie)
    if zombie.person:
        gather(game)


@board_command("place noise Crash 30,30 count=5", 'place noise "the porch"', rule="skirmish.noise")
def place_noise(game: Game, name: Name, at: Position | None = None, *, count: Several = 1) -> None:
    """Lay a named pile of noise counters, or add to one."""
    require_room_for_counters(game, count)
    known = next((pile for pile in game.all(Pile) if fold(pile.name) == fold(name) and at in (None, pile.spot)), None)
    if known:
        known.count += count
        game.tell(f"{known} has {counted(known.count, 'noise counter')}.")
    else:
        _place(game, Pile(name=name, spot=at, count=count), f" ({counted(count, 'noise counter')})")


def _area(game: Game, kind: type[Area], name: str, at: Point | None, size: Extent | None) -> None:
    area = kind(name=name, spot=at)
    if size:
        area = kind(name=name, spot=at, width=size.width, depth=size.depth)
    _place(game, area, f" ({area.width}x{area.depth})" if at else "")


@board_command("place building House 8,8 size=4x4", "place building Barn")
def place_building(game: Game, name: Name, at: Position | None = None, *, size: Extent | None = None) -> None:
    """Add a building or other closed scenery, by its south-west corner."""
    _area(game, Building, name, at, size)


@board_command("place zone South 0,0 size=36x6", rule="skirmish.setup")
def place_zone(game: Game, name: Name, at: Position | None = None, *, size: Extent | None = None) -> None:
    """Mark a deployment zone, by its south-west corner. No zombie starts in one."""
    _area(game, Zone, name, at, size)


@board_command("place car Van 20,20", rule="skirmish.car-start")
def place_car(game: Game, name: Name, at: Position | None = None) -> None:
    """Add a car."""
    _place(game, Car(name=name, spot=at))


@board_command("place loot Crate 18,18 item=food amount=3", "place loot at=4,30", rule="skirmish.search")
def place_loot(
    game: Game, name: Name | None = None, at: Position | None = None, *, item: Name = "loot", amount: Several = 1
) -> None:
    """Put out one of the scenario's loot counters. The rest are left to be found."""
    board = the_board(game)
    game.require(board.loot, "All of the scenario's loot is out: raise the board's Loot left to add more")
    board.loot = max(0, board.loot - 1)
    _place(game, Loot(name=name or next(free_names(game, "Loot ")), spot=at, item=item, amount=amount))


@board_command("shift Z1 4,30")
def shift(game: Game, piece: Piece, at: Position) -> None:
    """Put a piece somewhere else, at no cost."""
    set_down(game, piece, at)
    _require_legal(game, piece)
    if isinstance(piece, Figure):
        piece.car = None
    elif isinstance(piece, Loot):
        piece.carrier = None
    game.tell(f"{piece} is at {at}.")


@board_command("scatter", "scatter 12", rule="skirmish.setup")
def scatter(game: Game, more: Annotated[int, Between(0, MOST_PEOPLE), Label("Zombies to add")] = 0) -> None:
    """Place at random the zombies that have no position, and any more, clear of deployment zones and buildings."""
    board = the_board(game)
    require_room(game, Zombie, more)
    add_zombies(game, [None] * more)
    waiting = [zombie for zombie in game.all(Zombie) if not zombie.spot]
    if not waiting:
        raise Refusal("No zombie is waiting to be placed. Say how many to add.")
    closed = [box for _, box in (*_zones(game), *walls(game))]
    grid = (Point(x * INCH, y * INCH) for x in range(board.width + 1) for y in range(board.height + 1))
    ground = [spot for spot in grid if all(box.nearest(spot) != spot for box in closed)]
    if not ground:
        raise Refusal("Deployment zones and buildings cover the whole board.")
    for zombie in waiting:
        zombie.spot = game.pick(ground, "where a zombie starts")
    placed = [f"{zombie} at {zombie.spot}" for zombie in waiting]
    game.tell(f"Placed {counted(len(placed), 'zombie')}.", working=listed(placed, most=30))


def drop_loot(game: Game, who: Figure) -> list[Loot]:
    dropped = carried(game, who)
    for loot in dropped:
        loot.carrier = None
        loot.spot = who.spot
    return dropped


@on(Removing)
def a_piece_leaves(game: Game, event: Removing) -> None:
    match event.thing:
        case Figure() as figure:
            drop_loot(game, figure)
        case Car() as car:
            for passenger in aboard(game, car):
                passenger.car = None
