"""Whom someone would attack."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from gmscreen.rules.common.people.party import FOES_FIRST, foes, party, people_at
from gmscreen.rules.kernel import Game, OneOf, Person, Refusal

from .turns import Fight

P = TypeVar("P", bound=Person)


def nearest_first(game: Game, who: Person, people: Iterable[P]) -> list[P]:
    """The others in play: those in the fight, then those in the same place. The down and the hidden go last."""
    fighting = set(game.one(Fight).order)
    others = (each for each in people if each is not who and not each.paused)
    return sorted(others, key=lambda each: (each.id not in fighting, each.place != who.place, each.down, each.hidden))


def other_side(game: Game, who: Person) -> list[Person]:
    opponents = party(game) if who.foe else foes(game)
    return nearest_first(game, who, (each for each in opponents if each.place == who.place))


@dataclass(frozen=True)
class Targets(OneOf):
    """What a key offers depends on who attacks. A form or a typed command can name anyone."""

    choices: Callable[[Game], Iterable[str]] = field(default=FOES_FIRST.choices)
    opponents: Callable[..., Sequence[Person]] = field(default=other_side)

    def offered_to(self, game: Game, who: Person) -> list[str]:
        """Opponents first, and nobody if there is none, so that Enter never falls on a friend."""
        opponents = self.opponents(game, who)
        if not opponents:
            side = "survivor" if who.foe else "foe"
            raise Refusal(f"No {side} is left. To turn on a friend, type the command.")
        everyone = nearest_first(game, who, people_at(game, who.place))
        return list(dict.fromkeys(each.name for each in (*opponents, *everyone)))
