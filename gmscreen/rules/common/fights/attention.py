"""A fight for each place. One has the table's attention, and the others wait as they stand."""

from collections.abc import Iterator
from contextlib import contextmanager

from gmscreen.rules.kernel import Game, Id, Moment, Person, Singleton, Thing


class FightState(Thing):
    order: tuple[Id, ...] = ()
    turn: Id | None = None
    turn_at: Moment = 0
    """When the present turn began."""
    round: int = 0
    surprise: tuple[Id, ...] = ()
    """Those who caught the others unaware."""
    acted: tuple[Id, ...] = ()
    """Those who have acted ahead of their place in this round, and are passed over."""
    hidden: bool = False
    """Whether the order is kept from the players."""
    quiet: bool = False
    """Whether blows make no noise: it was started so, or has been heard already."""


class Fight(FightState, Singleton):
    """The fight that has the table's attention."""

    noun = "fight"
    rooted = True


class OtherFight(FightState):
    noun = "other-fight"


def fighting(game: Game) -> bool:
    return game.one(Fight).round > 0


def fight_place(game: Game, fight: FightState | None = None) -> Id | None:
    """Where a fight is: by default, the one that has the table's attention."""
    order = (fight or game.one(Fight)).order
    first = game.find(Person, order[0]) if order else None
    return first.place if first else None


def all_fights(game: Game) -> list[FightState]:
    if fighting(game):
        return [game.one(Fight), *game.all(OtherFight)]
    return list(game.all(OtherFight))


def fight_at(game: Game, place: Id | None) -> FightState | None:
    return next((fight for fight in all_fights(game) if fight_place(game, fight) == place), None)


def fight_of(game: Game, who: Id) -> FightState | None:
    return next((fight for fight in all_fights(game) if who in fight.order), None)


def in_other_fights(game: Game) -> set[Id]:
    return {id for fight in game.all(OtherFight) for id in fight.order}


def bring_forward(game: Game, wanted: FightState | None) -> None:
    """Give a fight the table's attention. With None, no fight has it."""
    front = game.one(Fight)
    if wanted is front:
        return
    if fighting(game):
        game.add(OtherFight(**dict(front)))
        front.become(Fight(id=front.id))
    if wanted:
        front.become(wanted.model_copy(update={"id": front.id}))
        game.remove(wanted)


def attend(game: Game, place: Id | None) -> None:
    """Turn to a place. Afterwards `game.one(Fight)` is the fight there, and `fighting` is false if it has none."""
    bring_forward(game, fight_at(game, place))


@contextmanager
def attending(game: Game, fight: FightState) -> Iterator[None]:
    """Turn to a fight for a moment, and then back."""
    before = game.one(Fight).order
    bring_forward(game, fight)
    yield
    if game.one(Fight).order != before and (back := next(filter(None, (fight_of(game, id) for id in before)), None)):
        bring_forward(game, back)


def attend_to(game: Game, people: list[Person]) -> None:
    """Before a command: turn to the fight of the first of these people who is in one."""
    if game.all(OtherFight):
        for who in people:
            if fight := fight_of(game, who.id):
                bring_forward(game, fight)
                return


def attend_to_any(game: Game) -> None:
    """After a command: while there is a fight anywhere, one has the table's attention."""
    if not fighting(game) and (others := game.all(OtherFight)):
        bring_forward(game, others[-1])
