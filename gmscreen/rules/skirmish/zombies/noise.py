"""Laying noise counters."""

from gmscreen.rules.common.loud import LoudEvents, make_noise
from gmscreen.rules.kernel import Game, Id, Loud, Refusal, counted, fold, on, words
from gmscreen.rules.skirmish.board.basics import counters, free_names, is_open, mapped, survivor_of, veiled
from gmscreen.rules.skirmish.board.geometry import Point
from gmscreen.rules.skirmish.board.pieces import Board, Figure, Piece, Pile
from gmscreen.rules.skirmish.numbers import MOST_COUNTERS, rules


def room_for_counters(game: Game) -> int:
    return max(0, MOST_COUNTERS - counters(game))


def require_room_for_counters(game: Game, count: int) -> None:
    if count > room_for_counters(game):
        raise Refusal(f"A board has at most {MOST_COUNTERS:,} noise counters, as each takes a die.")


def lay(game: Game, name: str, spot: Point | None, count: int, *, hidden: bool = False) -> Pile | None:
    """Add counters to the pile of this name and place, or to a new one."""
    if count > (room := room_for_counters(game)):
        game.say(f"A board has at most {MOST_COUNTERS:,} noise counters: {count - room} left out.", tone="warn")
    if not (count := min(count, room)):
        return None
    hidden = hidden or game.secret
    alike = (pile for pile in game.all(Pile) if (pile.spot, pile.hidden) == (spot, hidden))
    if pile := next((pile for pile in alike if fold(pile.name.rstrip("0123456789")) == fold(name)), None):
        pile.count += count
    else:
        name = next(free_names(game, f"{name} ", bare=True))
        pile = game.add(Pile(name=name, spot=spot, count=count, hidden=hidden))
    game.tell(f"{counted(count, 'noise counter')}: {pile}.", "skirmish.noise")
    return pile


def sound(game: Game, source: Piece, what: str, count: int) -> Pile | None:
    """Counters where a piece is, named after it."""
    return lay(game, f"{source.name[:50]} {what[:20]}", source.spot, count, hidden=source.hidden)


def _teams(game: Game) -> list[Id | None]:
    """Where the board is: with the survivors who have figures on it."""
    return [who.team for figure in game.all(Figure) if (who := survivor_of(game, figure)) and not who.foe]


def ring_out(game: Game, kind: str, by: Figure | None = None) -> None:
    """Make a noise of the board a loud event for the meter and the scene too."""
    if kind in game.rules(LoudEvents).loud:
        who = survivor_of(game, by) if by else None
        who = None if who and who.foe else who
        make_noise(game, kind, who, team=next(iter(_teams(game)), None), laid=True)


@on(Loud, order=70)
@veiled
def loud_events_drop_counters(game: Game, event: Loud) -> None:
    if not is_open(game) or event.laid or not event.amount:
        return
    loud = rules(game).loud
    count, what = loud.get(event.kind, loud.get("other", 0)), words(event.kind)
    maker = next((figure for figure in game.all(Figure) if event.by and figure.survivor == event.by.id), None)
    if maker:
        sound(game, maker, what, count)
    elif not (teams := _teams(game)) or event.team in teams:
        middle = game.one(Board).box().centre if mapped(game) else None
        if (pile := lay(game, what[:70].capitalize(), middle, count)) and middle:
            game.say(f"{pile} is in the middle of the board: `shift` it if it was elsewhere.", "skirmish.noise")
