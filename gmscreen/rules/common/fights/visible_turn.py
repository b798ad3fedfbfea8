"""Whose turn it is, as far as the players can tell."""

from gmscreen.rules.common.people.party import in_sight
from gmscreen.rules.kernel import Game, Person

from .turns import Fight, fighters


def seems_to_act(game: Game) -> Person | None:
    """While someone hidden acts, it is whoever acted before or, at the top of a round, whoever acts next."""
    order = fighters(game)
    turn = game.one(Fight).turn
    place = next((at for at, who in enumerate(order) if who.id == turn), 0)
    if order and not order[place].hidden:
        return order[place]
    nearest = in_sight([*reversed(order[:place]), *order[place:]])
    for who in nearest:
        if who.status == "ok":
            return who
    return nearest[0] if nearest else None
