"""The GM's countdowns, reminders and segment clocks."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from gmscreen.rules.common.fights.attention import in_other_fights
from gmscreen.rules.common.fights.turns import Fight, FightEnded, PlaceLeft, TurnBegan
from gmscreen.rules.kernel import (
    Between,
    Count,
    Due,
    Duration,
    Game,
    Id,
    Label,
    Moment,
    Name,
    Named,
    Refusal,
    Round,
    Several,
    Waited,
    command,
    counted,
    falls_due,
    on,
    readable,
    span,
    writable,
)
from gmscreen.rules.kernel.dice.amounts import roll_amount, roll_duration
from gmscreen.rules.kernel.dice.expression import has_dice
from gmscreen.rules.kernel.registry.arguments import TimeWords
from gmscreen.rules.kernel.time.clock import ROUNDS


class Timer(Named):
    """Runs out at a moment, or after some rounds. With `every`, it starts again."""

    noun = "timer"
    at: Moment | None = None
    rounds: Count = 0
    every: Count = 0
    turn: Id | None = None
    """Whose place in the order its rounds are counted from. With none, it counts as each round ends."""
    counted: bool = False
    """Whether the present round has been counted."""


class Segments(Named):
    noun = "segments"
    size: Annotated[int, Field(ge=1, le=24)]
    filled: Count = 0

    @property
    def full(self) -> bool:
        return self.filled >= self.size


@command('timer "Fuel runs out" 2h', "timer Patrol 30m repeat", "timer Fuse rounds=3", rule="table.timers")
def timer(
    game: Game,
    name: Name,
    time: Annotated[Duration | None, Label("Time, like 1h30m")] = None,
    *,
    rounds: Annotated[Several | None, Label("Or rounds")] = None,
    repeat: bool = False,
    public: bool = False,
) -> None:
    """Start a countdown or a repeating reminder, in time or in rounds. It is secret unless `public`, or revealed."""
    if bool(time) == bool(rounds):
        raise Refusal("A timer needs a time or rounds=, and not both, as in: timer Fuse 10m")
    made = game.add(Timer(name=name, hidden=not public))
    if time:
        made.at = game.now + time
    elif rounds:
        _count_from_this_turn(game, made, rounds)
    if repeat:
        made.every = time or made.rounds
    game.tell(f"{made}: {'every' if repeat else 'in'} {get_left(game, made)}.")


def _count_from_this_turn(game: Game, timer: Timer, rounds: int) -> None:
    timer.rounds = rounds
    timer.turn = game.one(Fight).turn
    timer.counted = timer.turn is not None


def _runs_out(game: Game, timer: Timer, when: str) -> None:
    game.tell(f"Time is up: {timer}.", "table.timers", tone="warn", working=when)
    game.remove(timer)


@falls_due(Timer)
def countdown(game: Game, timer: Timer) -> Iterator[Due]:
    def run_out() -> None:
        _runs_out(game, timer, game.clock.stamp(game.now))

    if timer.at is not None:
        yield Due(timer.at, f"{timer}", None if timer.every else run_out, "table.timers", public=True)


@on(Waited)
def reminders(game: Game, event: Waited) -> None:
    """A reminder changes nothing, so all its turns in one wait are counted at once."""
    for timer in game.all(Timer):
        if timer.every and timer.at is not None and timer.at <= game.now:
            times = (game.now - timer.at) // timer.every + 1
            timer.at += times * timer.every
            last = f"{times:,} times, last at" if times > 1 else "at"
            when = game.clock.time_of(timer.at - timer.every)
            game.tell(f"Reminder: {timer} ({last} {when}).", "table.timers", tone="warn")


def _count_round(game: Game, timer: Timer) -> None:
    timer.rounds = max(0, timer.rounds - 1)
    if timer.rounds:
        return
    if timer.every:
        timer.rounds = timer.every
        game.tell(f"Reminder: {timer}.", "table.timers", tone="warn")
    else:
        _runs_out(game, timer, "its last round")


def _counted_in_this_fight(game: Game) -> list[Timer]:
    elsewhere = in_other_fights(game)
    return [timer for timer in game.all(Timer) if timer.turn not in elsewhere]


@on(TurnBegan)
def its_turn_comes(game: Game, event: TurnBegan) -> None:
    for timer in _counted_in_this_fight(game):
        if timer.at is None and not timer.counted and timer.turn in event.reached:
            timer.counted = True
            _count_round(game, timer)


@on(Round)
def round_timers(game: Game, event: Round) -> None:
    """Each round counts once: at its end, for a timer whose turn did not come."""
    for timer in _counted_in_this_fight(game):
        if timer.counted:
            timer.counted = False
        elif timer.at is None:
            _count_round(game, timer)


@on(PlaceLeft)
def the_place_is_kept(game: Game, event: PlaceLeft) -> None:
    for timer in _counted_in_this_fight(game):
        if timer.turn == event.who:
            timer.turn = event.follower


@on(FightEnded)
def no_turn_is_left(game: Game, event: FightEnded) -> None:
    for timer in _counted_in_this_fight(game):
        if timer.turn or timer.counted:
            timer.turn, timer.counted = None, False


@readable(Timer)
def get_left(game: Game, timer: Timer) -> str:
    return counted(timer.rounds, "round") if timer.at is None else span(timer.at - game.now)


@writable(Timer)
def set_left(game: Game, timer: Timer, value: Annotated[str, TimeWords()]) -> None:
    if timer.at is not None:
        timer.at = game.now + roll_duration(game, value)
        return
    rounds = found[1] if (found := ROUNDS.fullmatch(value)) else ""
    if has_dice(rounds):
        rounds = str(roll_amount(game, rounds, "rounds", least=1))
    if not re.fullmatch("[1-9][0-9]{0,5}", rounds):
        raise Refusal(f"{timer} counts rounds: give it some, like `2 rounds`, or set its .rounds.")
    _count_from_this_turn(game, timer, int(rounds))


@command('segments "The bridge gives" 6', rule="table.timers")
def segments(game: Game, name: Name, size: Annotated[int, Between(1, 24)], *, public: bool = False) -> None:
    """Draw a segment clock, which fills when you say. It is secret unless `public`, or revealed."""
    game.tell(f"{game.add(Segments(name=name, size=size, hidden=not public))}: 0 of {size}.")


@command('tick "The bridge gives"', "tick bridge -1", rule="table.timers")
def tick(game: Game, segments: Segments, by: int = 1) -> None:
    """Fill segments, or with a negative number clear them."""
    before = segments.filled
    segments.filled = max(0, min(segments.size, before + by))
    headline, working = f"{segments}: {segments.filled} of {segments.size}.", f"{before} → {segments.filled}"
    if segments.full:
        game.tell(f"{headline} It is full.", tone="warn", working=working)
    else:
        game.tell(headline, working=working)
