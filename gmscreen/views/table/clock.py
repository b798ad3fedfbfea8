"""The Clock pane: all that falls due, soonest first, and the GM's own timers."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.kernel import DAY, HOUR, Due, Game, Id, Person, Thing, pending, span
from gmscreen.rules.kernel.game import DiceTable
from gmscreen.rules.kernel.text import spell
from gmscreen.rules.table.run import Run
from gmscreen.rules.table.timers import Segments, Timer, get_left
from gmscreen.rules.table.waiting import curfew_at, curfew_holds

from ..kit import aside, editing, empty, fact, field, managing, named
from ..lines import Line, bar, cell, fitted, flowed, joined, line, pips, width_of
from ..rows import BLANK, Action, Row, heading
from ..slots import Look, fills
from .names import short_name

LONGEST_DUE = 36
LONGEST_NAME = 14
MOST_DUE = 60


@fills("status", 10)
def day_and_time(look: Look) -> Iterator[Line]:
    yield line((look.game.clock.stamp(look.game.now), "strong"))


def due_line(game: Game, width: int) -> Line:
    """As many of the soonest things as fit whole, for the foot of every pane."""
    soonest = (_soon(game, due) for due, _ in pending(game)[:6])
    return line(("Due: ", "dim"), next(iter(flowed(soonest, width - len("Due: "), " · ")), ()))


def _what(game: Game, due: Due) -> Line:
    """A survivor's long name gives way to what befalls them."""

    def name_of(id: str) -> str | None:
        who = game.find(Person, Id(id))
        return short_name(who.name, LONGEST_NAME) if who else game.name_of(id)

    return line((spell(due.text, name_of), due.tone))


def _soon(game: Game, due: Due) -> Line:
    what = _what(game, due)
    return line(fitted(what, min(LONGEST_DUE, width_of(what))), (f" in {span(max(0, due.at - game.now))}", "dim"))


def _due_row(look: Look, due: Due, thing: Thing) -> Line:
    game = look.game
    today = game.clock.day_of(due.at) == game.day or due.at == game.clock.dawn_at
    when = game.clock.time_of(due.at) if today else f"Day {game.clock.day_of(due.at)}"
    notes = f" every {span(thing.every)}" if isinstance(thing, Timer) and thing.every else ""
    notes += " hidden" * (isinstance(thing, Timer) and thing.hidden)
    left = cell(span(max(0, due.at - game.now)), 7, "strong", right=True)
    return line(left, " ", cell(when, max(7, len(when) + 1), "dim"), _what(game, due), (notes, "dim"))


def _due_keys(look: Look, due: Due, thing: Thing) -> list[Action]:
    keys = [Action("g", "go there", f"wait {max(0, due.at - look.game.now)}s")]
    if isinstance(thing, Timer):
        return [*editing(f"{named(look, thing)}.left", get_left(look.game, thing)), *keys, *managing(look, thing)]
    if isinstance(thing, Person):
        keys.append(
            Action("enter", "open sheet", sets={"pane": "fight" if thing.foe else "party", "selected": thing.id})
        )
    return keys


@fills("clock.main", 10)
def what_falls_due(look: Look) -> Iterator[Row]:
    yield heading("Falls due")
    for due, thing in pending(look.game):
        key = thing.id if isinstance(thing, Timer) else f"{thing.id} {due.at} {due.text}"
        yield Row(partial(_due_row, look, due, thing), key, partial(_due_keys, look, due, thing))
    yield from round_timers(look)


def round_timers(look: Look) -> Iterator[Row]:
    for timer in look.game.all(Timer):
        if timer.at is None:
            left = cell(timer.rounds, 7, "strong", right=True)
            spans = line(
                left,
                cell(" round" + "s" * (timer.rounds != 1), 8, "dim"),
                timer.name,
                (" hidden" * timer.hidden, "dim"),
            )
            yield Row(spans, timer.id, [*editing(f"{named(look, timer)}.rounds", timer.rounds), *managing(look, timer)])


@fills("clock.main", 60)
def segment_clocks(look: Look) -> Iterator[Row]:
    clocks = look.game.all(Segments)
    yield from (BLANK, heading("Segment clocks")) * bool(clocks)
    for clock in clocks:
        yield Row(partial(_segment_line, look, clock), clock.id, partial(_segment_keys, look, clock))


@fills("clock.main", 62)
def what_could_be_started(look: Look) -> Iterator[Row]:
    game = look.game
    hints = [
        (game.all(Timer), "No timer is running.", "a", "starts one"),
        (game.all(Segments), "No segment clock.", "A", "draws one"),
        (game.one(Run).status == "open", "No run is on.", "B", "starts one"),
    ]
    rows = [row for there, *hint in hints if not there for row in empty(look, *hint)]
    yield from (BLANK, *rows) * bool(rows)


@fills("clock.aside")
def segments_at_the_side(look: Look) -> Iterator[Row]:
    return aside(look, "Segment clocks", look.game.all(Segments), _segment_line)


def _segment_line(look: Look, clock: Segments) -> Line:
    filled = pips(clock.filled, clock.size, "bad" if clock.full else "accent")
    return line(filled, f" {clock.filled}/{clock.size} {clock.name}", (" hidden" * clock.hidden, "dim"))


def _segment_keys(look: Look, clock: Segments) -> list[Action]:
    name = named(look, clock)
    ticks = [Action("+", "fill", f"tick {name}"), Action("-", "clear", f"tick {name} -1")]
    return [*ticks, editing(f"{name}.size", clock.size, "size")[0], *managing(look, clock)]


@fills("clock.side", 10)
def the_day(look: Look) -> Iterator[Row]:
    game, clock = look.game, look.game.clock
    dawn, curfew = clock.dawn_at, curfew_at(game)
    yield heading("Today", "from dawn to dawn")
    yield Row(bar(game.now - dawn + DAY, DAY, look.width - 1, marks=[curfew - dawn + DAY]))
    yield from field(look, "Day", "day", game.day)
    yield from field(look, "Time", "time", clock.time_of(game.now))
    yield from fact(look, "Dawn", f"in {span(dawn - game.now)}", [Action("enter", "go there", "dawn")])
    state = "off" if not curfew_holds(game) else f"in {span(curfew - game.now)}" if curfew > game.now else "past"
    switch = Action("enter", "switch", f"house table.curfew={not curfew_holds(game)}")
    keys = [] if game.core.besieged_nightly(game) else [switch]
    yield from fact(look, "Curfew", f"{clock.time_of(curfew)}, {state}", keys)
    yield BLANK
    yield from fact(look, "Table dice", game.table(DiceTable).dice, [Action("enter", "change", "dice")])


@fills("clock.side", 90, tall=True)
def hour_by_hour(look: Look) -> Iterator[Row]:
    """On a tall terminal, what each of the coming hours holds."""
    game, dues = look.game, [due for due, _ in pending(look.game)[:MOST_DUE]]
    first = game.now - (game.now + game.clock.calendar_shift) % HOUR

    def hour(start: int) -> Line:
        texts = (_what(game, due) for due in dues if start <= due.at < start + HOUR)
        shown = joined([line(("now" * (start == first), "accent")), *texts], " · ")
        return line(cell(game.clock.time_of(start), 7, "dim"), shown or ("·", "dim"))

    yield from (BLANK, heading("Hour by hour"))
    for start in range(first, first + min(DAY, (look.height - 12) * HOUR), HOUR):
        time = game.clock.time_of(start)
        go = [Action("enter", "wait until then", f"wait until {time}")] * (start > game.now)
        yield Row(partial(hour, start), f"hour {time}" * bool(go), go)


@fills("clock.keys")
def clock_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "timer", "timer", "form")
    yield Action("A", "segments", "segments")
    yield Action("S", "sleep", "rest")
    yield Action("D", "dawn", "dawn")
