"""The Clock pane: all that falls due, soonest first, and the GM's own timers."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.time.timers import Segments, Timer, get_left
from gmscreen.rules.common.time.waiting import curfew_at, curfew_holds
from gmscreen.rules.kernel import DAY, HOUR, Due, Game, Id, Person, Thing, counted, pending, span
from gmscreen.rules.kernel.game import DiceRules
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.common.people.short_names import short_name
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, fact, field, managing, named
from gmscreen.views.lines import Line, Style, bar, cell, joined, line, marked, pips, secret_if, spread
from gmscreen.views.rows import Action, Row

from .day_line import clock_face

ROOMY = 24
"""From this height, the pane has room for the day hour by hour."""
LONGEST_NAME = 14
MOST_DUE = 60


def _what(game: Game, due: Due) -> Line:
    """A survivor's long name gives way to what befalls them."""

    def name_of(id: str) -> str | None:
        who = game.find(Person, Id(id))
        return short_name(who.name, LONGEST_NAME) if who else game.name_of(id)

    return line((spell(due.text, name_of), due.tone))


def _due_keys(context: ViewContext, due: Due, thing: Thing) -> list[Action]:
    keys = [Action("g", "go there", f"wait {max(0, due.at - context.game.now)}s")]
    if isinstance(thing, Timer):
        return [
            *editing(f"{named(context, thing)}.left", get_left(context.game, thing)),
            *keys,
            *managing(context, thing),
        ]
    if isinstance(thing, Person):
        keys.append(Action("enter", "open sheet", sets={"pane": pane_of(thing), "selected": thing.id}))
    return keys


def pane_of(who: Person) -> str:
    """The pane that has their sheet."""
    if who.foe:
        return slots.FIGHT.name
    if who.in_party:
        return slots.PARTY.name
    return slots.WORLD.name


def round_timers(context: ViewContext) -> Iterator[Row]:
    for timer in context.game.all(Timer):
        if timer.at is None:
            spans = line(cell(counted(timer.rounds, "round"), 9, "strong"), " ", timer.name, _repeats(timer))
            keys = [*editing(f"{named(context, timer)}.rounds", timer.rounds), *managing(context, timer)]
            yield Row(marked(spans, context.width, secret=timer.hidden), timer.id, keys)


def _repeats(thing: Thing) -> Line:
    if not isinstance(thing, Timer) or not thing.every:
        return ()
    every = counted(thing.every, "round") if thing.at is None else span(thing.every)
    return line((f" · every {every}", "dim"))


def _due_line(context: ViewContext, due: Due, thing: Thing, *, with_time: bool) -> Line:
    game = context.game
    wait = max(0, due.at - game.now)
    if wait >= 10 * DAY:
        wait -= wait % DAY
    left = line((f"{span(wait):6} ", "strong"))
    if with_time:
        day = game.clock.day_of(due.at)
        is_today = day == game.day or due.at == game.clock.dawn_at
        when = game.clock.time_of(due.at) if is_today else f"Day {day}"
        left = line(left, (f"{when:6} ", "dim"))
    return marked(line(left, _what(game, due), _repeats(thing)), context.width, secret=due.secret)


def due_row(context: ViewContext, due: Due, thing: Thing, *, with_time: bool = True) -> Row:
    key = thing.id if isinstance(thing, Timer) else f"{thing.id} {due.at} {due.text}"
    spans = partial(_due_line, context, due, thing, with_time=with_time)
    return Row(spans, key, partial(_due_keys, context, due, thing))


@fills(slots.CLOCK.lists, 10)
def coming_up(context: ViewContext) -> Iterator[Card]:
    yield Card("coming up", "Coming up", _all_that_falls_due)


def _all_that_falls_due(context: ViewContext) -> Iterator[Row]:
    yield from round_timers(context)
    for due, thing in pending(context.game):
        yield due_row(context, due, thing)


@fills(slots.CLOCK.lists, 60)
def segment_clocks(context: ViewContext) -> Iterator[Card]:
    yield Card("segments", "Segment clocks", _segments)


def _segment_keys(context: ViewContext, clock: Segments) -> list[Action]:
    name = named(context, clock)
    ticks = [Action("+", "fill", f"tick {name}"), Action("-", "clear", f"tick {name} -1")]
    return [*ticks, editing(f"{name}.size", clock.size, "size")[0], *managing(context, clock)]


def _style_of(clock: Segments) -> Style:
    return "bad" if clock.full else "accent"


def segments_row(context: ViewContext, clock: Segments) -> Row:
    spans = line(pips(clock.filled, clock.size, _style_of(clock)), f" {clock.name}")
    return Row(marked(spans, context.width, secret=clock.hidden), clock.id, partial(_segment_keys, context, clock))


def _segments(context: ViewContext) -> Iterator[Row]:
    clocks = context.game.all(Segments)
    for clock in clocks:
        brief = segments_row(context, clock)
        if len(clocks) * 6 > context.height:
            yield brief
            continue
        count = line((f"{clock.filled}/{clock.size}", _style_of(clock)))
        name = marked(line(clock.name), context.width - 6, secret=clock.hidden)
        yield brief._replace(spans=spread(name, count, context.width))
        yield Row(bar(clock.filled, clock.size, context.width, _style_of(clock), range(1, clock.size)))


@fills(slots.CLOCK.lists, 95)
def hour_by_hour(context: ViewContext) -> Iterator[Card]:
    if context.height >= ROOMY:
        yield Card("hours", "Hour by hour", _hours, grows=True, least_rows=5, optional=True)


def _hours(context: ViewContext) -> Iterator[Row]:
    """What each of the coming hours holds. Enter waits until it."""
    game, dusk = context.game, curfew_at(context.game)
    dues = [due for due, _ in pending(game)[:MOST_DUE]]
    first = game.now - (game.now + game.clock.calendar_shift) % HOUR
    for start in range(first, first + min(DAY, context.height * HOUR), HOUR):
        time = game.clock.time_of(start)
        texts = [line(_what(game, due), secret_if(due.secret)) for due in dues if start <= due.at < start + HOUR]
        if start == dusk and not curfew_holds(game):
            texts.insert(0, line(("dark", "dim")))
        if start == first:
            yield Row(line((f"{time} ● ", "accent"), joined([line(("now", "accent")), *texts], " · ")))
            continue
        rail = line(("│", "dim")) if dusk <= start < game.clock.dawn_at else line(("┃", "accent"))
        keys = [Action("enter", "wait until then", f"wait until {time}")]
        yield Row(line((f"{time} ", "dim"), rail, " ", joined(texts, " · ")), f"hour {time}", keys)


@fills(slots.CLOCK.details, 10)
def the_day(context: ViewContext) -> Iterator[Card]:
    yield Card(
        "day", f"Day {context.game.day}", lambda inner: large_clock(inner, inner.height), grows=True, least_rows=7
    )
    yield Card("settings", "Set the clock", _settings)


def large_clock(context: ViewContext, height: int) -> Iterator[Row]:
    """The time, and under it the day with what falls due before dawn."""
    game = context.game
    marks = [
        (due.at, line((f"{game.clock.time_of(due.at)} ", "dim"), _what(game, due), secret_if(due.secret)))
        for due, thing in pending(game)[:MOST_DUE]
        if due.at <= game.clock.dawn_at and thing.id != game.clock.id
    ]
    if game.now < curfew_at(game):
        marks.append((curfew_at(game), line((f"{game.clock.time_of(curfew_at(game))} ", "dim"), ("dark", "warn"))))
    return map(Row, clock_face(game, sorted(marks), context.width, height))


def _settings(context: ViewContext) -> Iterator[Row]:
    game, clock = context.game, context.game.clock
    yield from field(context, "Day", "day", game.day)
    yield from field(context, "Time", "time", clock.time_of(game.now))
    yield from fact(context, "Dawn", f"in {span(clock.dawn_at - game.now)}", [Action("enter", "go there", "dawn")])
    keys = []
    if not game.core.besieged_nightly(game):
        keys.append(Action("enter", "switch", f"house table.curfew={not curfew_holds(game)}"))
    yield from fact(context, "Curfew", f"{clock.time_of(curfew_at(game))}, {_curfew_state(game)}", keys)
    yield from fact(context, "Table dice", game.rules(DiceRules).dice, [Action("enter", "change", "dice")])


def _curfew_state(game: Game) -> str:
    if not curfew_holds(game):
        return "off"
    if curfew_at(game) > game.now:
        return f"in {span(curfew_at(game) - game.now)}"
    return "past"


@fills(slots.CLOCK.keys)
def clock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "timer", "timer", "form")
    yield Action("A", "segments", "segments")
    yield Action("S", "sleep", "rest")
    yield Action("D", "dawn", "dawn")
