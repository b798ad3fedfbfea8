"""Who has a seat."""

from gmscreen.rules.kernel import Game, Id, Person
from gmscreen.rules.kernel.matching import match

from .knowledge import as_players_know


def seats(game: Game) -> dict[Id, str]:
    """Each survivor whom the players know of, by the name that they know. Those who are gone come last."""
    with as_players_know(game):
        known = [who for who in game.all(Person) if who.in_party and not who.hidden]
        return {who.id: who.name for who in sorted(known, key=lambda who: who.gone is not None)}


def seat_called(game: Game, word: str) -> Id:
    """By a name or its start. A refusal names nobody who is hidden."""
    known = seats(game)
    return match(word, known, "survivor called", known.__getitem__)
