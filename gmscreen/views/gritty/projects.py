"""The Projects pane: progress, materials, and who is fit for the work."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import party
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.gritty.projects import Project, fit_for
from gmscreen.rules.gritty.trauma import weighing_on
from gmscreen.rules.kernel import Game, Named, Person, counted, listed, percent, span
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.drawing import beside_numerals
from gmscreen.views.kit import empty, fact, field, guide, managing, named
from gmscreen.views.lines import SECRET, Line, Span, Style, bar, cell, fitted, line, marked, secret_if, spread, width_of
from gmscreen.views.rows import BLANK, Action, Row

LONGEST_NAME = 24
ROOMY = 24
"""From this height of the column, the cards are spaced out."""
_PROJECT_SIZES = (
    "A project of your own has one test a day. It needs 1 or 2 successes if small, 3 or 4 if medium, 5 or more if big."
)


def _state(game: Game, project: Project) -> Span:
    if project.done:
        return ("done", "good")
    if project.ready_at <= game.now:
        return ("ready", "good")
    if project.ready_at == game.clock.dawn_at:
        return ("at dawn", "dim")
    return (f"in {span(project.ready_at - game.now)}", "dim")


def _gauge(project: Project, width: int) -> Line:
    """A stretch for each success that it needs, where they fit."""
    marks = range(1, project.need) if project.need * 4 <= width else ()
    return bar(project.progress, project.need, width, "good" if project.done else "accent", marks)


def _count(project: Project) -> str:
    return f"{project.progress}/{project.need}"


def _project_line(game: Game, project: Project, name_width: int, gauge_width: int, count_width: int) -> Line:
    name = marked(line((project.name, "dim" if project.done else "")), name_width, secret=project.hidden)
    count = cell(_count(project), count_width)
    return line(fitted(name, name_width), " ", _gauge(project, gauge_width), " ", count, " ", _state(game, project))


def project_rows(context: ViewContext, projects: list[Project]) -> list[Row]:
    """A table in which the gauges take what the names and figures leave."""
    if not projects:
        return []
    count_width = max(len(_count(each)) for each in projects)
    room = context.width - count_width - max(len(_state(context.game, each)[0]) for each in projects) - 3
    longest_name = max(width_of(line(each.name, secret_if(each.hidden))) for each in projects)
    name_width = max(4, min(longest_name, room - 3))
    widths = name_width, max(1, room - name_width), count_width
    return [
        Row(partial(_project_line, context.game, each, *widths), each.id, partial(_project_keys, context, each))
        for each in projects
    ]


def _project_keys(context: ViewContext, project: Project) -> list[Action]:
    if project.done:
        return managing(context, project)
    return [*_work_keys(context, project), *managing(context, project)]


def _work_keys(context: ViewContext, *things: Named) -> list[Action]:
    command = " ".join(["work", *(named(context, thing) for thing in things)])
    return [Action("enter", "work", command), Action("W", "work, with helpers", command, "form")]


@fills(slots.PROJECTS.lists, 10)
def the_projects(context: ViewContext) -> Iterator[Card]:
    yield Card("projects", "Projects", _projects)


def _projects(context: ViewContext) -> Iterator[Row]:
    projects = sorted(context.game.all(Project), key=lambda project: project.done)
    if not projects:
        yield from empty(context, "Nothing is being built.", "a", "starts a project")
        if context.height >= ROOMY:
            yield BLANK
            yield from guide(context, _PROJECT_SIZES)
    rows = project_rows(context, projects)
    if context.height < ROOMY or len(projects) * 5 > context.height:
        yield from rows
        return
    for project, brief in zip(projects, rows, strict=True):
        if project is not projects[0]:
            yield BLANK
        name = marked(line((project.name, "strong")), context.width - 8, secret=project.hidden)
        yield brief._replace(spans=spread(name, line(f"{project.progress} of {project.need}"), context.width))
        yield Row(_gauge(project, context.width))
        yield Row(spread(line((project.trait, "dim")), line(_state(context.game, project)), context.width))


@fills(slots.PROJECTS.details, 10)
def the_project(context: ViewContext) -> Iterator[Card]:
    if not (project := context.thing(Project)):
        return
    title = f"{project.name} {SECRET[0]}" if project.hidden else project.name
    yield Card("project", title, partial(_facts, project=project), detail=True)
    if not project.done and not project.kind:
        note = "a fit helper gives advantage" if project.trait else ""
        yield Card("workers", "Who could work", partial(_workers, project=project), note, detail=True)


def _facts(context: ViewContext, project: Project) -> Iterator[Row]:
    name = named(context, project)
    progress = line((f"{project.progress} ", "strong"), _gauge(project, max(4, context.width - 16)))
    if context.height >= ROOMY:
        progress = line(str(project.progress))
        indent = max(11, 4 * len(str(project.progress)) + 1)
        beside = [
            line((f"of {counted(project.need, 'success', 'successes')}", "dim")),
            _gauge(project, context.width - indent),
        ]
        yield from map(Row, beside_numerals(str(project.progress), 1, "accent", indent, beside))
    yield from field(context, "Progress", f"{name}.progress", project.progress, progress)
    yield from field(context, "Needs", f"{name}.need", project.need)
    if not project.kind:
        keys = [Action("enter", "change the span", f"set {name}.span=", "edit", value=span(project.span))]
        when = line(_state(context.game, project), (f", one every {span(project.span)}", "dim"))
        yield from fact(context, "Next test", when, keys)
        yield from field(context, "Trait", f"{name}.trait", project.trait)
    if project.materials:
        yield from fact(context, "Materials", shown(project.materials))
    if project.last_test and (project.kind or context.height < ROOMY):
        yield from fact(context, "Last work", project.last_test)
    yield from field(context, "Notes", f"{name}.notes", project.notes)


def _workers(context: ViewContext, project: Project) -> Iterator[Row]:
    people = party(context.game)
    fit = {who.id for who in fit_for(context.game, project, people)}
    name_width = min(LONGEST_NAME, context.width // 4, max((len(who.name) for who in people), default=0))
    for who in sorted(people, key=lambda who: who.id not in fit):
        spans = partial(_worker, context, project, who, name_width, is_fit=who.id in fit)
        yield Row(spans, f"work {who.id}", partial(_work_keys, context, project, who))


def _worker(context: ViewContext, project: Project, who: Person, name_width: int, *, is_fit: bool) -> Line:
    name = line(cell(who.name, name_width), " ")
    if who.down:
        return line(name, ("down", "bad"))
    against = list(weighing_on(who, project.topics))
    if not is_fit:
        against.insert(0, "no fitting trait")
    style: Style = "warn" if against else "good"
    return line(name, _odds(context, project, who, style), (listed(against) if against else "fit", style))


def _odds(context: ViewContext, project: Project, who: Person, style: Style) -> Line:
    """The chance of the very command that Enter would run, even if the test is not yet due."""
    odds = context.game.campaign.chance(f"work {named(context, project)} {named(context, who)} force")
    if not odds:
        return ()
    gauge = bar(round(odds[0] * 100), 100, max(4, context.width // 2 - 10), style)
    return line(cell(percent(odds[0]), 4, "strong", right=True), " ", gauge, " ")


@fills(slots.PROJECTS.keys)
def projects_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "project", "form")
