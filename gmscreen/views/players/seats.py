"""Who has a seat, and how a seat is named outside the campaign."""

from gmscreen.rules.kernel import Game, Id, Person, fold
from gmscreen.rules.kernel.matching import match

from .knowledge import as_players_know


def seats(game: Game) -> dict[Id, str]:
    """Each survivor whom the players know of, by the name that they know. Those who are gone come last."""
    with as_players_know(game):
        known = [who for who in game.all(Person) if who.in_party and not who.hidden]
        return {who.id: who.name for who in sorted(known, key=lambda who: who.gone is not None)}


def lasting_name(game: Game, seat: Id) -> str:
    """Such as `Mara#3`. Only the number counts, so it means the same survivor after any rename."""
    return f"{seats(game).get(seat, '')}#{seat.partition(':')[2]}"


def seat_called(game: Game, word: str) -> Id:
    """By a name, its start, or a lasting name. A refusal names nobody who is hidden."""
    known = seats(game)
    _, mark, number = word.rpartition("#")
    if mark and number.isdecimal() and fold(word) not in map(fold, known.values()):
        return Id(f"{Person.noun}:{number}")
    return match(word, known, "survivor called", known.__getitem__)
