"""The Projects pane: progress, who is fit for the work, materials and today's test."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.people.party import party
from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.gritty.projects import Project, fit_for
from gmscreen.rules.gritty.trauma import weighing_on
from gmscreen.rules.kernel import Named, listed, span
from gmscreen.views import slots
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import empty, fact, field, guide, managing, named, title
from gmscreen.views.lines import Line, Span, cell, fitted, line, pips
from gmscreen.views.rows import BLANK, Action, Row, heading, row


def _state(context: ViewContext, project: Project) -> Span:
    wait = project.ready_at - context.game.now
    return ("done", "good") if project.done else ("ready", "accent") if wait <= 0 else (f"in {span(wait)}", "dim")


def project_line(context: ViewContext, project: Project) -> Line:
    name = cell(project.name, max(6, min(36, context.width - 16)), "dim" if project.done else "")
    progress = pips(project.progress, project.need) if project.need <= 6 else line(f"{project.progress}/{project.need}")
    return line(name, " ", fitted(progress, 7), _state(context, project))


def project_keys(context: ViewContext, project: Project) -> list[Action]:
    return [*_work_keys(context, project) * (not project.done), *managing(context, project)]


@fills(slots.PROJECTS.main)
def the_projects(context: ViewContext) -> Iterator[Row]:
    projects = sorted(context.game.all(Project), key=lambda project: project.done)
    yield from [heading("Projects")] if projects else empty(context, "Nothing is being built.", "a", "starts a project")
    for project in projects:
        yield Row(partial(project_line, context, project), project.id, partial(project_keys, context, project))


@fills(slots.PROJECTS.side)
def the_project(context: ViewContext) -> Iterator[Row]:
    if not context.selected:
        yield from guide(
            context,
            "Projects",
            "A project needs some successes, at one test a day.",
            "The right trait and helpers change the odds.",
        )
    if not (project := context.thing(Project)):
        return
    name = named(context, project)
    yield title(project)
    progress = line(pips(project.progress, project.need), f" {project.progress}")
    yield from field(context, "Progress", f"{name}.progress", project.progress, progress)
    yield from field(context, "Needs", f"{name}.need", project.need)
    yield from fact(context, "Materials", shown(project.materials) if project.materials else "")
    yield from fact(context, "Last work", project.last_test) if project.kind else _tests(context, project)
    yield from field(context, "Notes", f"{name}.notes", project.notes)


def _tests(context: ViewContext, project: Project) -> Iterator[Row]:
    name, fit = named(context, project), [who.name for who in fit_for(context.game, project, party(context.game))]
    yield from field(context, "Trait", f"{name}.trait", project.trait)
    yield from fact(
        context,
        "Fit for it",
        "anyone" if not project.trait else listed(fit, most=6) or ("nobody: disadvantage", "warn"),
    )
    keys = [Action("enter", "change the span", f"set {name}.span=", "edit", value=span(project.span))]
    yield from fact(
        context, "Next test", line(_state(context, project), (f", one every {span(project.span)}", "dim")), keys
    )
    yield from fact(context, "Last test", project.last_test)


@fills(slots.PROJECTS.side, 80, tall=True)
def the_workers(context: ViewContext) -> Iterator[Row]:
    """On a tall terminal, how each survivor would stand at the next test."""
    project = context.thing(Project)
    if not project or project.done or project.kind or not (people := party(context.game)):
        return
    fit = dict.fromkeys(fit_for(context.game, project, people))
    yield from (BLANK, heading("Who could work", "a fit helper gives advantage" * bool(project.trait)))
    for who in [*fit, *(who for who in people if who not in fit)][: context.height // 4]:
        against = [*["no fitting trait"] * (who not in fit), *weighing_on(who, project.topics)]
        stands: Span = (f"disadvantage: {listed(against)}", "warn") if against else ("fit", "good")
        keys = partial(_work_keys, context, project, who)
        yield row(cell(who.name, 14), " ", ("down", "bad") if who.down else stands, key=f"work {who.id}", actions=keys)


def _work_keys(context: ViewContext, *things: Named) -> list[Action]:
    command = " ".join(["work", *(named(context, thing) for thing in things)])
    return [Action("enter", "work", command), Action("W", "work, with helpers", command, "form")]


@fills(slots.PROJECTS.keys)
def projects_keys(context: ViewContext) -> Iterator[Action]:
    yield Action("a", "add", "project", "form")
