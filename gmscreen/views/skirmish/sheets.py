"""A piece in one line, and its values in full."""

from collections.abc import Iterator

from gmscreen.commands.parsing.names import handle
from gmscreen.rules.kernel import Game, counted, listed
from gmscreen.rules.skirmish.board.basics import aboard, carried, is_down, person_of
from gmscreen.rules.skirmish.board.pieces import Board, Body, Building, Car, Figure, Loot, Piece, Pile, Zombie, Zone
from gmscreen.rules.skirmish.zombies.targets import ZombieSenses
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.kit import editing, revealing
from gmscreen.views.lines import Line, Span, Style, bar, cell, joined, line, pips, secret_if, text_of, width_of
from gmscreen.views.rows import BLANK, Action, Keys, Row, paragraph

from .caching import cached_until_change
from .drawing import sign

LONGEST_SHOWN = 16
LABEL_WIDTH = 13
NOT_ENTERED: Span = ("-", "dim")
_SIZE = {"width": "Width", "depth": "Depth"}
_LABELS: dict[type[Piece], dict[str, str]] = {
    Figure: {
        "ap": "AP",
        "max_ap": "AP a turn",
        "skill": "Skill",
        "firepower": "Firepower",
        "range": "Range",
        "ammunition": "Ammunition",
        "close_combat": "Close combat",
        "hardiness": "Hardiness",
        "courage": "Courage",
        "max_wounds": "Wounds",
        "wounds_taken": "Wounds taken",
        "lasting_injuries": "Injuries",
        "perks": "Perks",
        "experience": "Experience",
        "side": "Side",
        "dog": "Dog",
        "counter": "Counter",
    },
    Car: {"running": "Running", "wrecked": "Wrecked", "alarm": "Alarm"},
    Building: {"searched": "Searched", **_SIZE},
    Zone: _SIZE,
    Pile: {"count": "Counters"},
    Loot: {"item": "Item", "amount": "Amount"},
    Zombie: {},
}
senses = cached_until_change(ZombieSenses)


@cached_until_change
def command_name(game: Game, piece: Piece) -> str:
    return handle(game, piece)


def figure_states(game: Game, figure: Figure, *, public: bool = False) -> list[Span]:
    """What holds of a figure now, the worst first."""
    states: list[Span] = []
    if is_down(game, figure):
        states.append(("downed", "bad"))
    if not public:
        if figure.injury == "infected":
            states.append(("infected", "bad"))
        if figure.wounds_taken:
            states.append((counted(figure.wounds_taken, "wound"), "bad"))
        if figure.ammunition == 0:
            states.append(("no ammunition", "warn"))
    if figure.counter != "none":
        states.append((figure.counter, "good" if figure.counter == "loaded" else "dim"))
    flags = {"prone": figure.prone, "ran": figure.ran, f"{figure.cover} cover": figure.cover != "none"}
    states += [(state, "") for state, holds in flags.items() if holds]
    car = game.find(Car, figure.car)
    if car and not (public and car.hidden):
        states.append((f"in {car.name}", ""))
    if loot := [each for each in carried(game, figure) if not (public and each.hidden)]:
        states.append((f"{len(loot)} loot", "good"))
    if figure.dog:
        states.append(("dog", "dim"))
    return states


def _car_states(game: Game, car: Car) -> Iterator[Span]:
    if car.wrecked:
        yield "wrecked", "bad"
    elif car.running:
        yield "running", "good"
    else:
        yield "parked", "dim"
    if car.keys is not None:
        yield "keys" if car.keys else "no keys", "dim"
    if car.alarm:
        yield "alarm", "warn"
    if passengers := aboard(game, car):
        yield listed(who.name for who in passengers), ""


def states_of(game: Game, piece: Piece) -> list[Span]:
    match piece:
        case Figure():
            return figure_states(game, piece)
        case Zombie() if piece.did:
            return [(piece.did, "dim")]
        case Zombie():
            return [(f"at {piece.spot}" if piece.spot else "no position", "dim")]
        case Car():
            return list(_car_states(game, piece))
        case Building():
            return [("searched", "dim") if piece.searched else ("unsearched", "")]
        case Pile():
            return [(counted(piece.count, "counter"), "warn")]
        case Loot() if carrier := game.find(Figure, piece.carrier):
            return [(f"{piece.amount} {piece.item}", ""), (f"with {carrier.name}", "dim")]
        case Loot():
            return [(f"{piece.amount} {piece.item}", "")]
    return [("deployment zone", "dim")]


@cached_until_change
def _names_width(game: Game, kind: type[Piece]) -> int:
    """Hidden pieces do not count, or the players could tell them by the gap."""
    return max((width_of(line(each.name)) for each in game.all(kind) if not each.hidden), default=0)


def summary(game: Game, piece: Piece, states: list[Span] | None = None, style: Style = "") -> Line:
    """Its sign, its name and how it stands."""
    if states is None:
        states = states_of(game, piece)
    width = max(_names_width(game, type(piece)), width_of(line(piece.name)))
    name = line(sign(game, piece), " ", cell(piece.name, min(LONGEST_SHOWN, width), style), secret_if(piece.hidden))
    points: Line = ()
    if isinstance(piece, Figure) and not is_down(game, piece):
        points = line(pips(piece.ap, max(piece.ap, piece.max_ap)), f" {piece.ap} AP")
    return joined([name, points, joined(map(line, states), ", ")], " ")


def aim_of(game: Game, zombie: Zombie) -> str:
    target = senses(game).target_of(zombie)
    return f"{target.piece.name}, {target.why}" if target.piece else "nothing: it wanders"


def _labelled(context: ViewContext, label: str, shown: str | Span | Line, key: str = "", keys: Keys = ()) -> list[Row]:
    spans = line(cell(label, LABEL_WIDTH, "dim"), shown)
    return list(paragraph(spans, context.width, indent=LABEL_WIDTH, key=key, actions=keys))


def _shown(value: object) -> Span:
    if value is None or value == ():
        return NOT_ENTERED
    if isinstance(value, bool):
        return "yes" if value else "no", ""
    if isinstance(value, tuple):
        return ", ".join(value), ""
    return str(value), "strong" if isinstance(value, int) else ""


def _editable(context: ViewContext, label: str, path: str, value: object) -> list[Row]:
    def keys() -> list[Action]:
        return [*editing(path, "" if value is None else value), revealing(context, path)]

    return _labelled(context, label, _shown(value), path, keys)


def _health(context: ViewContext, piece: Piece) -> Iterator[Row]:
    """That of the person whom a piece stands for."""
    who = person_of(context.game, piece) if isinstance(piece, Body) else None
    gauge = next(context.fill(slots.VITALS, who), None) if who else None
    if gauge:
        width = max(3, min(24, context.width - LABEL_WIDTH - len(gauge.text) - 1))
        filled = bar(gauge.value, gauge.most, width, gauge.style)
        yield Row(line(cell(gauge.label, LABEL_WIDTH, "dim"), filled, " ", gauge.text))


def sheet(context: ViewContext, piece: Piece) -> Iterator[Row]:
    """How it stands, and each of its values, to edit in place."""
    game = context.game
    if states := states_of(game, piece):
        yield from paragraph(joined(map(line, states), ", "), context.width)
        yield BLANK
    yield from _health(context, piece)
    name = command_name(game, piece)
    spot = str(piece.spot or "")
    shift = Action("enter", "shift", f"shift {name} ", "edit", value=spot)
    yield from _labelled(context, "Position", spot or NOT_ENTERED, "Position", [shift])
    if isinstance(piece, Zombie):
        yield from _labelled(context, "Goes for", aim_of(game, piece))
    for field, label in _LABELS[type(piece)].items():
        yield from _editable(context, label, f"{name}.{field.replace('_', '-')}", getattr(piece, field))


def sheet_card(piece: Piece | None) -> Card:
    """The selected piece. With none, the card is left out."""

    def rows(context: ViewContext) -> Iterator[Row]:
        if piece:
            yield from sheet(context, piece)

    title = f"{piece.name}{text_of(secret_if(piece.hidden))}" if piece else ""
    return Card("piece", title, rows, detail=True, grows=bool(piece))


def board_card() -> Card:
    return Card("board", "Board", _board_values, detail=True)


def _board_values(context: ViewContext) -> Iterator[Row]:
    board = context.game.one(Board)
    for field, label in {"turn": "Turn", "loot": "Loot left", "width": "Width", "height": "Height"}.items():
        yield from _editable(context, label, f"board.{field}", getattr(board, field))
