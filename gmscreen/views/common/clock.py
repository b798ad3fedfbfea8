"""The Clock pane: all that falls due, soonest first, and the GM's own timers."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.time.run import Run
from gmscreen.rules.common.time.timers import Segments, Timer, get_left
from gmscreen.rules.common.time.waiting import curfew_at, curfew_holds
from gmscreen.rules.kernel import DAY, HOUR, Due, Game, Id, Person, Thing, pending, span
from gmscreen.rules.kernel.game import DiceRules
from gmscreen.rules.kernel.text import spell
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing, empty, fact, field, managing, named
from gmscreen.views.lines import Line, bar, cell, joined, line, marked, pips
from gmscreen.views.rows import BLANK, Action, Row, heading

from .names import short_name

LONGEST_DUE = 36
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
        keys.append(
            Action("enter", "open sheet", sets={"pane": "fight" if thing.foe else "party", "selected": thing.id})
        )
    return keys


def round_timers(context: ViewContext) -> Iterator[Row]:
    for timer in context.game.all(Timer):
        if timer.at is None:
            left = cell(timer.rounds, 7, "strong", right=True)
            spans = line(
                left,
                cell(" round" + "s" * (timer.rounds != 1), 8, "dim"),
                timer.name,
                (" hidden" * timer.hidden, "dim"),
            )
            yield Row(
                spans, timer.id, [*editing(f"{named(context, timer)}.rounds", timer.rounds), *managing(context, timer)]
            )


@fills(slots.CLOCK.main, 62)
def what_could_be_started(context: ViewContext) -> Iterator[Row]:
    game = context.game
    hints = [
        (game.all(Timer), "No timer is running.", "a", "starts one"),
        (game.all(Segments), "No segment clock.", "A", "draws one"),
        (game.one(Run).status == "open", "No run is on.", "B", "starts one"),
    ]
    rows = [row for there, *hint in hints if not there for row in empty(context, *hint)]
    yield from (BLANK, *rows) * bool(rows)


def _segment_keys(context: ViewContext, clock: Segments) -> list[Action]:
    name = named(context, clock)
    ticks = [Action("+", "fill", f"tick {name}"), Action("-", "clear", f"tick {name} -1")]
    return [*ticks, editing(f"{name}.size", clock.size, "size")[0], *managing(context, clock)]


@fills(slots.CLOCK.side, 10)
def the_day(context: ViewContext) -> Iterator[Row]:
    game, clock = context.game, context.game.clock
    dawn, curfew = clock.dawn_at, curfew_at(game)
    yield heading("Today", "from dawn to dawn")
    yield Row(bar(game.now - dawn + DAY, DAY, context.width - 1, marks=[curfew - dawn + DAY]))
    yield from field(context, "Day", "day", game.day)
    yield from field(context, "Time", "time", clock.time_of(game.now))
    yield from fact(context, "Dawn", f"in {span(dawn - game.now)}", [Action("enter", "go there", "dawn")])
    state = "off" if not curfew_holds(game) else f"in {span(curfew - game.now)}" if curfew > game.now else "past"
    switch = Action("enter", "switch", f"house table.curfew={not curfew_holds(game)}")
    keys = [] if game.core.besieged_nightly(game) else [switch]
    yield from fact(context, "Curfew", f"{clock.time_of(curfew)}, {state}", keys)
    yield BLANK
    yield from fact(context, "Table dice", game.rules(DiceRules).dice, [Action("enter", "change", "dice")])


@fills(slots.CLOCK.side, 90, tall=True)
def hour_by_hour(context: ViewContext) -> Iterator[Row]:
    """On a tall terminal, what each of the coming hours holds."""
    game, dues = context.game, [due for due, _ in pending(context.game)[:MOST_DUE]]
    first = game.now - (game.now + game.clock.calendar_shift) % HOUR

    def hour(start: int) -> Line:
        texts = (_what(game, due) for due in dues if start <= due.at < start + HOUR)
        shown = joined([line(("now" * (start == first), "accent")), *texts], " · ")
        return line(cell(game.clock.time_of(start), 7, "dim"), shown or ("·", "dim"))

    yield from (BLANK, heading("Hour by hour"))
    for start in range(first, first + min(DAY, (context.height - 12) * HOUR), HOUR):
        time = game.clock.time_of(start)
        go = [Action("enter", "wait until then", f"wait until {time}")] * (start > game.now)
        yield Row(partial(hour, start), f"hour {time}" * bool(go), go)


@fills(slots.CLOCK.keys)
def clock_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "timer", "timer", "form")
    yield Action("A", "segments", "segments")
    yield Action("S", "sleep", "rest")
    yield Action("D", "dawn", "dawn")


def _due_line(context: ViewContext, due: Due, *, with_time: bool) -> Line:
    game = context.game
    left = cell(span(max(0, due.at - game.now)), 7, "strong")
    if not with_time:
        return marked(line(left, _what(game, due)), context.width, secret=due.secret)
    today = game.clock.day_of(due.at) == game.day or due.at == game.clock.dawn_at
    when = game.clock.time_of(due.at) if today else f"Day {game.clock.day_of(due.at)}"
    return marked(
        line(left, cell(when, max(7, len(when) + 1), "dim"), _what(game, due)), context.width, secret=due.secret
    )


def due_row(context: ViewContext, due: Due, thing: Thing, *, with_time: bool = True) -> Row:
    key = thing.id if isinstance(thing, Timer) else f"{thing.id} {due.at} {due.text}"
    return Row(partial(_due_line, context, due, with_time=with_time), key, partial(_due_keys, context, due, thing))


@fills(slots.CLOCK.main, 10)
def what_falls_due(context: ViewContext) -> Iterator[Row]:
    yield heading("Falls due")
    for due, thing in pending(context.game):
        yield due_row(context, due, thing)
    yield from round_timers(context)


def segments_row(context: ViewContext, clock: Segments) -> Row:
    filled = pips(clock.filled, clock.size, "bad" if clock.full else "accent")
    spans = marked(line(filled, f" {clock.name}"), context.width, secret=clock.hidden)
    return Row(spans, clock.id, partial(_segment_keys, context, clock))


@fills(slots.CLOCK.main, 60)
def segment_clocks(context: ViewContext) -> Iterator[Row]:
    for clock in context.game.all(Segments):
        yield segments_row(context, clock)
