"""The board's keys. On the map they act at the cursor, and in the list they ask."""

from collections.abc import Iterator
from typing import TypeVar

from gmscreen.rules.kernel import Game, fold, quoted
from gmscreen.rules.skirmish.board.basics import carried, gap_to, in_reach, is_down, person_of, sides, standing
from gmscreen.rules.skirmish.board.geometry import Point
from gmscreen.rules.skirmish.board.pieces import Board, Body, Building, Car, Figure, Loot, Piece, Target, Zombie
from gmscreen.rules.skirmish.turns import PHASES, next_phase
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing, managing
from gmscreen.views.rows import Action

from .caching import cached_until_change

P = TypeVar("P", bound=Piece)
NEWEST = {"piece": "newest"}
"""The option that selects the figure placed last."""
NOW, SOON, LATER = 0, 1, 2
"""A key's rank in the key bar: how soon it is likely to be wanted."""
_PLACED = (
    ("f", "figure", ("side", "skill")),
    ("z", "zombie", ()),
    ("n", "noise", ("count",)),
    ("b", "building", ("size",)),
    ("c", "car", ()),
    ("l", "loot", ()),
    ("d", "zone", ("size",)),
)


def placing_keys(game: Game, cursor: Point | None) -> Iterator[Action]:
    """What follows `a`."""
    at = f" at={cursor}" if cursor else ""
    done = {"placing": ""}
    for key, kind, asks in _PLACED:
        if not cursor and kind == "zone":
            continue
        if not cursor and kind == "building":
            asks = ()
        sets = done | NEWEST if kind == "figure" else done
        yield Action(key, kind, f"place {kind}{at}", asks=asks, sets=sets)
    waiting = any(not zombie.spot for zombie in game.all(Zombie))
    yield Action("s", "scatter", "scatter", asks=() if waiting else ("more",), sets=done)
    yield Action("a", "cancel", sets=done)
    yield Action("F", "figure…", f"place figure{at}", "form", sets=done | NEWEST)
    yield Action("L", "loot…", f"place loot{at}", "form", sets=done)
    yield Action("p", "players' zombies", "skirmish setup", sets=done)


def turn_keys(game: Game) -> Iterator[Action]:
    board = game.one(Board)
    if (following := next_phase(board)) == PHASES[0]:
        label = "next turn" if board.shambled == board.turn else "zombies"
    else:
        label = f"{following} phase"
    yield Action("space", label, "phase")
    yield Action("Z", "" if label == "zombies" else "zombies", "shamble")
    yield Action("a", "place", sets={"placing": "yes"})


def closing_keys(game: Game) -> Iterator[Action]:
    if len(sides(game)) > 1:
        yield Action("S", "a side's move", "phase move", asks=("side",))
    hidden = game.one(Board).hidden
    yield editing("board.hidden", hidden)[0]._replace(key="Y", label="show the board" if hidden else "hide the board")
    yield Action("W", "turn order", sets={"board": "aside"})
    yield Action("X", "end skirmish", "skirmish end")


def _at_hand(game: Game, who: Figure, key: str, label: str, verb: str, among: list[P]) -> tuple[int, Action]:
    """A key for what is within reach, which is listed early. With no map, or several at hand, it asks.

    With none at hand it takes the nearest, so that the refusal says how far off that is.
    """
    placed = [piece for piece in among if who.spot and piece.spot]
    near = [piece for piece in placed if in_reach(game, who, piece)]
    line = f"{verb} {quoted(who.name)}"
    if len(near) == 1:
        return NOW, Action(key, f"{label} {near[0].name[:12]}", f"{line} {quoted(near[0].name)}")
    if placed and not near and len(placed) == len(among):
        line += f" {quoted(min(placed, key=lambda piece: gap_to(game, who.spot, piece)).name)}"
    return SOON, Action(key, label, line)


@cached_until_change
def _standing_keys(game: Game, who: Figure) -> list[tuple[int, Action]]:
    """The keys that do not depend on the cursor, each with its rank in the key line."""
    name = quoted(who.name)
    car = game.find(Car, who.car)
    opponents = [*game.all(Zombie), *(other for other in standing(game) if fold(other.side) != fold(who.side))]
    keys = [_at_hand(game, who, "H", "melee", "melee", opponents)]
    if car:
        keys.append((NOW if car.wrecked else SOON, Action("i", "get out", f"exit {name}")))
        if not car.running and not car.wrecked:
            keys.append((NOW, Action("I", "start", f"start {name} {quoted(car.name)}")))
    else:
        if buildings := [each for each in game.all(Building) if not each.searched]:
            keys.append(_at_hand(game, who, "o", "search", "search", buildings))
        if cars := game.all(Car):
            keys.append(_at_hand(game, who, "i", "get in", "enter", cars))
        if loot := [each for each in game.all(Loot) if not each.carrier]:
            keys.append(_at_hand(game, who, "b", "pick up", "pickup", loot))
        verb = "stand" if who.prone else "prone"
        keys.append((LATER, Action("P", verb, f"{verb} {name}")))
    if carried(game, who):
        keys.append((LATER, Action("B", "put down loot", f"putdown {name}")))
    if not who.dog:
        keys.append((SOON, Action("l", "load", f"load {name}")))
    keys += [
        (LATER, Action("C", "cover", f"cover {name}")),
        (LATER, Action("D", "downed", f"down {name}", asks=("by",))),
        (LATER, Action("T", "teach", f"teach {name}")),
    ]
    return keys


def _figure_keys(game: Game, who: Figure, cursor: Point | None, aimed: Target | None) -> list[tuple[int, Action]]:
    name = quoted(who.name)
    if is_down(game, who):
        return [(NOW, Action("D", "first aid", f"revive {name}"))]
    to = f" {cursor}" if cursor and who.spot else ""
    asks: tuple[str, ...] = ()
    if not to:
        asks = ("to",) if who.spot else ("inches",)
    if car := game.find(Car, who.car):
        keys = [(NOW if car.running else LATER, Action("g", "drive", f"drive {name}{to}", asks=asks))]
        if not who.spot:
            keys.append((LATER, Action("G", "drive, hitting", f"drive {name}", asks=(*asks, "hits"))))
    else:
        keys = [(NOW, Action("g", "crawl" if who.prone else "walk", f"move {name}{to}", asks=asks))]
        if not who.prone:
            keys.append((SOON, Action("G", "run", f"move {name}{to} pace=run", asks=asks)))
    shot = f"shoot {name} {quoted(aimed.name) if aimed else ''}".rstrip()
    if not who.dog:
        keys.append((NOW, Action("f", f"fire at {aimed.name[:12]}" if aimed else "fire", shot)))
        keys.append((LATER, Action("F", "fire…", shot, "form")))
    return keys + _standing_keys(game, who)


@cached_until_change
def _managing(game: Game, piece: Piece) -> list[Action]:
    """Renaming and hiding go to the piece's person, if it has one. Removing only takes it off the board."""
    context = ViewContext(game, 0)
    who = person_of(game, piece) if isinstance(piece, Body) else None
    rename, _, hide = managing(context, who or piece)
    _, remove, _ = managing(context, piece)
    return [rename, remove, hide]


def piece_keys(
    game: Game, piece: Piece, cursor: Point | None = None, aimed: Target | None = None
) -> tuple[list[Action], list[Action]]:
    """The keys that are likely to be wanted now, and the rest."""
    name = quoted(piece.name)
    ranked = []
    match piece:
        case Figure():
            ranked = _figure_keys(game, piece, cursor, aimed)
        case Zombie():
            ranked = [(NOW, Action("D", "killed", f"down {name}"))]
        case Car():
            if not piece.wrecked:
                ranked.append((NOW, Action("K", "crash", f"crash {name}")))
            if piece.running:
                ranked += [
                    (NOW, Action("O", "out of control", f"swerve {name}")),
                    (NOW, Action("I", "park", f"park {name}")),
                ]
    if cursor:
        rank = LATER if isinstance(piece, Figure) and piece.spot else NOW
        ranked.append((rank, Action("E", "shift here", f"shift {name} {cursor}")))
    if isinstance(piece, Target):
        ranked.append(
            (LATER, Action("y", "overrule sight", f"sight {name} {quoted(aimed.name) if aimed else ''}".rstrip()))
        )
    ranked.sort(key=lambda each: each[0])
    likely = [key for rank, key in ranked if rank == NOW]
    rest = [key for rank, key in ranked if rank != NOW]
    return likely, rest + _managing(game, piece)
