"""A piece in one line, and its values in full."""

from collections.abc import Iterator

from gmscreen.commands.parsing.names import handle
from gmscreen.rules.kernel import Game, counted, listed
from gmscreen.rules.skirmish.board.basics import aboard, carried
from gmscreen.rules.skirmish.board.pieces import Area, Board, Building, Car, Figure, Loot, Piece, Pile, Zombie
from gmscreen.rules.skirmish.zombies.targets import ZombieSenses
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import fact, field
from gmscreen.views.lines import Line, cell, joined, line, pips, width_of
from gmscreen.views.rows import Action, Row

from .drawing import sign
from .kept import kept

LONGEST_SHOWN = 16
_FIELDS: dict[type[Piece], tuple[str, ...]] = {
    Figure: ("ap", "max-ap", "side", "skill", "firepower", "hardiness", "perks", "experience", "dog", "counter"),
    Car: ("running", "wrecked", "alarm"),
    Building: ("searched", "width", "depth"),
    Pile: ("count",),
    Loot: ("item", "amount"),
    Zombie: (),
}
senses = kept(ZombieSenses)


@kept
def called(game: Game, piece: Piece) -> str:
    return handle(game, piece)


def figure_states(game: Game, figure: Figure, *, public: bool = False) -> list[str]:
    car = game.find(Car, figure.car)
    loot = sum(not (public and each.hidden) for each in carried(game, figure))
    states = {
        "downed": figure.downed,
        "infected": figure.injury == "infected" and not public,
        "dog": figure.dog,
        "prone": figure.prone,
        "ran": figure.ran,
        f"{figure.cover} cover": figure.cover != "none",
        figure.counter: figure.counter != "none",
        f"in {car.name if car else ''}": car and not (public and car.hidden),
        f"{loot} loot": loot,
    }
    return [state for state, holds in states.items() if holds]


def _states(game: Game, piece: Piece) -> list[str]:
    match piece:
        case Figure():
            return figure_states(game, piece)
        case Zombie():
            return [piece.did or ("zombie" if piece.spot else "no position")]
        case Car():
            engine = "wrecked" if piece.wrecked else "running" if piece.running else "parked"
            keys = "" if piece.keys is None else "keys" if piece.keys else "no keys"
            return [engine, keys, "alarm" * piece.alarm, listed(who.name for who in aboard(game, piece))]
        case Building():
            return ["searched" if piece.searched else "unsearched"]
        case Pile():
            return [counted(piece.count, "counter")]
        case Loot():
            carrier = game.find(Figure, piece.carrier)
            return [f"{piece.amount} {piece.item}", f"with {carrier.name}" if carrier else ""]
    return ["deployment zone"]


@kept
def _names_width(game: Game, kind: type[Piece]) -> int:
    """Hidden pieces do not count, or the players could tell them by the gap."""
    return max((width_of(line(each.name)) for each in game.all(kind) if not each.hidden), default=0)


def summary(game: Game, piece: Piece, states: list[str] | None = None) -> Line:
    """Its sign, its name and how it stands."""
    if states is None:
        states = [*_states(game, piece), "hidden" * piece.hidden]
    name = cell(piece.name, min(LONGEST_SHOWN, max(_names_width(game, type(piece)), width_of(line(piece.name)))))
    points = (
        line(pips(piece.ap, max(piece.ap, piece.max_ap)), f" {piece.ap} AP")
        if isinstance(piece, Figure) and not piece.downed
        else ()
    )
    return joined([line(sign(game, piece), " ", name), points, line((", ".join(filter(None, states)), "dim"))], " ")


def aim_of(game: Game, zombie: Zombie) -> str:
    lure = senses(game).target_of(zombie)
    return f"{lure.piece.name}, {lure.why}" if lure.piece else "nothing: it wanders"


def values(context: ViewContext, piece: Piece) -> Iterator[Row]:
    """Each value, to edit where it stands."""
    name = called(context.game, piece)
    spot = str(piece.spot or "")
    yield from fact(context, "Position", spot, [Action("enter", "shift", f"shift {name} ", "edit", value=spot)])
    if isinstance(piece, Zombie):
        yield from fact(context, "Goes for", aim_of(context.game, piece))
    for each in _FIELDS.get(type(piece), ("width", "depth") if isinstance(piece, Area) else ()):
        label = each.replace("-", " ").capitalize().replace("Ap", "AP").replace(" ap", " AP")
        yield from field(context, label, f"{name}.{each}", getattr(piece, each.replace("-", "_")))


def board_values(context: ViewContext) -> Iterator[Row]:
    board = context.game.one(Board)
    yield from field(context, "Turn", "board.turn", board.turn)
    yield from field(context, "Loot left", "board.loot", board.loot)
    yield from field(context, "Width", "board.width", board.width)
    yield from field(context, "Height", "board.height", board.height)
