"""The run: a prize, a route and a deadline."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.rules.kernel import (
    DAY,
    MINUTE,
    Amount,
    Due,
    Event,
    Game,
    Label,
    Moment,
    Name,
    OneOf,
    Refusal,
    Singleton,
    Tone,
    Value,
    command,
    falls_due,
    fold,
    listed,
    match,
    readable,
    span,
    writable,
)
from gmscreen.rules.kernel.dice.amounts import roll_duration
from gmscreen.rules.kernel.records.things import LONGEST_NAME
from gmscreen.rules.kernel.registry.arguments import TimeWords
from gmscreen.rules.kernel.time.clock import is_duration, read_time

RULE = "d20.run"
Status = Literal["none", "open", "won", "missed", "abandoned"]
Deadline = Annotated[str, OneOf(lambda game: ("dawn", "1h", "2h", "4h", "8h"), others=True), TimeWords()]


class Leg(Value):
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    done: bool = False


class Run(Singleton):
    """The present run, or the last one."""

    noun = "run"
    rooted = True
    prize: Annotated[str, Field(max_length=LONGEST_NAME)] = ""
    route: tuple[Leg, ...] = ()
    status: Status = "none"
    began_at: Moment = 0
    ends_at: Moment = 0
    spare: int = 0
    """The seconds that were left when it ended."""
    hidden: bool = False

    @property
    def legs_done(self) -> int:
        return sum(leg.done for leg in self.route)

    @property
    def legs_left(self) -> int:
        return len(self.route) - self.legs_done


def seconds_left(game: Game, run: Run) -> int:
    return max(0, run.ends_at - game.now) if run.status == "open" else run.spare


def _moment(game: Game, deadline: str) -> int:
    """`dawn`, the next time that the clock reads `05:30`, or `2h` from now."""
    if fold(deadline) == "dawn":
        return game.clock.dawn_at
    if is_duration(deadline):
        if seconds := roll_duration(game, deadline):
            return game.now + seconds
    elif not deadline.startswith("-"):
        try:
            time = read_time(deadline)
        except Refusal:
            cause = f"'{deadline[:80]}' is not a time of day or a length of time"
            raise Refusal(f"{cause}: give one like 2h, 05:30, 5pm or dawn.") from None
        return game.now + ((game.clock.today_at(time) - game.now) % DAY or DAY)
    raise Refusal("A deadline lies ahead: give one like 2h, 05:30 or dawn.")


def _say(game: Game, run: Run, text: str, tone: Tone = "", event: Event | None = None) -> None:
    game.say(text, RULE, tone=tone, public=not run.hidden, event=event)


def _open_run(game: Game) -> Run:
    run = game.one(Run)
    if run.status != "open":
        raise Refusal('No run is on: start one, as in: run "The last bus" deadline=2h')
    return run


def _finish(game: Game, run: Run, status: Status) -> None:
    run.spare, run.status = seconds_left(game, run), status


@command('run "The last bus" deadline=2h', "run Insulin route=bridge,pharmacy,roof deadline=05:30", rule=RULE)
def run(
    game: Game,
    prize: Name,
    *,
    route: Annotated[tuple[Name, ...], Label("Route, leg by leg")] = (),
    deadline: Annotated[Deadline, Label("Deadline: 2h, 05:30")] = "dawn",
) -> None:
    """Start a run for a prize, along a route, against a deadline."""
    run = game.one(Run)
    game.require(run.status != "open", f"The run for {run.prize} is still on: end it with `run won` or `run abandon`")
    legs, ends_at = tuple(Leg(name=name) for name in route), _moment(game, deadline)
    run.become(
        Run(id=run.id, prize=prize, route=legs, status="open", began_at=game.now, ends_at=ends_at, hidden=game.secret)
    )
    way = f" The route: {listed(route)}." if route else ""
    _say(game, run, f"A run for {prize}: {span(ends_at - game.now)}, until {game.clock.stamp(ends_at)}.{way}")


LegAhead = Annotated[str, OneOf(lambda game: [leg.name for leg in game.one(Run).route if not leg.done], others=True)]


@command("run leg", "run leg pharmacy", rule=RULE)
def run_leg(game: Game, leg: LegAhead | None = None) -> None:
    """Tick off the next leg of the route, or the one named. The last one wins the prize."""
    run = _open_run(game)
    ahead = [each for each in run.route if not each.done]
    if not ahead:
        raise Refusal("No leg of the route lies ahead: add one with `set run.route+=NAME`, or end with `run won`.")
    name = match(leg, dict.fromkeys(each.name for each in ahead), "leg ahead called") if leg else ahead[0].name
    ticked = next(each for each in ahead if each.name == name)
    run.route = tuple(each.but(done=True) if each is ticked else each for each in run.route)
    _say(game, run, f"Leg {run.legs_done} of {len(run.route)} is behind them: {name}.", "good")
    if run.legs_left:
        _say(game, run, f"{span(seconds_left(game, run))} left.")
    else:
        run_won(game)


@command("run won", rule=RULE)
def run_won(game: Game) -> None:
    """End the run with the prize in hand."""
    run = _open_run(game)
    _finish(game, run, "won")
    event = Event("ending", outcome="won")
    _say(game, run, f"The run is won, with {span(run.spare)} to spare: {run.prize}.", "good", event)


@command("run abandon", rule=RULE)
def run_abandon(game: Game) -> None:
    """Give the run up before its deadline."""
    run = _open_run(game)
    _finish(game, run, "abandoned")
    _say(game, run, f"The run for {run.prize} is given up.", "warn", Event("ending", outcome="abandoned"))


@falls_due(Run)
def the_deadline(game: Game, run: Run) -> Iterator[Due]:
    def miss() -> None:
        _finish(game, run, "missed")
        ahead = listed(leg.name for leg in run.route if not leg.done)
        short = f", with {ahead} still ahead" if ahead else ""
        event = Event("ending", outcome="missed")
        _say(game, run, f"Time is up: the run for {run.prize} is missed{short}.", "bad", event)

    if run.status == "open":
        yield Due(run.ends_at, f"deadline: {run.prize}", miss, RULE, public=not run.hidden, tone="warn")


def _move_deadline(game: Game, run: Run, moment: int) -> None:
    """More time opens a missed run again."""
    if run.status not in ("open", "missed"):
        _open_run(game)
    run.ends_at = moment
    run.status = "open" if moment > game.now else "missed"
    run.spare = 0


@readable(Run)
def get_minutes_left(game: Game, run: Run) -> int:
    return seconds_left(game, run) // MINUTE


@writable(Run)
def set_minutes_left(game: Game, run: Run, value: Amount) -> None:
    _move_deadline(game, run, game.now + value * MINUTE)


@readable(Run)
def get_deadline(game: Game, run: Run) -> str | None:
    return None if run.status == "none" else game.clock.stamp(run.ends_at)


@writable(Run)
def set_deadline(game: Game, run: Run, value: Deadline) -> None:
    _move_deadline(game, run, _moment(game, value))


@writable(Run)
def set_status(game: Game, run: Run, value: Status) -> None:
    if value == "open" and run.ends_at <= game.now:
        raise Refusal("A run needs time left to be open: start one with `run`, or set run.deadline=30m")
    _finish(game, run, value)
