"""The GM's countdowns, reminders and segment clocks."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from gmscreen.rules.kernel import (
    Between,
    Count,
    Due,
    Duration,
    Game,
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


class Timer(Named):
    """Runs out at a moment, or after some rounds. With `every`, it starts again."""

    noun = "timer"
    at: Moment | None = None
    rounds: Count = 0
    every: Count = 0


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
) -> None:
    """Start a countdown or a repeating reminder, in time or in rounds. It is secret until you `reveal` it."""
    if bool(time) == bool(rounds):
        raise Refusal("A timer needs a time or rounds=, and not both, as in: timer Fuse 10m")
    every = (time or rounds or 0) if repeat else 0
    made = game.add(
        Timer(name=name, at=game.now + time if time else None, rounds=rounds or 0, every=every, hidden=True)
    )
    game.tell(f"{made}: {'every' if repeat else 'in'} {span(time) if time else counted(made.rounds, 'round')}.")


def _runs_out(game: Game, timer: Timer, when: str) -> None:
    game.tell(f"Time is up: {timer} ({when}).", "table.timers", tone="warn")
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


@on(Round)
def round_timers(game: Game, event: Round) -> None:
    for timer in game.all(Timer):
        if timer.at is None:
            timer.rounds = max(0, timer.rounds - 1)
            if not timer.rounds and timer.every:
                timer.rounds = timer.every
                game.tell(f"Reminder: {timer}.", "table.timers", tone="warn")
            elif not timer.rounds:
                _runs_out(game, timer, "its last round")


@readable(Timer)
def get_left(game: Game, timer: Timer) -> str:
    return counted(timer.rounds, "round") if timer.at is None else span(timer.at - game.now)


@writable(Timer)
def set_left(game: Game, timer: Timer, value: Duration) -> None:
    if timer.at is None:
        raise Refusal(f"{timer} counts rounds: set its .rounds instead.")
    timer.at = game.now + value


@command('segments "The bridge gives" 6', rule="table.timers")
def segments(game: Game, name: Name, size: Annotated[int, Between(1, 24)]) -> None:
    """Draw a segment clock, which fills when you say. It is secret until you `reveal` it."""
    game.tell(f"{game.add(Segments(name=name, size=size, hidden=True))}: 0 of {size}.")


@command('tick "The bridge gives"', "tick bridge -1", rule="table.timers")
def tick(game: Game, segments: Segments, by: int = 1) -> None:
    """Fill segments, or with a negative number clear them."""
    before, segments.filled = segments.filled, max(0, min(segments.size, segments.filled + by))
    full = " It is full." if segments.full else ""
    game.tell(f"{segments}: {before} → {segments.filled} of {segments.size}.{full}", tone="warn" if full else "")
