"""The board's keys. On the map they act at the cursor, and in the list they ask."""

from collections.abc import Iterator
from typing import TypeVar

from gmscreen.rules.kernel import Game, quoted
from gmscreen.rules.skirmish.board.basics import carried, gap_to, in_reach, sides
from gmscreen.rules.skirmish.board.geometry import Point
from gmscreen.rules.skirmish.board.pieces import Board, Building, Car, Figure, Loot, Piece, Target, Zombie
from gmscreen.rules.skirmish.turns import PHASES, next_phase
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing, managing
from gmscreen.views.rows import Action

from .kept import kept

P = TypeVar("P", bound=Piece)
NEWEST = {"piece": "newest"}
"""The option that selects the figure placed last."""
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
    at, done = f" at={cursor}" if cursor else "", {"placing": ""}
    for key, kind, asks in _PLACED:
        if cursor or kind != "zone":
            sets = done | NEWEST if kind == "figure" else done
            yield Action(key, kind, f"place {kind}{at}", asks=asks if cursor or kind != "building" else (), sets=sets)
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
    yield Action("Z", "zombies" * (label != "zombies"), "shamble")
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
        return 0, Action(key, f"{label} {near[0].name[:12]}", f"{line} {quoted(near[0].name)}")
    if placed and not near and len(placed) == len(among):
        line += f" {quoted(min(placed, key=lambda piece: gap_to(game, who.spot, piece)).name)}"
    return 1, Action(key, label, line)


@kept
def _standing_keys(game: Game, who: Figure) -> list[tuple[int, Action]]:
    """The keys that do not depend on the cursor, each with its rank in the key line."""
    name, car = quoted(who.name), game.find(Car, who.car)
    keys = [_at_hand(game, who, "H", "melee", "melee", game.all(Zombie))]
    if car:
        keys.append((int(not car.wrecked), Action("i", "get out", f"exit {name}")))
        if not car.running and not car.wrecked:
            keys.append((0, Action("I", "start", f"start {name} {quoted(car.name)}")))
    else:
        if buildings := [each for each in game.all(Building) if not each.searched]:
            keys.append(_at_hand(game, who, "o", "search", "search", buildings))
        if cars := game.all(Car):
            keys.append(_at_hand(game, who, "i", "get in", "enter", cars))
        if loot := [each for each in game.all(Loot) if not each.carrier]:
            keys.append(_at_hand(game, who, "b", "pick up", "pickup", loot))
        keys.append((2, Action("P", "stand", f"stand {name}") if who.prone else Action("P", "prone", f"prone {name}")))
    keys += [(2, Action("B", "put down loot", f"putdown {name}"))] * bool(carried(game, who))
    keys += [(1, Action("l", "load", f"load {name}"))] * (not who.dog)
    keys += [
        (2, Action("C", "cover", f"cover {name}")),
        (2, Action("D", "downed", f"down {name}", asks=("by",))),
        (2, Action("T", "teach", f"teach {name}")),
    ]
    return keys


def _figure_keys(game: Game, who: Figure, cursor: Point | None, aimed: Target | None) -> list[tuple[int, Action]]:
    name = quoted(who.name)
    if who.downed:
        return [(0, Action("D", "first aid", f"revive {name}"))]
    to = f" {cursor}" if cursor and who.spot else ""
    asks = () if to else ("to",) if who.spot else ("inches",)
    if car := game.find(Car, who.car):
        keys = [(0 if car.running else 2, Action("g", "drive", f"drive {name}{to}", asks=asks))]
        keys += [(2, Action("G", "drive, hitting", f"drive {name}", asks=(*asks, "hits")))] * (not who.spot)
    else:
        keys = [(0, Action("g", "crawl" if who.prone else "walk", f"move {name}{to}", asks=asks))]
        keys += [(1, Action("G", "run", f"move {name}{to} pace=run", asks=asks))] * (not who.prone)
    shot = f"shoot {name} {quoted(aimed.name) if aimed else ''}".rstrip()
    if not who.dog:
        keys.append((0, Action("f", f"fire at {aimed.name[:12]}" if aimed else "fire", shot)))
        keys.append((2, Action("F", "fire…", shot, "form")))
    return keys + _standing_keys(game, who)


@kept
def _managing(game: Game, piece: Piece) -> list[Action]:
    return managing(ViewContext(game, 0), piece)


def piece_keys(
    game: Game, piece: Piece, cursor: Point | None = None, aimed: Target | None = None
) -> tuple[list[Action], list[Action]]:
    """The keys that are likely to be wanted now, and the rest."""
    name, ranked = quoted(piece.name), []
    match piece:
        case Figure():
            ranked = _figure_keys(game, piece, cursor, aimed)
        case Zombie():
            ranked = [(0, Action("D", "killed", f"down {name}"))]
        case Car():
            ranked = [(0, Action("K", "crash", f"crash {name}"))] * (not piece.wrecked)
            if piece.running:
                ranked += [
                    (0, Action("O", "out of control", f"swerve {name}")),
                    (0, Action("I", "park", f"park {name}")),
                ]
    if cursor:
        rank = 2 if isinstance(piece, Figure) and piece.spot else 0
        ranked.append((rank, Action("E", "shift here", f"shift {name} {cursor}")))
    if isinstance(piece, Target):
        ranked.append(
            (2, Action("y", "overrule sight", f"sight {name} {quoted(aimed.name) if aimed else ''}".rstrip()))
        )
    ranked.sort(key=lambda each: each[0])
    return [key for rank, key in ranked if not rank], [key for rank, key in ranked if rank] + _managing(game, piece)
