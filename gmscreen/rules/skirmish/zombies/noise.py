"""Laying noise counters."""

from gmscreen.rules.common.loud import LoudEvents, make_noise
from gmscreen.rules.kernel import Event, Game, Id, Loud, Refusal, counted, fold, on, words
from gmscreen.rules.skirmish.board.basics import (
    counters,
    free_names,
    is_open,
    mapped,
    person_of,
    secret_while_board_hidden,
)
from gmscreen.rules.skirmish.board.geometry import Point
from gmscreen.rules.skirmish.board.pieces import Board, Figure, Piece, Pile
from gmscreen.rules.skirmish.numbers import MOST_COUNTERS, rules


def room_for_counters(game: Game) -> int:
    return max(0, MOST_COUNTERS - counters(game))


def require_room_for_counters(game: Game, count: int) -> None:
    if count > room_for_counters(game):
        raise Refusal(f"A board has at most {MOST_COUNTERS:,} noise counters, as each takes a die.")


def lay_noise(game: Game, name: str, spot: Point | None, count: int, *, hidden: bool = False) -> Pile | None:
    """Add counters to the pile of this name and place, or to a new one."""
    room = room_for_counters(game)
    if count > room:
        game.say(f"A board has at most {MOST_COUNTERS:,} noise counters: {count - room} left out.", tone="warn")
        count = room
    if not count:
        return None
    hidden = hidden or game.secret
    if pile := _pile_at(game, name, spot, hidden=hidden):
        pile.count += count
    else:
        name = next(free_names(game, f"{name} ", bare=True))
        pile = game.add(Pile(name=name, spot=spot, count=count, hidden=hidden))
    event = Event("noise", pile.id, "counters", count)
    game.tell(f"{counted(count, 'noise counter')}: {pile}.", "skirmish.noise", event=event)
    return pile


def _pile_at(game: Game, name: str, spot: Point | None, *, hidden: bool) -> Pile | None:
    """The pile there of this name, with or without a number after it."""
    for pile in game.all(Pile):
        if pile.spot == spot and pile.hidden == hidden and fold(pile.name.rstrip("0123456789")) == fold(name):
            return pile
    return None


def lay_noise_at(game: Game, source: Piece, what: str, count: int) -> Pile | None:
    """Counters where a piece is, named after it."""
    return lay_noise(game, f"{source.name[:50]} {what[:20]}", source.spot, count, hidden=source.hidden)


def _teams(game: Game) -> list[Id | None]:
    """Where the board is: with the survivors who have figures on it."""
    return [who.team for figure in game.all(Figure) if (who := person_of(game, figure)) and who.in_party]


def make_loud_event(game: Game, kind: str, by: Figure | None = None) -> None:
    """Make a noise of the board a loud event for the meter and the scene too."""
    if kind in game.rules(LoudEvents).loud:
        who = person_of(game, by) if by else None
        if who and not who.in_party:
            who = None
        teams = _teams(game)
        make_noise(game, kind, who, team=teams[0] if teams else None, laid=True)


@on(Loud, order=70)
@secret_while_board_hidden
def loud_events_drop_counters(game: Game, event: Loud) -> None:
    if not is_open(game) or event.laid or not event.amount:
        return
    loud = rules(game).loud
    count = loud.get(event.kind, loud.get("other", 0))
    what = words(event.kind)
    for figure in game.all(Figure):
        if event.by and figure.person == event.by.id:
            lay_noise_at(game, figure, what, count)
            return
    teams = _teams(game)
    if teams and event.team not in teams:
        return
    middle = game.one(Board).box().centre if mapped(game) else None
    pile = lay_noise(game, what[:70].capitalize(), middle, count)
    if pile and middle:
        hint = f"{pile} is in the middle of the board: shift it if it was elsewhere."
        game.say(hint, "skirmish.noise", event=Event("reminder"))
