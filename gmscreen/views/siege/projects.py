"""What the Projects pane gains: the base projects and the garden."""

from collections.abc import Iterator

from gmscreen.rules.common.stock.items import shown
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import counted, quoted, words
from gmscreen.rules.siege.base.finished import built
from gmscreen.rules.siege.base.numbers import ProjectKind, UpkeepRules
from gmscreen.rules.siege.base.problems import problem_called
from gmscreen.rules.siege.base.projects import missing, project_kind_of
from gmscreen.rules.siege.garden.plot import Garden, ready, ripe
from gmscreen.views import slots
from gmscreen.views.context import TALL, ViewContext, fills
from gmscreen.views.kit import fact, field, fields
from gmscreen.views.lines import cell, line
from gmscreen.views.rows import BLANK, Action, Row, heading, paragraph, row


@fills(slots.PROJECTS.main, 60)
def the_garden(context: ViewContext) -> Iterator[Row]:
    garden = context.game.one(Garden)
    state = f"{'trampled' if garden.trampled else garden.state}, soil {garden.soil}" if garden.exists else "no plot yet"
    first = ("harvest" if ripe(context.game) else "plant") if ready(garden) else "restore"
    keys = [
        Action(key, verb, f"garden {verb}")
        for key, verb in (("enter", first), ("S", "plant"), ("F", "fertilize"), ("C", "mulch"))
        if key == "enter" or verb != first
    ]
    yield BLANK
    yield row(("Garden  ", "title"), state, (", ripe" * bool(ripe(context.game)), "good"), key="garden", actions=keys)


@fills(slots.PROJECTS.side, 60)
def the_plot(context: ViewContext) -> Iterator[Row]:
    if context.selected != "garden":
        return
    game, garden = context.game, context.game.one(Garden)
    yield heading("The garden", "fenced" if built(game, "fence") else "unfenced")
    if not garden.exists and context.skimmed:
        yield from paragraph("No plot yet. Scouting may find one, and a major action digs one.", context.width, "dim")
        return
    yield from fields(context, "garden", garden, "exists", "state", "soil", "trampled", "lost", exists="Plot")
    for place, plant in enumerate(garden.plants, 1):
        day = plant.planted + plant.days
        shown_as = line(f"{plant.name} ", ("ripe", "good") if plant in ripe(game) else (f"Day {day}", "dim"))
        keys = [
            Action("enter", "days to ripen", f"set garden.plants.{place}.days=", "edit", value=str(plant.days)),
            Action("x", "remove", f"set garden.plants-={place}"),
        ]
        yield from fact(context, "Growing" * (place == 1), shown_as, keys, f"plant {place}")
    if garden.pioneers_ready:
        yield from field(
            context, "Mulch", "garden.pioneers-ready", garden.pioneers_ready, f"from Day {garden.pioneers_ready}"
        )


@fills(slots.PROJECTS.main, 70)
def what_could_be_built(context: ViewContext) -> Iterator[Row]:
    begun = {project.kind for project in context.game.all(Project)}
    open_ = {kind: works for kind, works in context.game.rules(UpkeepRules).projects.items() if kind not in begun}
    if open_:
        yield from (BLANK, heading("Could be built"))
    for kind, works in open_.items():
        command = f"build {quoted(kind)}"
        keys = [Action("enter", "begin work", command), Action("W", "with helpers", command, asks=("helper",))]
        lacks = missing(context.game, works)
        note = line(("not yet", "dim") if lacks else (counted(works.days, "day"), "good"))
        yield row(
            cell(works.name, context.width - 8, "dim" if lacks else ""), " ", note, key=f"works {kind}", actions=keys
        )
        if context.height >= TALL:
            takes = f"lacks {lacks}" if lacks else f"takes {shown(works.parts) if works.parts else 'no parts'}"
            yield from paragraph(f"    {takes}", context.width, "dim", indent=4)


@fills(slots.PROJECTS.side, 70)
def the_works(context: ViewContext) -> Iterator[Row]:
    project, kind = context.thing(Project), context.selected.removeprefix("works ")
    if project and project.kind:
        yield from _effects(context, project_kind_of(context.game, project))
    elif context.selected.startswith("works ") and (works := context.game.rules(UpkeepRules).projects.get(kind)):
        yield heading(works.name)
        yield from fact(context, "Days", str(works.days))
        yield from fact(context, "Parts", shown(works.parts) if works.parts else "")
        yield from _effects(context, works)
        yield from fact(context, "Lacking", (missing(context.game, works), "warn"))


def _effects(context: ViewContext, works: ProjectKind) -> Iterator[Row]:
    facts = {
        "PE a day": str(works.energy or ""),
        "Teaches" if works.level == "none" else "Takes": words(works.skill),
        "Noise": f"{works.noise} a day" * bool(works.noise),
        "Smells of": works.smell,
        "Solves": works.solves and problem_called(context.game, works.solves).name,
        "Gives": shown(works.gives) * bool(works.gives),
    }
    for label, value in facts.items():
        yield from fact(context, label, value) if value else ()
