"""Turn order."""

from dataclasses import dataclass
from typing import Annotated

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import foes, party, require_present
from gmscreen.rules.kernel import (
    Event,
    Game,
    Gone,
    Id,
    Label,
    Moment,
    Person,
    Refusal,
    Removing,
    Round,
    Singleton,
    command,
    counted,
    listed,
    on,
    pass_time,
    writable,
)


class Fight(Singleton):
    noun = "fight"
    rooted = True
    order: tuple[Id, ...] = ()
    turn: Id | None = None
    turn_at: Moment = 0
    """When the present turn began."""
    round: int = 0
    surprise: tuple[Id, ...] = ()
    """Those who caught the others unaware."""
    hidden: bool = False
    """Whether the order is kept from the players."""


@dataclass
class Seated:
    """These have just been given their places in the order."""

    people: list[Person]


@dataclass
class TurnBegan:
    reached: tuple[Id, ...]
    """Those whose places in the order have come up in this round, with any who were passed over."""


@dataclass
class PlaceLeft:
    """Someone is leaving the order."""

    who: Id
    follower: Id | None
    """Who comes after them in the round, if anyone does."""


@dataclass
class FightEnded:
    pass


def fighters(game: Game) -> list[Person]:
    return [who for id in game.one(Fight).order if (who := game.find(Person, id))]


def fighting(game: Game) -> bool:
    return game.one(Fight).round > 0


@writable(Fight)
def set_round(game: Game, fight: Fight, value: int) -> None:
    if not fighting(game):
        raise Refusal("No fight is on: `fight` starts one.")
    if value < 1:
        raise Refusal("Rounds count from 1: `fight end` ends the fight.")
    fight.round = value


def _the_fight(game: Game) -> Fight:
    if not fighting(game):
        raise Refusal("There is no fight on: start one in the Fight pane, or with `fight`.")
    return game.one(Fight)


def surprised_by(game: Game, who: Person, attacker: Person) -> bool:
    """Whether someone is still caught unaware: in the first round, by one who had surprise."""
    fight = game.one(Fight)
    return fight.round == 1 and attacker.id in fight.surprise and who.id not in fight.surprise


def begin_fight(game: Game, order: list[Person]) -> None:
    """Start round 1 in exactly this order."""
    fight = game.one(Fight)
    fight.order, fight.round, fight.hidden = tuple(who.id for who in order), 1, game.secret
    game.emit(Seated(order))
    game.say(f"Turn order: {listed(order)}.", "table.turns")
    _give_turn(game, fight, next((who for who in order if who.status == "ok"), order[0]).id)


def who_fights(game: Game, named: tuple[Person, ...]) -> list[Person]:
    """Those named or else the foes, with the survivors who are where they are."""
    game.require(not fighting(game), "A fight is on: use `fight add`, or `fight end` first", "table.turns")
    for who in named:
        require_present(game, who)
    places = {foe.team for foe in foes(game)}
    people = list(named) or [who for who in party(game) if not places or who.team in places] + foes(game)
    if not people:
        raise Refusal("There is nobody to fight: add survivors with `add`, and foes with `foe`.")
    return people


def _rolled_order(game: Game, people: list[Person]) -> list[Person]:
    rolls = {each: game.roll(20, "turn order", each) for each in people}
    order = sorted(people, key=lambda each: -rolls[each])
    game.say("The order is rolled.", working=listed(f"{each} {rolls[each]}" for each in order))
    return order


@command("fight", "fight Mara Walker Ben", "fight surprise=party", "fight rolled", rule="table.turns")
def fight(
    game: Game,
    *who: Person,
    surprise: Annotated[tuple[Person, ...], Label("Who has surprise")] = (),
    rolled: bool = False,
) -> None:
    """Start a fight among those named, or everyone there, in the core's order or by a roll. Surprise goes first."""
    people = who_fights(game, who)
    first, rest = [each for each in people if each in surprise], [each for each in people if each not in surprise]
    if surprise and not first:
        raise Refusal(f"To have surprise, {listed(surprise, 'or')} must be in the fight.")
    if first:
        game.say(f"Surprise: {listed(first, most=4)}.")
    game.one(Fight).surprise = tuple(each.id for each in first)
    ordered = _rolled_order if rolled else game.core.turn_order
    begin_fight(game, [each for side in (first, rest) if side for each in ordered(game, side)])


def reorder(game: Game, order: list[Person]) -> None:
    """Change the order of those still to act. The turn goes to whoever now has its place."""
    fight = game.one(Fight)
    before, fight.order = fight.order, tuple(who.id for who in order)
    if fight.turn and (place := before.index(fight.turn)) != fight.order.index(fight.turn):
        _pass_turn_from(game, fight, place)


@command("next", key="space", rule="table.turns")
def next_(game: Game) -> None:
    """Pass the turn. A new round moves the clock."""
    _pass_turn(game, _the_fight(game))


def _pass_turn(game: Game, fight: Fight) -> None:
    def able(ids: tuple[Id, ...]) -> Id | None:
        return next((id for id in ids if (who := game.find(Person, id)) and who.status == "ok"), None)

    following = able(fight.order[fight.order.index(fight.turn) + 1 :]) if fight.turn else able(fight.order)
    if not following:
        fight.turn = None
        game.emit(Round())
        if not game.waiting:
            pass_time(game, game.rules(TableRules).round_seconds)
        if not fighting(game):
            return
        fight.round += 1
    _give_turn(game, fight, following or able(fight.order) or fight.order[0])


def _give_turn(game: Game, fight: Fight, id: Id) -> None:
    """The players are not told: a gap in the turns that they hear of would give a hidden foe away."""
    fight.turn, fight.turn_at = id, game.now
    game.say(
        f"Round {fight.round}: {game.find(Person, fight.turn)} to act.", "table.turns", event=Event("reminder", id)
    )
    game.emit(TurnBegan(fight.order[: fight.order.index(id) + 1]))


def _pass_turn_from(game: Game, fight: Fight, place: int) -> None:
    fight.turn = fight.order[place - 1] if place else None
    _pass_turn(game, fight)


def join_fight(game: Game, who: Person) -> None:
    fight = _the_fight(game)
    if who.id in fight.order:
        raise Refusal(f"{who} is in the fight already.")
    _seat(fight, who, game.core.seat(game, fighters(game), who))
    game.emit(Seated([who]))
    game.say(f"{who} joins the fight.", "table.turns", public=not fight.hidden)


def _seat(fight: Fight, who: Person, place: int) -> None:
    others = [id for id in fight.order if id != who.id]
    fight.order = (*others[:place], who.id, *others[place:])


@command("fight add Walker", rule="table.turns")
def fight_add(game: Game, who: Person) -> None:
    """Bring someone into the fight. Nobody is skipped, and nobody acts twice."""
    require_present(game, who)
    join_fight(game, who)


@command("fight remove Ben", rule="table.turns")
def fight_remove(game: Game, who: Person) -> None:
    """Take someone out of the fight."""
    if who.id not in _the_fight(game).order:
        raise Refusal(f"{who} is not in the fight.")
    game.say(f"{who} leaves the fight.", public=not game.one(Fight).hidden)
    _leave(game, who.id)


def _leave(game: Game, id: Id) -> None:
    fight = game.one(Fight)
    if id not in fight.order:
        return
    place, acting = fight.order.index(id), fight.turn == id
    if len(fight.order) == 1:
        fight_end(game)
        return
    game.emit(PlaceLeft(id, next(iter(fight.order[place + 1 :]), None)))
    fight.order = fight.order[:place] + fight.order[place + 1 :]
    fight.surprise = tuple(other for other in fight.surprise if other != id)
    if acting:
        _pass_turn_from(game, fight, place)


@command("fight move Mara 1", rule="table.turns")
def fight_move(game: Game, who: Person, place: int) -> None:
    """Put someone at another place in the order."""
    fight = _the_fight(game)
    if who.id not in fight.order or not 1 <= place <= len(fight.order):
        raise Refusal(f"Name someone in the fight, and a place from 1 to {len(fight.order)}.")
    _seat(fight, who, place - 1)
    game.say(f"Turn order: {listed(fighters(game))}.")


@command("fight end", rule="table.turns")
def fight_end(game: Game) -> None:
    """End the fight."""
    fight = _the_fight(game)
    seen = not fight.hidden and not all(who.hidden for who in fighters(game))
    game.say(f"The fight ends after {counted(fight.round, 'round')}.", "table.turns", public=seen)
    fight.become(Fight(id=fight.id))
    game.emit(FightEnded())


@on(Gone)
def the_fallen_leave(game: Game, event: Gone) -> None:
    _leave(game, event.who.id)


@on(Removing)
def the_removed_leave(game: Game, event: Removing) -> None:
    _leave(game, event.thing.id)
