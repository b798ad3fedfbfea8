"""Turn order."""

from dataclasses import dataclass

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import require_present, require_together
from gmscreen.rules.common.world.places import Moved, Where, at_place, place_called
from gmscreen.rules.kernel import (
    Event,
    Game,
    Gone,
    Id,
    Person,
    Refusal,
    Removing,
    Round,
    command,
    counted,
    listed,
    on,
    pass_time,
    writable,
)

from .attention import Fight as Fight
from .attention import FightState, OtherFight, attending, bring_forward, fight_at, fight_of, fight_place
from .attention import attend as attend
from .attention import fighting as fighting


@dataclass
class JoinedTurnOrder:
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
    attend(game, order[0].place)
    fight = game.one(Fight)
    fight.order, fight.round, fight.hidden = tuple(who.id for who in order), 1, game.secret
    fight.acted = ()
    game.emit(JoinedTurnOrder(order))
    _say_order(game, order)
    _give_turn(game, fight, next((who for who in order if who.status == "ok"), order[0]).id)


def _say_order(game: Game, order: list[Person]) -> None:
    """A crowd is cut short in the headline, and given whole beneath it."""
    first, whole = listed(order, most=5), listed(order)
    game.say(f"Turn order: {first}.", "table.turns", working="" if first == whole else whole, event=Event("reminder"))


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


def next_round(game: Game) -> None:
    """Pass over whoever has yet to act in this round."""
    fight = _the_fight(game)
    _pass_turn_from(game, fight, len(fight.order))


def _pass_turn(game: Game, fight: Fight) -> None:
    def able(ids: tuple[Id, ...]) -> Id | None:
        acted = set(fight.acted)
        waiting = (game.find(Person, id) for id in ids if id not in acted)
        return next((who.id for who in waiting if who and who.status == "ok"), None)

    following = able(fight.order[fight.order.index(fight.turn) + 1 :]) if fight.turn else able(fight.order)
    if not following:
        fight.turn = None
        fight.acted = ()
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
    """Into the fight where they are."""
    if there := fight_at(game, who.place):
        bring_forward(game, there)
    fight = _the_fight(game)
    if who.id in fight.order:
        raise Refusal(f"{who} is in the fight already.")
    require_together(game, who, fighters(game)[0])
    _insert(fight, who, game.core.place_in_order(game, fighters(game), who))
    game.emit(JoinedTurnOrder([who]))
    game.say(f"{who} joins the fight.", "table.turns", public=not fight.hidden)


def _insert(fight: Fight, who: Person, place: int) -> None:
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
    if fight := fight_of(game, id):
        with attending(game, fight):
            _leave_the_order(game, id)


def _leave_the_order(game: Game, id: Id) -> None:
    fight = game.one(Fight)
    place, acting = fight.order.index(id), fight.turn == id
    if len(fight.order) == 1:
        fight_end(game)
        return
    game.emit(PlaceLeft(id, next(iter(fight.order[place + 1 :]), None)))
    fight.order = fight.order[:place] + fight.order[place + 1 :]
    fight.surprise = tuple(other for other in fight.surprise if other != id)
    fight.acted = tuple(other for other in fight.acted if other != id)
    if acting:
        _pass_turn_from(game, fight, place)


@command("fight move Mara 1", rule="table.turns")
def fight_move(game: Game, who: Person, place: int) -> None:
    """Put someone at another place in the order."""
    fight = _the_fight(game)
    if who.id not in fight.order or not 1 <= place <= len(fight.order):
        raise Refusal(f"Name someone in the fight, and a place from 1 to {len(fight.order)}.")
    _insert(fight, who, place - 1)
    _say_order(game, fighters(game))


@command("fight end", rule="table.turns")
def fight_end(game: Game) -> None:
    """End the fight."""
    fight = _the_fight(game)
    seen = not fight.hidden and not all(who.hidden for who in fighters(game))
    game.say(f"The fight ends after {counted(fight.round, 'round')}.", "table.turns", public=seen)
    fight.become(Fight(id=fight.id))
    game.emit(FightEnded())


@command("fight switch", "fight switch Pharmacy", rule="table.teams")
def fight_switch(game: Game, to: Where = "") -> None:
    """Turn to the fight at another place. Any command about someone in it does the same."""
    wanted: FightState | None = next(iter(game.all(OtherFight)), None)
    if to:
        wanted = fight_at(game, place_called(game, to))
    if not wanted:
        raise Refusal("There is no fight there." if to else "There is no other fight.")
    bring_forward(game, wanted)
    fight = game.one(Fight)
    acting = game.find(Person, fight.turn)
    game.say(f"The fight {at_place(game, fight_place(game))}, round {fight.round}: {acting} to act.")


@on(Moved)
def those_who_go_leave(game: Game, event: Moved) -> None:
    """A fight ends when its last survivor goes."""
    gone = {who.id for who in event.people}
    for who in event.people:
        if fight := fight_of(game, who.id):
            with attending(game, fight):
                if who.in_party and not any(each.in_party and each.id not in gone for each in fighters(game)):
                    fight_end(game)
                else:
                    _leave_all(game, gone)


def _leave_all(game: Game, ids: set[Id]) -> None:
    """Whoever has the turn goes last, so that it passes only once."""
    fight = game.one(Fight)
    for id in sorted((id for id in fight.order if id in ids), key=lambda id: id == fight.turn):
        _leave_the_order(game, id)


@on(Gone)
def the_fallen_leave(game: Game, event: Gone) -> None:
    _leave(game, event.who.id)


@on(Removing)
def the_removed_leave(game: Game, event: Removing) -> None:
    _leave(game, event.thing.id)
