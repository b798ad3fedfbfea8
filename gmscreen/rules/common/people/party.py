"""Who is in play, and where."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from gmscreen.rules.kernel import Game, Id, Named, OneOf, Person, Refusal, writable
from gmscreen.rules.kernel.records.person import MOST_PEOPLE

from .letters import give_letter

P = TypeVar("P", bound=Person)


class Team(Named):
    """Some of the party, away from the base."""

    noun = "team"
    someone = True


def own_time(game: Game, who: Person) -> int:
    """Now, or the moment at which their timers stopped."""
    return game.now if who.absent_since is None else who.absent_since


def party(game: Game) -> list[Person]:
    """The survivors in play: not dead, retired or set aside."""
    return party_of(game, Person)


def party_of(game: Game, sheet: type[P]) -> list[P]:
    """The party, typed as a core's own sheets."""
    return [who for who in game.all(sheet) if not who.foe and not who.paused]


def foes(game: Game) -> list[Person]:
    return [who for who in game.all(Person) if who.foe and not who.paused]


def in_sight(people: Iterable[P]) -> list[P]:
    """Those whom a public sentence may list. One hidden name would make all of it secret, and so be noticed."""
    return [who for who in people if not who.hidden]


def together(game: Game, team: Id | None) -> list[Person]:
    """The survivors of a team or, with None, those at the base."""
    return [who for who in party(game) if who.team == team]


class Others(OneOf):
    """The screen leaves out whoever the command names already."""


IN_PARTY = OneOf(lambda game: [who.name for who in party(game)])
FOES_FIRST = Others(lambda game: [who.name for who in foes(game) + party(game)])
Survivor = Annotated[Person, IN_PARTY]


def enlist(game: Game, who: P) -> P:
    """Add a survivor or a foe, with a letter."""
    if len(game.all(Person)) >= MOST_PEOPLE:
        raise Refusal(f"A campaign has at most {MOST_PEOPLE:,} survivors and foes: remove some first.")
    give_letter(game, who)
    return game.add(who)


def require_present(game: Game, who: Person) -> None:
    game.require(not who.paused, f"{who} is {who.status}", "table.roster")


def require_able(game: Game, who: Person, rule: str = "") -> None:
    """Refuse an act by someone who is gone, set aside or down."""
    require_present(game, who)
    game.require(not who.down, f"{who} is down, and cannot act", rule)


def require_attack(game: Game, who: Person, target: Person) -> None:
    if who is target:
        raise Refusal(f"{who} needs someone else to attack.")
    require_able(game, who)
    require_present(game, target)


@writable(Person)
def set_count(game: Game, who: Person, value: int) -> None:
    if not who.foe:
        raise Refusal(f"Only foes come in groups, and {who.name} is a survivor: `add` each one.")
    if not 1 <= value <= MOST_PEOPLE:
        raise Refusal(f"A group has from 1 to {MOST_PEOPLE:,} foes.")
    who.count = value
