"""The run: in the status line, on the Clock pane and on the players' screen."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Game, quoted, span
from gmscreen.rules.table.run import Run, seconds_left

from ..kit import editing
from ..lines import Line, Style, bar, line
from ..rows import BLANK, Action, Row
from ..slots import Look, fills


def _urgency(game: Game, run: Run) -> Style:
    if run.status != "open":
        return "good" if run.status == "won" else "bad"
    left, whole = seconds_left(game, run), run.ends_at - run.began_at
    return "accent" if left * 2 > whole else "warn" if left * 4 > whole else "bad"


def _standing(game: Game, run: Run) -> Line:
    return line((f"{span(seconds_left(game, run))} left" if run.status == "open" else run.status, _urgency(game, run)))


def _time_bar(look: Look, run: Run) -> Line:
    until = f" to {look.game.clock.time_of(run.ends_at)}"
    width = max(1, min(look.width, 60) - len(until) - 1)
    gauge = bar(seconds_left(look.game, run), run.ends_at - run.began_at, width, _urgency(look.game, run))
    return line(gauge, (until, "dim"))


def _legs(run: Run) -> Iterator[Line]:
    ahead = next((leg for leg in run.route if not leg.done and run.status == "open"), None)
    for leg in run.route:
        mark = line(("✓ ", "good")) if leg.done else line(("▶ ", "accent")) if leg is ahead else line(("· ", "dim"))
        yield line(" ", mark, (leg.name, "dim" if leg.done else ""))


@fills("status", 15)
def time_left(look: Look) -> Iterator[Line]:
    run = look.game.one(Run)
    if run.status == "open" or (run.status == "missed" and look.game.clock.day_of(run.ends_at) == look.game.day):
        yield line(("Run ", "dim"), _standing(look.game, run))


@fills("players.status", 15)
def time_left_for_players(look: Look) -> Iterator[Line]:
    if not look.game.one(Run).hidden:
        yield from time_left(look)


@fills("players.blocks", 10)
def the_run_for_players(look: Look) -> Iterator[list[Line]]:
    run = look.game.one(Run)
    if run.status != "none" and not run.hidden:
        standing = _time_bar(look, run) if run.status == "open" else _standing(look.game, run)
        yield [line((f"The run: {run.prize}", "title")), standing, *_legs(run)]


@fills("clock.main", 5)
def the_run(look: Look) -> Iterator[Row]:
    game, run = look.game, look.game.one(Run)
    if run.status == "none":
        return
    add = Action("L", "add a leg", "set run.route+=", "edit")
    ends = [Action("W", "won", "run won"), Action("X", "abandon", "run abandon")] * (run.status == "open")
    keys = [
        *editing("run.prize", run.prize, "prize"),
        add,
        *ends,
        Action("v", "reveal" if run.hidden else "hide", f"set run.hidden={not run.hidden}"),
        Action("x", "remove", "set run.status=none"),
    ]
    title = line(("Run ", "title"), _standing(game, run), (" hidden" * run.hidden, "dim"), "  ", (run.prize, "strong"))
    yield Row(title, "run", keys)
    if run.status in ("open", "missed"):
        move = Action("enter", "deadline", "set run.deadline=", "edit", value=game.clock.time_of(run.ends_at))
        nudges = [Action(sign, f"{sign}10m", f"set run.minutes-left{sign}=10") for sign in "+-"]
        yield Row(_time_bar(look, run), "run deadline", [move, *nudges])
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
    yield BLANK


@fills("clock.keys", 40)
def run_keys(look: Look) -> Iterator[Action]:
    run = look.game.one(Run)
    if run.status != "open":
        yield Action("B", "run", "run", "form")
    else:
        yield Action("B", "next leg", "run leg") if run.legs_left else Action("B", "run won", "run won")
