"""The base projects, in the Projects pane."""

from collections.abc import Iterator
from functools import partial

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import counted, quoted, words
from gmscreen.rules.siege.base.numbers import ProjectKind, UpkeepRules
from gmscreen.rules.siege.base.problems import problem_called
from gmscreen.rules.siege.base.projects import missing, project_kind_of
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import fact
from gmscreen.views.lines import cell, line, pips
from gmscreen.views.rows import Action, Row


@fills(slots.PROJECTS.lists, 70)
def could_be_built(context: ViewContext) -> Iterator[Card]:
    yield Card("could be built", "Could be built", _not_begun)


def _not_begun(context: ViewContext) -> Iterator[Row]:
    """Those that can begin now come first."""
    game = context.game
    begun = {project.kind for project in game.all(Project)}
    kinds = {kind: works for kind, works in game.rules(UpkeepRules).projects.items() if kind not in begun}
    lacks = {kind: missing(game, works) for kind, works in kinds.items()}
    for kind in sorted(kinds, key=lambda kind: bool(lacks[kind])):
        works = kinds[kind]
        command = f"build {quoted(kind)}"
        keys = [Action("enter", "begin work", command), Action("W", "with helpers", command, asks=("helper",))]
        if lacks[kind]:
            spans = line(cell(works.name, context.width - 8, "dim"), cell("not yet", 8, "dim", right=True))
        else:
            spans = line(cell(works.name, context.width - 8), cell(counted(works.days, "day"), 8, "good", right=True))
        yield Row(spans, f"works {kind}", keys)


@fills(slots.PROJECTS.details, 70)
def the_works(context: ViewContext) -> Iterator[Card]:
    project = context.thing(Project)
    word, _, kind = context.selected.partition(" ")
    if project and project.kind:
        rows = partial(_effects, works=project_kind_of(context.game, project))
        yield Card("works", "The work", rows, detail=True)
    elif word == "works" and (works := context.game.rules(UpkeepRules).projects.get(kind)):
        yield Card("works", works.name, partial(_plan, works=works), detail=True, grows=True)


def _plan(context: ViewContext, works: ProjectKind) -> Iterator[Row]:
    yield from fact(context, "Days", line(pips(0, works.days), f" {works.days}"))
    yield from fact(context, "Parts", shown(works.parts) if works.parts else "")
    yield from _effects(context, works)
    if lacks := missing(context.game, works):
        yield from fact(context, "Lacking", (lacks, "warn"))


def _effects(context: ViewContext, works: ProjectKind) -> Iterator[Row]:
    if works.energy:
        yield from fact(context, "PE a day", str(works.energy))
    if works.skill:
        yield from fact(context, "Teaches" if works.level == "none" else "Takes", words(works.skill))
    if works.noise:
        yield from fact(context, "Noise", f"{works.noise} a day")
    if works.smell:
        yield from fact(context, "Smells of", works.smell)
    if works.solves:
        yield from fact(context, "Solves", problem_called(context.game, works.solves).name)
    if works.gives:
        yield from fact(context, "Gives", shown(works.gives))
