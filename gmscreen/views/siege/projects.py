"""What the Projects pane gains: the base projects and the garden."""

from collections.abc import Iterator

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.kernel import counted, quoted, words
from gmscreen.rules.siege.garden import built, ready, ripe
from gmscreen.rules.siege.problems import problem_called
from gmscreen.rules.siege.projects import missing, works_of
from gmscreen.rules.siege.upkeep_numbers import UpkeepRules, Works
from gmscreen.rules.siege.world import Garden
from gmscreen.rules.table.stock import shown

from ..kit import fact, field, fields
from ..lines import cell, line
from ..rows import BLANK, Action, Row, heading, paragraph, row
from ..slots import TALL, Look, fills


@fills("projects.main", 60)
def the_garden(look: Look) -> Iterator[Row]:
    garden = look.game.one(Garden)
    state = f"{'trampled' if garden.trampled else garden.state}, soil {garden.soil}" if garden.exists else "no plot yet"
    first = ("harvest" if ripe(look.game) else "plant") if ready(garden) else "restore"
    keys = [
        Action(key, verb, f"garden {verb}")
        for key, verb in (("enter", first), ("S", "plant"), ("F", "fertilize"), ("C", "mulch"))
        if key == "enter" or verb != first
    ]
    yield BLANK
    yield row(("Garden  ", "title"), state, (", ripe" * bool(ripe(look.game)), "good"), key="garden", actions=keys)


@fills("projects.side", 60)
def the_plot(look: Look) -> Iterator[Row]:
    if look.selected != "garden":
        return
    game, garden = look.game, look.game.one(Garden)
    yield heading("The garden", "fenced" if built(game, "fence") else "unfenced")
    if not garden.exists and look.skimmed:
        yield from paragraph("No plot yet. Scouting may find one, and a major action digs one.", look.width, "dim")
        return
    yield from fields(look, "garden", garden, "exists", "state", "soil", "trampled", "lost", exists="Plot")
    for place, plant in enumerate(garden.plants, 1):
        day = plant.planted + plant.days
        shown_as = line(f"{plant.name} ", ("ripe", "good") if plant in ripe(game) else (f"Day {day}", "dim"))
        keys = [
            Action("enter", "days to ripen", f"set garden.plants.{place}.days=", "edit", value=str(plant.days)),
            Action("x", "remove", f"set garden.plants-={place}"),
        ]
        yield from fact(look, "Growing" * (place == 1), shown_as, keys, f"plant {place}")
    if garden.pioneers_ready:
        yield from field(
            look, "Mulch", "garden.pioneers-ready", garden.pioneers_ready, f"from Day {garden.pioneers_ready}"
        )


@fills("projects.main", 70)
def what_could_be_built(look: Look) -> Iterator[Row]:
    begun = {project.kind for project in look.game.all(Project)}
    open_ = {kind: works for kind, works in look.game.table(UpkeepRules).projects.items() if kind not in begun}
    if open_:
        yield from (BLANK, heading("Could be built"))
    for kind, works in open_.items():
        command = f"build {quoted(kind)}"
        keys = [Action("enter", "begin work", command), Action("W", "with helpers", command, asks=("helper",))]
        lacks = missing(look.game, works)
        note = line(("not yet", "dim") if lacks else (counted(works.days, "day"), "good"))
        yield row(
            cell(works.name, look.width - 8, "dim" if lacks else ""), " ", note, key=f"works {kind}", actions=keys
        )
        if look.height >= TALL:
            takes = f"lacks {lacks}" if lacks else f"takes {shown(works.parts) if works.parts else 'no parts'}"
            yield from paragraph(f"    {takes}", look.width, "dim", indent=4)


@fills("projects.side", 70)
def the_works(look: Look) -> Iterator[Row]:
    project, kind = look.thing(Project), look.selected.removeprefix("works ")
    if project and project.kind:
        yield from _effects(look, works_of(look.game, project))
    elif look.selected.startswith("works ") and (works := look.game.table(UpkeepRules).projects.get(kind)):
        yield heading(works.name)
        yield from fact(look, "Days", str(works.days))
        yield from fact(look, "Parts", shown(works.parts) if works.parts else "")
        yield from _effects(look, works)
        yield from fact(look, "Lacking", (missing(look.game, works), "warn"))


def _effects(look: Look, works: Works) -> Iterator[Row]:
    facts = {
        "PE a day": str(works.energy or ""),
        "Teaches" if works.level == "none" else "Takes": words(works.skill),
        "Noise": f"{works.noise} a day" * bool(works.noise),
        "Smells of": works.smell,
        "Solves": works.solves and problem_called(look.game, works.solves).name,
        "Gives": shown(works.gives) * bool(works.gives),
    }
    for label, value in facts.items():
        yield from fact(look, label, value) if value else ()
