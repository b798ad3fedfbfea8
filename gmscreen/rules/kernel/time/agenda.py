"""What falls due, and time passing over it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from gmscreen.rules.kernel.game import Game
from gmscreen.rules.kernel.records.person import Person
from gmscreen.rules.kernel.records.state import noun_of
from gmscreen.rules.kernel.records.things import Id, Thing
from gmscreen.rules.kernel.refusal import Refusal
from gmscreen.rules.kernel.registry.decorators import Function, falls_due
from gmscreen.rules.kernel.ruling import Part, Tone, summed_up
from gmscreen.rules.kernel.signals import Dawn, DayEnds, Waited, Waiting
from gmscreen.rules.kernel.text import listed, mentioned, said_of

from .clock import DAY, Clock

LONGEST_WAIT = 3653 * DAY
AT_DAWN = 80
_SOONEST = attrgetter("at", "order")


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


def _things_with_dues(game: Game) -> Iterator[Thing]:
    game.one(Clock)
    for noun in game.rulebook.sources:
        yield from game.all(game.rulebook.classes[noun])


def pending(game: Game) -> list[tuple[Due, Thing]]:
    """All that is listed as falling due, soonest first. What several share is listed once, with the first of them."""
    sources = game.rulebook.sources
    things = [thing for thing in _things_with_dues(game) if not thing.paused]
    dues = [(due, thing) for thing in things for ask in sources[thing.noun] for due in ask(game, thing) if due.listed]
    dues.sort(key=lambda entry: (entry[0].at, entry[0].order))
    alike = ((due.text, (due.at, due.public, getattr(thing, "hidden", False))) for due, thing in dues)
    return [(dues[at][0]._replace(text=text), dues[at][1]) for at, text in _shared(game, alike, most=3)]


def _shared(game: Game, sentences: Iterable[tuple[str, Hashable]], most: int) -> Iterator[tuple[int, str]]:
    """Each sentence with its place. Those like `Mara: bleeds` that differ only in the name become one."""
    groups: dict[Hashable, tuple[int, str, dict[str, None]]] = {}
    for at, (text, kind) in enumerate(sentences):
        name, colon, rest = text.partition(": ")
        ids = mentioned(name) if colon else []
        alone = len(ids) == 1 and said_of(ids[0], text) == colon + rest
        groups.setdefault((rest, kind) if alone else at, (at, colon + rest, {}))[2][name] = None
    for at, rest, names in groups.values():
        yield (
            at,
            ("Everyone" if len(names) > 2 and names.keys() == _everyone(game) else listed(names, most=most)) + rest,
        )


def _everyone(game: Game) -> set[str]:
    return {f"{who}" for who in game.all(Person) if not (who.foe or who.paused or who.hidden)}


def _digest(game: Game, parts: Iterable[Part]) -> list[Part]:
    """A wait in few words: repeats are counted, and what several went through is said once."""
    parts = summed_up(parts)
    alike = ((part.text, (part.rule, part.public, part.tone, part.times, part.working)) for part in parts)
    return [parts[at]._replace(text=text) for at, text in _shared(game, alike, most=8)]


class _Queue:
    """Each thing's next due. A thing is asked again only after it has changed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._heap: list[tuple[int, int, int, str, int, Id, Due]] = []
        self._newest: dict[Id, int] = {}
        self._tickets = count()
        game.state.dirty = {thing.id for thing in _things_with_dues(game)}

    def peek(self) -> Due | None:
        state = self.game.state
        while state.dirty:
            if sources := self.game.rulebook.sources.get(noun_of(id := state.dirty.pop())):
                self._ask(id, sources)
        while self._heap and self._heap[0][4] != self._newest[self._heap[0][5]]:
            heappop(self._heap)
        return self._heap[0][6] if self._heap else None

    def pop(self) -> Due:
        *_, id, due = heappop(self._heap)
        self.game.state.dirty.add(id)
        return due

    def _ask(self, id: Id, sources: list[Function]) -> None:
        ticket = self._newest[id] = next(self._tickets)
        game = self.game
        thing = game.state.find(id)
        if thing and not thing.paused and (dues := [due for ask in sources for due in ask(game, thing) if due.happen]):
            due = min(dues, key=_SOONEST)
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
        game.parts[first_part:] = summed_up(game.parts[first_part:])  # A question, too, shows what came before it.
    clock.now = until
    game.emit(Waited(since))
    game.parts[first_part:] = _digest(game, game.parts[first_part:])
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
            raise _StopShort(f"Stopped just short, and this has not happened yet: {event}")


@falls_due(Clock)
def dawn_breaks(game: Game, clock: Clock) -> Iterator[Due]:
    def dawn() -> None:
        clock.dawn_at += DAY
        game.emit(DayEnds(game.day - 1))
        game.emit(Dawn(game.day))

    yield Due(clock.dawn_at, "dawn", dawn, "table.clock", public=True, order=AT_DAWN)
