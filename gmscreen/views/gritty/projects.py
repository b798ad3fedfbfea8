"""The Projects pane: progress, who is fit for the work, materials and today's test."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.gritty.projects import Project, fit_for
from gmscreen.rules.gritty.trauma import weighing_on
from gmscreen.rules.kernel import Named, listed, span
from gmscreen.rules.table.people import party
from gmscreen.rules.table.stock import shown

from ..kit import empty, fact, field, guide, managing, named, title
from ..lines import Line, Span, cell, fitted, line, pips
from ..rows import BLANK, Action, Row, heading, row
from ..slots import Look, fills


def _state(look: Look, project: Project) -> Span:
    wait = project.ready_at - look.game.now
    return ("done", "good") if project.done else ("ready", "accent") if wait <= 0 else (f"in {span(wait)}", "dim")


def project_line(look: Look, project: Project) -> Line:
    name = cell(project.name, max(6, min(36, look.width - 16)), "dim" if project.done else "")
    progress = pips(project.progress, project.need) if project.need <= 6 else line(f"{project.progress}/{project.need}")
    return line(name, " ", fitted(progress, 7), _state(look, project))


def project_keys(look: Look, project: Project) -> list[Action]:
    return [*_work_keys(look, project) * (not project.done), *managing(look, project)]


@fills("projects.main")
def the_projects(look: Look) -> Iterator[Row]:
    projects = sorted(look.game.all(Project), key=lambda project: project.done)
    yield from [heading("Projects")] if projects else empty(look, "Nothing is being built.", "a", "starts a project")
    for project in projects:
        yield Row(partial(project_line, look, project), project.id, partial(project_keys, look, project))


@fills("projects.side")
def the_project(look: Look) -> Iterator[Row]:
    if not look.selected:
        yield from guide(
            look,
            "Projects",
            "A project needs some successes, at one test a day.",
            "The right trait and helpers change the odds.",
        )
    if not (project := look.thing(Project)):
        return
    name = named(look, project)
    yield title(project)
    progress = line(pips(project.progress, project.need), f" {project.progress}")
    yield from field(look, "Progress", f"{name}.progress", project.progress, progress)
    yield from field(look, "Needs", f"{name}.need", project.need)
    yield from fact(look, "Materials", shown(project.materials) if project.materials else "")
    yield from fact(look, "Last work", project.last_test) if project.kind else _tests(look, project)
    yield from field(look, "Notes", f"{name}.notes", project.notes)


def _tests(look: Look, project: Project) -> Iterator[Row]:
    name, fit = named(look, project), [who.name for who in fit_for(look.game, project, party(look.game))]
    yield from field(look, "Trait", f"{name}.trait", project.trait)
    yield from fact(
        look, "Fit for it", "anyone" if not project.trait else listed(fit, most=6) or ("nobody: disadvantage", "warn")
    )
    keys = [Action("enter", "change the span", f"set {name}.span=", "edit", value=span(project.span))]
    yield from fact(look, "Next test", line(_state(look, project), (f", one every {span(project.span)}", "dim")), keys)
    yield from fact(look, "Last test", project.last_test)


@fills("projects.side", 80, tall=True)
def the_workers(look: Look) -> Iterator[Row]:
    """On a tall terminal, how each survivor would stand at the next test."""
    project = look.thing(Project)
    if not project or project.done or project.kind or not (people := party(look.game)):
        return
    fit = dict.fromkeys(fit_for(look.game, project, people))
    yield from (BLANK, heading("Who could work", "a fit helper gives advantage" * bool(project.trait)))
    for who in [*fit, *(who for who in people if who not in fit)][: look.height // 4]:
        against = [*["no fitting trait"] * (who not in fit), *weighing_on(who, project.topics)]
        stands: Span = (f"disadvantage: {listed(against)}", "warn") if against else ("fit", "good")
        keys = partial(_work_keys, look, project, who)
        yield row(cell(who.name, 14), " ", ("down", "bad") if who.down else stands, key=f"work {who.id}", actions=keys)


def _work_keys(look: Look, *things: Named) -> list[Action]:
    command = " ".join(["work", *(named(look, thing) for thing in things)])
    return [Action("enter", "work", command), Action("W", "work, with helpers", command, "form")]


@fills("projects.keys")
def projects_keys(look: Look) -> Iterator[Action]:
    yield Action("a", "add", "project", "form")
