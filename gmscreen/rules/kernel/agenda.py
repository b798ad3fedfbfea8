"""What falls due, and time passing over it."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from .clock import DAY, Clock
from .events import Dawn, DayEnds, Waited, Waiting
from .game import Game
from .marks import falls_due
from .person import Person
from .refusal import Refusal
from .ruling import Tone, summed_up
from .state import noun_of
from .things import Id, Thing

LONGEST_WAIT = 3653 * DAY
AT_DAWN = 80


class Due(NamedTuple):
    """Something pending. `happen` must change the thing so that the same moment is not due again."""

    at: int
    text: str
    """What the Clock pane lists. It may hold mentions."""
    happen: Callable[[], None] | None = None
    """Without one, it is only listed."""
    rule: str = ""
    public: bool = False
    tone: Tone = ""
    order: int = 50
    """Within one second, lowest first. Dawn is `AT_DAWN`."""
    listed: bool = True


class _StopShort(Exception):
    pass


def _dues(game: Game, thing: Thing) -> Iterator[Due]:
    if not thing.paused:
        for source in game.rulebook.sources:
            if source.kind.noun == thing.noun:
                yield from source.function(game, thing)


def _things_with_dues(game: Game) -> Iterator[Thing]:
    game.one(Clock)
    for kind in {source.kind.noun: source.kind for source in game.rulebook.sources}.values():
        yield from game.all(kind)


def pending(game: Game) -> list[tuple[Due, Thing]]:
    """All that is listed as falling due, soonest first."""
    dues = [(due, thing) for thing in _things_with_dues(game) for due in _dues(game, thing) if due.listed]
    return sorted(dues, key=lambda entry: (entry[0].at, entry[0].order))


class _Queue:
    """Each thing's next due. A thing is asked again only after it has changed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._heap: list[tuple[int, int, int, str, int, Id, Due]] = []
        self._newest: dict[Id, int] = {}
        self._tickets = count()
        self._nouns = {source.kind.noun for source in game.rulebook.sources}
        game.state.stirred = {thing.id for thing in _things_with_dues(game)}

    def peek(self) -> Due | None:
        state = self.game.state
        while state.stirred:
            if noun_of(id := state.stirred.pop()) in self._nouns:
                self._ask(id)
        while self._heap and self._heap[0][4] != self._newest[self._heap[0][5]]:
            heappop(self._heap)
        return self._heap[0][6] if self._heap else None

    def pop(self) -> Due:
        *_, id, due = heappop(self._heap)
        self.game.state.stirred.add(id)
        return due

    def _ask(self, id: Id) -> None:
        ticket = self._newest[id] = next(self._tickets)
        thing = self.game.state.find(id)
        dues = [due for due in _dues(self.game, thing) if due.happen] if thing else []
        if dues:
            due = min(dues, key=lambda due: (due.at, due.order))
            heappush(self._heap, (due.at, due.order, len(id), id, ticket, id, due))


def pass_time(game: Game, seconds: int) -> bool:
    """Move the clock, applying all that falls due in order. False if the GM stopped short."""
    if seconds > LONGEST_WAIT:
        raise Refusal("One wait is at most ten years.")
    clock, since, first_part, rule = game.clock, game.now, len(game.parts), game.rule
    until = game.emit(Waiting(since + seconds)).until
    queue = _Queue(game)
    secret, force = game.secret, game.force
    game.waiting, game.force = True, False
    try:
        while (due := queue.peek()) and due.at <= until:
            if not _apply_second(game, queue, max(due.at, clock.now)):
                until = max(due.at - 1, clock.now)
                break
    finally:
        game.waiting, game.rule, game.secret, game.force = False, rule, secret, force
    clock.now = until
    game.emit(Waited(since))
    game.parts[first_part:] = summed_up(game.parts[first_part:])
    return until == since + seconds


def _apply_second(game: Game, queue: _Queue, moment: int) -> bool:
    """Everything due in one second happens, or none of it does."""
    parts = len(game.parts)
    game.state.begin()
    try:
        game.clock.now = moment
        while (due := queue.peek()) and due.at <= moment and due.happen:
            game.rule = queue.pop().rule
            due.happen()
    except _StopShort as stop:
        game.state.roll_back()
        del game.parts[parts:]
        game.say(str(stop), "table.clock", tone="warn")
        return False
    except BaseException:
        game.state.roll_back()
        raise
    game.state.keep()
    return True


def offer_to_stop(game: Game, who: Person, fate: str) -> None:
    """Before a wait kills or turns a survivor, let the GM stop the clock a second short."""
    if game.waiting and not who.foe:
        event = f"{who} {fate} on {game.clock.stamp(game.now)}."
        if game.ask(event, {"on": "let it happen", "stop": "stop just before"}, who, preselect="stop") == "stop":
            raise _StopShort(f"Stopped just short: {event}")


@falls_due(Clock)
def dawn_breaks(game: Game, clock: Clock) -> Iterator[Due]:
    def dawn() -> None:
        clock.dawn_at += DAY
        game.emit(DayEnds(game.day - 1))
        game.emit(Dawn(game.day))

    yield Due(clock.dawn_at, "dawn", dawn, "table.clock", public=True, order=AT_DAWN)
