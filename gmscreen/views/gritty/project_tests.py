"""In the Projects pane: the tests so far, and the days that are still needed."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import DAY, HOUR, Game
from gmscreen.rules.kernel.ruling import Part
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import headlines
from gmscreen.views.lines import Span, cell, joined, line, marked, spread
from gmscreen.views.rows import BLANK, Action, Row, paragraph

MOST_RULINGS = 40
DAY_WIDTH = 4


class PastTest(NamedTuple):
    ruling: int
    day: int
    who: str
    outcome: str
    results: list[Part]
    """The good and bad news that followed it."""

    @property
    def sign(self) -> Span:
        return (" ✗ ", "bad die") if self.outcome == "failure" else (" ✓ ", "good die")


def _tests_of(game: Game, project: Project) -> Iterator[PastTest]:
    """Newest first."""
    for ruling in game.campaign.rulings(MOST_RULINGS, about=project.id):
        if ruling.replaced:
            continue
        for place, part in enumerate(ruling.parts):
            if part.event and part.event.kind == "check" and project.id in part.mentions():
                results = [later for later in ruling.parts[place + 1 :] if later.tone]
                who = game.name_of(part.event.subject) or ""
                yield PastTest(ruling.number, ruling.day, who, part.event.outcome, results)
                break


@fills(slots.PROJECTS.details, 90)
def its_tests(context: ViewContext) -> Iterator[Card]:
    if not (project := context.thing(Project)):
        return
    if project.kind:
        yield Card("work", "The work so far", partial(_work, project=project), detail=True, grows=True, optional=True)
    else:
        rows = partial(_tests, project=project)
        yield Card("tests", "The tests so far", rows, detail=True, grows=True, optional=True)


def _work(context: ViewContext, project: Project) -> Iterator[Row]:
    """For a project that goes by a core's own rules: whatever was said of it."""
    for ruling in context.game.campaign.rulings(MOST_RULINGS, about=project.id):
        parts = [part for part in ruling.parts if project.id in part.mentions()]
        if parts and not ruling.replaced:
            spans = line(cell(f"Day {ruling.day}", 8, "dim"), headlines(context.game, parts))
            yield from paragraph(spans, context.width, indent=8)


def _tests(context: ViewContext, project: Project) -> Iterator[Row]:
    tests = list(_tests_of(context.game, project))
    if not tests:
        yield Row(line(("No test yet.", "dim")))
    for test in tests:
        if test is not tests[0] and 2 * len(tests) <= context.height:
            yield BLANK
        result = line(
            test.sign, (f" {test.who} ", "strong"), f"{test.outcome}  ", headlines(context.game, test.results)
        )
        keys = [Action("enter", "open in the log", sets={"pane": "log", "selected": str(test.ruling)})]
        spans = line(cell(f"Day {test.day}", 8, "dim"), result)
        yield from paragraph(spans, context.width, indent=12, key=f"test {test.ruling}", actions=keys)


def _tested(game: Game) -> list[Project]:
    return [project for project in game.all(Project) if not project.done and not project.kind]


@fills(slots.PROJECTS.lists, 95)
def the_calendar(context: ViewContext) -> Iterator[Card]:
    if _tested(context.game):
        note = "○ a success still needed"
        yield Card("calendar", "Day by day", _calendar, note, grows=True, least_rows=4, optional=True)


def _calendar(context: ViewContext) -> Iterator[Row]:
    """Each project's past tests, and those to come if every one of them succeeds."""
    game, count = context.game, context.width // DAY_WIDTH
    first = max(1, game.day - count // 2)
    days = range(first, first + count)
    yield Row(line(*(cell(f"{day:2}", DAY_WIDTH, "accent" if day == game.day else "dim") for day in days)))
    for project in _tested(game)[: (context.height - 1) // 3]:
        next_test = max(game.now, project.ready_at)
        last_day = game.clock.day_of(next_test + (project.need - project.progress - 1) * project.span)
        signs: dict[int, Span] = {}
        for moment in range(next_test, game.clock.dawn_at + count * DAY, max(project.span, HOUR)):
            if game.clock.day_of(moment) <= last_day:
                signs[game.clock.day_of(moment)] = (" ○ ", "die")
        for test in reversed(list(_tests_of(game, project))):
            signs[test.day] = test.sign
        name = marked(line((project.name, "strong")), context.width // 2, secret=project.hidden)
        yield BLANK
        yield Row(spread(name, line((f"Day {last_day} at best", "dim")), context.width))
        cells = [signs.get(day, (" · ", "dim")) for day in days]
        yield Row(joined(map(line, cells), " "))
