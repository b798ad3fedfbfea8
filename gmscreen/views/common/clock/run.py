"""The run: in the status line, on the Clock pane and on the players' screen."""

from collections.abc import Iterator

from gmscreen.rules.common.time.run import Run, seconds_left
from gmscreen.rules.kernel import Game, quoted, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import editing
from gmscreen.views.lines import Line, Style, bar, line, marked
from gmscreen.views.rows import Action, Row


def _urgency(game: Game, run: Run) -> Style:
    if run.status != "open":
        return "good" if run.status == "won" else "bad"
    left, whole = seconds_left(game, run), run.ends_at - run.began_at
    if left * 2 > whole:
        return "accent"
    if left * 4 > whole:
        return "warn"
    return "bad"


def _standing(game: Game, run: Run) -> Line:
    return line((f"{span(seconds_left(game, run))} left" if run.status == "open" else run.status, _urgency(game, run)))


def _time_bar(context: ViewContext, run: Run) -> Line:
    until = f" to {context.game.clock.time_of(run.ends_at)}"
    width = max(1, context.width - len(until))
    gauge = bar(seconds_left(context.game, run), run.ends_at - run.began_at, width, _urgency(context.game, run))
    return line(gauge, (until, "dim"))


def _legs(run: Run) -> Iterator[Line]:
    ahead = next((leg for leg in run.route if not leg.done and run.status == "open"), None)
    for leg in run.route:
        if leg.done:
            yield line((" ✓ ", "good"), (leg.name, "dim"))
        elif leg is ahead:
            yield line((" ▶ ", "accent"), (leg.name, "strong"))
        else:
            yield line((" · ", "dim"), leg.name)


@fills(slots.STATUS, 15)
def time_left(context: ViewContext) -> Iterator[Line]:
    run = context.game.one(Run)
    if run.status == "open" or (run.status == "missed" and context.game.clock.day_of(run.ends_at) == context.game.day):
        yield line(("Run ", "dim"), _standing(context.game, run))


@fills(slots.PLAYERS_STATUS, 15)
def time_left_for_players(context: ViewContext) -> Iterator[Line]:
    if not context.game.one(Run).hidden:
        yield from time_left(context)


@fills(slots.PLAYERS_BLOCKS, 11)
def the_run_for_players(context: ViewContext) -> Iterator[list[Line]]:
    run = context.game.one(Run)
    if run.status != "none" and not run.hidden:
        standing = _time_bar(context, run) if run.status == "open" else _standing(context.game, run)
        yield [line((f"The run: {run.prize}", "title")), standing, *_legs(run)]


@fills(slots.CLOCK.lists, 5)
def the_run(context: ViewContext) -> Iterator[Card]:
    if context.game.one(Run).status != "none":
        yield Card("run", "The run", _run_rows)


def _headline(context: ViewContext, run: Run) -> Line:
    return marked(line(_standing(context.game, run), "  ", (run.prize, "strong")), context.width, secret=run.hidden)


def _run_rows(context: ViewContext) -> Iterator[Row]:
    game, run = context.game, context.game.one(Run)
    add = Action("L", "add a leg", "set run.route+=", "edit")
    ends = []
    if run.status == "open":
        ends = [Action("W", "won", "run won"), Action("X", "abandon", "run abandon")]
    keys = [
        *editing("run.prize", run.prize, "prize"),
        add,
        *ends,
        Action("v", "reveal" if run.hidden else "hide", f"set run.hidden={not run.hidden}"),
        Action("x", "remove", "set run.status=none"),
    ]
    yield Row(_headline(context, run), "run", keys)
    if run.status in ("open", "missed"):
        move = Action("enter", "deadline", "set run.deadline=", "edit", value=game.clock.time_of(run.ends_at))
        nudges = [Action(sign, f"{sign}10m", f"set run.minutes-left{sign}=10") for sign in "+-"]
        yield Row(_time_bar(context, run), "run deadline", [move, *nudges])
    for place, (leg, shown) in enumerate(zip(run.route, _legs(run), strict=True), 1):
        path = f"run.route.{place}"
        tick = f"run leg {quoted(leg.name)}" if run.status == "open" and not leg.done else ""
        keys = [
            Action("enter", "untick" if leg.done else "tick", tick or f"set {path}.done={not leg.done}"),
            editing(f"{path}.name", leg.name, "rename")[0]._replace(key="R"),
            Action("x", "remove", f"set run.route-={place}"),
            add,
        ]
        yield Row(shown, f"run leg {place}", keys)


@fills(slots.CLOCK.keys, 40)
def run_keys(context: ViewContext) -> Iterator[Action]:
    run = context.game.one(Run)
    if run.status != "open":
        yield Action("B", "run", "run", "form")
    elif run.legs_left:
        yield Action("B", "next leg", "run leg")
    else:
        yield Action("B", "run won", "run won")


def run_in_brief(context: ViewContext) -> Iterator[Row]:
    """For the Overview."""
    run = context.game.one(Run)
    if run.status == "open":
        yield Row(_headline(context, run), "run")
        yield Row(_time_bar(context, run))
        yield from map(Row, _legs(run))
