"""Moving the clock."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from gmscreen.rules.common.numbers import TableRules
from gmscreen.rules.common.people.party import Survivor, in_sight, party, require_present
from gmscreen.rules.kernel import (
    DAY,
    HOUR,
    Between,
    Clock,
    Due,
    Duration,
    Game,
    OneOf,
    Person,
    TimeOfDay,
    Waiting,
    command,
    falls_due,
    listed,
    on,
    pass_time,
    pending,
    readable,
    span,
    writable,
)
from gmscreen.rules.kernel.signals import Woke
from gmscreen.rules.kernel.text import spell

Wait = Annotated[Duration, OneOf(lambda game: ("10m", "30m", "1h", "2h", "4h", "8h", "next"), others=True)]
Nap = Annotated[Duration, OneOf(lambda game: ("8h", "7h", "4h", "2h", "1h"), others=True)]


def _say_time(game: Game, since: int, what: str = "later") -> None:
    game.tell(f"{span(game.now - since)} {what}: it is {game.clock.stamp(game.now)}.", "table.clock")


@command("wait 10m", "wait 1h30m", key="w", rule="table.clock")
def wait(game: Game, time: Wait) -> None:
    """Move the clock, with all that falls due."""
    since = game.now
    pass_time(game, time)
    _say_time(game, since)


@command("wait next", rule="table.clock")
def wait_next(game: Game) -> None:
    """Go to the next thing that falls due."""
    wait(game, next(due.at for due, _ in pending(game) if due.at > game.now) - game.now)


@command("wait until 19:00", rule="table.clock")
def wait_until(game: Game, time: TimeOfDay) -> None:
    """Go to a time of day."""
    wait(game, (game.clock.today_at(time) - game.now) % DAY)


@command("dawn", rule="table.clock")
def dawn(game: Game) -> None:
    """Go to the next 06:00, with all that falls due."""
    wait(game, game.clock.dawn_at - game.now)


@command("rest 8h", "rest 2h Mara Ben", rule="table.clock")
def rest(game: Game, time: Nap, *who: Survivor) -> None:
    """Move the clock with everyone, or those named, asleep."""
    for each in who:
        require_present(game, each)
    sleep(game, who or party(game), time)


def sleep(game: Game, sleepers: Sequence[Person], seconds: int) -> bool:
    """Pass time asleep. A sleep that begins as the last one ends is the same sleep. False if stopped short."""
    since = game.now
    for who in sleepers:
        who.asleep = True
        if who.woke_at != since:
            who.slept_from = since
    whole = pass_time(game, seconds)
    for who in sleepers:
        who.asleep, who.woke_at = False, game.now
        if not who.gone:
            game.core.wake(game, who)
            game.emit(Woke(who))
    rested = in_sight([who for who in sleepers if not who.gone])
    _say_time(game, since, f"of rest for {listed(rested, most=6) or 'nobody'}")
    return whole


def curfew_holds(game: Game) -> bool:
    return game.core.besieged_nightly(game) or game.rules(TableRules).curfew


def curfew_at(game: Game) -> int:
    """The moment of today's curfew, past or to come."""
    return game.clock.today_at(game.rules(TableRules).curfew_hour * HOUR)


def _next_curfew(game: Game) -> int:
    today = curfew_at(game)
    return today if today > game.now else today + DAY


@falls_due(Clock)
def curfew(game: Game, clock: Clock) -> Iterator[Due]:
    if not game.waiting and curfew_holds(game):
        yield Due(_next_curfew(game), "curfew", rule="table.night", public=True, tone="warn")


@on(Waiting)
def ask_at_curfew(game: Game, event: Waiting) -> None:
    if curfew_holds(game) and (at := _next_curfew(game)) < event.until:
        choices = {"on": "go on past it", "stop": "stop at curfew"}
        if game.ask(f"Curfew falls at {game.clock.time_of(at)}.", choices, preselect="stop") == "stop":
            event.until = at


@readable()
def get_day(game: Game) -> int:
    return game.day


@writable()
def set_day(game: Game, value: Annotated[int, Between(1)]) -> None:
    game.clock.calendar_shift += (value - game.day) * DAY


@readable()
def get_time(game: Game) -> str:
    return game.clock.time_of(game.now)


@writable()
def set_time(game: Game, value: TimeOfDay) -> None:
    clock = game.clock
    later = clock.today_at(value) - clock.now
    clock.calendar_shift += later
    clock.dawn_at -= later


@readable()
def get_due(game: Game) -> list[dict[str, object]]:
    return [
        {"what": spell(due.text, game.name_of), "at": game.clock.stamp(due.at), "seconds": due.at - game.now}
        for due, _ in pending(game)
    ]
