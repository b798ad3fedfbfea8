"""Conditions: the GM's own tags on anyone."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from gmscreen.rules.common.fights.attention import Fight, attend, fighting, in_other_fights
from gmscreen.rules.common.fights.turns import FightEnded, PlaceLeft, TurnBegan
from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import require_present
from gmscreen.rules.kernel import (
    Condition,
    Due,
    Duration,
    Edge,
    Game,
    Label,
    Name,
    OneOf,
    Person,
    Refusal,
    Round,
    Several,
    command,
    counted,
    falls_due,
    fold,
    match,
    on,
    readable,
    span,
)
from gmscreen.rules.kernel.withheld import secretly

RULE = "table.conditions"
USUAL = ("grabbed", "prone", "stunned", "hidden", "blinded", "inspired")


def time_left(game: Game, condition: Condition) -> str:
    """`2 rounds`, `10m`, or nothing for one that lasts until it is ended."""
    if condition.rounds:
        return counted(condition.rounds, "round")
    if condition.until is not None:
        return span(max(0, condition.until - game.now))
    return ""


def add_condition(
    game: Game, who: Person, name: str, *, edge: Edge = "none", rounds: int = 0, seconds: int = 0
) -> None:
    """It replaces one of the same name. Outside a fight, rounds are counted as time."""
    made = Condition(name=name, edge=edge, hidden=game.secret)
    if rounds:
        attend(game, who.place)
    if rounds and fighting(game):
        made = made.but(rounds=rounds, turn=game.one(Fight).turn, counted=True)
    elif rounds:
        made = _in_time(game, made.but(rounds=rounds))
    elif seconds:
        made = made.but(until=game.now + seconds)
    who.conditions = (*(each for each in who.conditions if fold(each.name) != fold(name)), made)
    details: list[str] = []
    if edge != "none":
        details.append(edge)
    if left := time_left(game, made):
        details.append(f"for {left}")
    game.tell(f"{who} is {name}.", RULE, working=", ".join(details))


def _in_time(game: Game, condition: Condition) -> Condition:
    until = game.now + condition.rounds * game.rules(TableRules).round_seconds
    return condition.but(until=until, rounds=0, turn=None, counted=False)


def end_condition(game: Game, who: Person, condition: Condition) -> None:
    with secretly(game, when=condition.hidden):
        who.conditions = tuple(each for each in who.conditions if each.name != condition.name)
        game.tell(f"{who} is no longer {condition.name}.", RULE)


@command("condition Mara grabbed rounds=1 dis", "condition Ben drunk 2h dis", "condition Mara marked", rule=RULE)
def condition(
    game: Game,
    who: Person,
    name: Annotated[Name, OneOf(lambda game: USUAL, others=True, typed=True)],
    time: Annotated[Duration | None, Label("Time, like 1h30m")] = None,
    *,
    rounds: Annotated[Several | None, Label("Or rounds")] = None,
    adv: Annotated[bool, Label("Advantage")] = False,
    dis: Annotated[bool, Label("Disadvantage")] = False,
) -> None:
    """Tag someone for some rounds, for some time, or until you end it. It may give advantage or disadvantage."""
    require_present(game, who)
    if time and rounds:
        raise Refusal("A condition lasts a time or rounds=, and not both.")
    if adv and dis:
        raise Refusal("A condition gives adv or dis, and not both.")
    edge: Edge = "none"
    if adv:
        edge = "advantage"
    elif dis:
        edge = "disadvantage"
    add_condition(game, who, name, edge=edge, rounds=rounds or 0, seconds=time or 0)


def _conditions_in_play(game: Game) -> list[str]:
    return list(dict.fromkeys(each.name for who in game.all(Person) for each in who.conditions))


@command("condition end Mara grabbed", rule=RULE)
def condition_end(game: Game, who: Person, name: Annotated[str, OneOf(_conditions_in_play, others=True)]) -> None:
    """End a condition."""
    end_condition(game, who, match(name, who.conditions, f"condition of {who}:", lambda each: each.name))


@readable(Person)
def get_conditions(game: Game, who: Person) -> list[str]:
    return [each.name for each in who.conditions]


@falls_due(Person)
def conditions_run_out(game: Game, who: Person) -> Iterator[Due]:
    for each in who.conditions:
        if each.until is not None:
            end = partial(end_condition, game, who, each)
            yield Due(each.until, f"no longer {each.name}", end, RULE, public=not each.hidden, who=who)


def _counted_in_this_fight(game: Game) -> list[tuple[Person, Condition]]:
    elsewhere = in_other_fights(game)
    return [
        (who, each)
        for who in game.all(Person)
        for each in who.conditions
        if each.rounds and (each.turn or who.id) not in elsewhere
    ]


def _replace(who: Person, old: Condition, new: Condition) -> None:
    who.conditions = tuple(new if each is old else each for each in who.conditions)


def _count_round(game: Game, who: Person, condition: Condition, *, counted: bool) -> None:
    if condition.rounds == 1:
        end_condition(game, who, condition)
    else:
        _replace(who, condition, condition.but(rounds=condition.rounds - 1, counted=counted))


@on(TurnBegan)
def a_conditions_turn_comes(game: Game, event: TurnBegan) -> None:
    for who, each in _counted_in_this_fight(game):
        if not each.counted and each.turn in event.reached:
            _count_round(game, who, each, counted=True)


@on(Round)
def conditions_count_the_round(game: Game, event: Round) -> None:
    for who, each in _counted_in_this_fight(game):
        if each.counted:
            _replace(who, each, each.but(counted=False))
        else:
            _count_round(game, who, each, counted=False)


@on(PlaceLeft)
def conditions_keep_the_place(game: Game, event: PlaceLeft) -> None:
    for who, each in _counted_in_this_fight(game):
        if each.turn == event.who:
            _replace(who, each, each.but(turn=event.follower))


@on(FightEnded)
def rounds_become_time(game: Game, event: FightEnded) -> None:
    for who, each in _counted_in_this_fight(game):
        _replace(who, each, _in_time(game, each))
