"""What falls due, and time passing over it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import nullcontext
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
from gmscreen.rules.kernel.ruling import Tone, summed_up
from gmscreen.rules.kernel.signals import Dawn, DayEnds, Waited, Waiting
from gmscreen.rules.kernel.text import mentioned
from gmscreen.rules.kernel.withheld import withheld_unless_told

from .clock import DAY, Clock
from .digest import digest, split_label, under_one_label

LONGEST_WAIT = 3653 * DAY
MOST_SURVIVOR_DAYS = 110_000
"""In one wait: ten years for 30 survivors, or one for 300. Each survivor's every day is worked out."""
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
    who: Person | None = None
    """With it, the text is listed after their name, as `Mara: bleeds`, and once for all who share it."""

    @property
    def secret(self) -> bool:
        """Whether the players must not see it. In what `pending` gives, this takes account of what is hidden."""
        return not self.public


class _StopShort(Exception):
    pass


def _all_dues(game: Game) -> Iterator[tuple[Thing, list[Due]]]:
    """Each thing that has any, with them."""
    game.one(Clock)
    for noun, sources in game.rulebook.due_sources.items():
        for thing in game.all(game.rulebook.classes[noun]):
            if dues := _dues_of(game, thing, sources):
                yield thing, dues


def _dues_of(game: Game, thing: Thing, sources: list[Function]) -> list[Due]:
    dues: list[Due] = []
    if not thing.paused:
        for source in sources:
            dues += source(game, thing)
    return dues


def pending(game: Game) -> list[tuple[Due, Thing]]:
    """All that is listed as falling due, soonest first. What several share is listed once, with the first of them.

    Each due has its whole text, and is `secret` unless it is public and neither belongs to nor names anything hidden.
    """
    groups: dict[Hashable, tuple[Due, Thing, list[str]]] = {}
    for place, (due, thing) in enumerate(_listed_dues(game)):
        if due.who:
            label, text = f"{due.who}", due.text
        else:
            label, text = split_label(due.text)
        public = due.public and not _any_hidden(game, [thing.id, *mentioned(label + text)])
        key = (text, due.at, public) if label else place
        _, _, labels = groups.setdefault(key, (due._replace(text=text, public=public), thing, []))
        if label:
            labels.append(label)
    return [
        (due._replace(text=under_one_label(game, labels, due.text, most=3)), thing)
        for due, thing, labels in groups.values()
    ]


def _listed_dues(game: Game) -> list[tuple[Due, Thing]]:
    """Soonest first."""
    found = [(due, thing) for thing, dues in _all_dues(game) for due in dues if due.listed]
    return sorted(found, key=lambda entry: _SOONEST(entry[0]))


def _any_hidden(game: Game, ids: list[str]) -> bool:
    things = [game.state.find(Id(id)) for id in ids]
    return any(getattr(thing, "hidden", False) for thing in things)


class _Queued(NamedTuple):
    """A due in the queue. These sort by their fields, so that within one order the oldest thing of a noun is first."""

    at: int
    order: int
    id_length: int
    id: Id
    ticket: int
    """It is stale unless this is its thing's newest."""
    due: Due


class _Queue:
    """Each thing's next due. A thing is asked again only after it has changed."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._heap: list[_Queued] = []
        self._newest: dict[Id, int] = {}
        self._tickets = count()
        game.state.dirty.clear()
        for thing, dues in _all_dues(game):
            self._put(thing.id, dues)

    def peek(self) -> Due | None:
        dirty = self.game.state.dirty
        while dirty:
            id = dirty.pop()
            if sources := self.game.rulebook.due_sources.get(noun_of(id)):
                thing = self.game.state.find(id)
                self._put(id, _dues_of(self.game, thing, sources) if thing else [])
        while self._heap and self._heap[0].ticket != self._newest[self._heap[0].id]:
            heappop(self._heap)
        return self._heap[0].due if self._heap else None

    def pop(self) -> Due:
        first = heappop(self._heap)
        self.game.state.dirty.add(first.id)
        return first.due

    def _put(self, id: Id, dues: list[Due]) -> None:
        """The soonest of these takes the place of whatever the thing had in the queue."""
        ticket = self._newest[id] = next(self._tickets)
        if happening := [due for due in dues if due.happen]:
            due = min(happening, key=_SOONEST)
            heappush(self._heap, _Queued(due.at, due.order, len(id), id, ticket, due))


def pass_time(game: Game, seconds: int) -> bool:
    """Move the clock, applying all that falls due in order. False if the GM stopped short."""
    _refuse_too_long(game, seconds)
    clock = game.clock
    since = game.now
    first_part = len(game.parts)
    until = game.emit(Waiting(since + seconds)).until
    queue = _Queue(game)
    rule, secret, force = game.rule, game.secret, game.force
    game.waiting, game.wait_began, game.force = True, since, False
    try:
        while (due := queue.peek()) and due.at <= until:
            game.progress(clock.now - since, until - since)
            if not _apply_second(game, queue, max(due.at, clock.now)):
                until = max(due.at - 1, clock.now)
                break
    finally:
        game.waiting = False
        game.rule, game.secret, game.force = rule, secret, force
        game.parts[first_part:] = summed_up(game.parts[first_part:])  # A question, too, shows what came before it.
    clock.now = until
    game.emit(Waited(since))
    game.parts[first_part:] = digest(game, game.parts[first_part:])
    return until == since + seconds


def _refuse_too_long(game: Game, seconds: int) -> None:
    if seconds > LONGEST_WAIT:
        raise Refusal("One wait is at most ten years.")
    days = seconds // DAY
    if days:
        survivors = sum(who.in_party and not who.paused for who in game.all(Person))
        if days * survivors > MOST_SURVIVOR_DAYS:
            most = MOST_SURVIVOR_DAYS // survivors
            raise Refusal(f"With {survivors:,} survivors, one wait is at most {most:,} days. Wait in several steps.")


def _apply_second(game: Game, queue: _Queue, moment: int) -> bool:
    """Everything due in one second happens, or none of it does."""
    parts = len(game.parts)
    game.state.begin()
    try:
        game.clock.now = moment
        while (due := queue.peek()) and due.at <= moment and due.happen:
            game.rule = queue.pop().rule
            with nullcontext() if due.public else withheld_unless_told(game):
                due.happen()
        for was, who in game.state.earlier(Person):
            if was.status == "ok" and who.status == "down":
                offer_to_stop(game, who, "goes down")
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
    """Before a wait downs, kills or turns a survivor, let the GM stop the clock a second short."""
    if game.waiting and who.in_party:
        warning = f"{who} {fate} on {game.clock.stamp(game.now)}."
        has_stopped_already = game.now <= game.wait_began + 1
        choices = {"on": "let it happen", "stop": "stop just before"}
        if game.ask(warning, choices, who, preselect="on" if has_stopped_already else "stop") == "stop":
            raise _StopShort(f"Stopped just short, and this has not happened yet: {warning}")


@falls_due(Clock)
def dawn_breaks(game: Game, clock: Clock) -> Iterator[Due]:
    def dawn() -> None:
        clock.dawn_at += DAY
        game.emit(DayEnds(game.day - 1))
        game.emit(Dawn(game.day))

    yield Due(clock.dawn_at, "dawn", dawn, "table.clock", public=True, order=AT_DAWN)
