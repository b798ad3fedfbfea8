"""The garden, in the Projects pane."""

from collections.abc import Iterator

from gmscreen.rules.kernel import Game
from gmscreen.rules.siege.base.finished import built
from gmscreen.rules.siege.garden.plot import Garden, ready, ripe
from gmscreen.views import slots
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext, fills
from gmscreen.views.kit import LABEL, fact, field, fields
from gmscreen.views.lines import bar, cell, line, pips
from gmscreen.views.rows import Action, Row, paragraph


@fills(slots.PROJECTS.lists, 60)
def garden_card(context: ViewContext) -> Iterator[Card]:
    yield Card("garden", "Garden", _summary)


def _keys(game: Game) -> list[Action]:
    """Enter does what the plot needs most."""
    if not ready(game.one(Garden)):
        first = "restore"
    elif ripe(game):
        first = "harvest"
    else:
        first = "plant"
    others = {"S": "plant", "F": "fertilize", "C": "mulch"}
    verbs = {"enter": first} | {key: verb for key, verb in others.items() if verb != first}
    return [Action(key, verb, f"garden {verb}") for key, verb in verbs.items()]


def _summary(context: ViewContext) -> Iterator[Row]:
    game = context.game
    garden = game.one(Garden)
    if not garden.exists:
        state = line(("No plot yet", "dim"))
    elif garden.trampled:
        state = line(("Trampled", "bad"))
    elif ripe(game):
        state = line(("Ripe", "good"))
    else:
        state = line(garden.state.capitalize())
    if garden.exists:
        state = line(state, (f" · {len(garden.plants)} sown · soil {garden.soil}", "dim"))
    yield Row(state, "garden", _keys(game))


@fills(slots.PROJECTS.details, 60)
def the_plot(context: ViewContext) -> Iterator[Card]:
    if context.selected == "garden":
        note = "fenced" if built(context.game, "fence") else "unfenced"
        yield Card("plot", "The garden", _plot, note, detail=True, grows=True)


def _plot(context: ViewContext) -> Iterator[Row]:
    game = context.game
    garden = game.one(Garden)
    if not garden.exists:
        yield from paragraph("No plot yet. Scouting may find one, and a major action digs one.", context.width, "dim")
        yield from fields(context, "garden", garden, exists="Has a plot")
        return
    soil = line(bar(garden.soil, 100, context.width - LABEL - 4, "good"), cell(garden.soil, 4, "strong", right=True))
    yield from field(context, "Soil", "garden.soil", garden.soil, soil)
    for place, plant in enumerate(garden.plants, 1):
        if plant in ripe(game):
            growth = line(pips(plant.days, plant.days, "good"), (" ripe", "good"))
        else:
            growth = line(pips(game.day - plant.planted, plant.days), (f" Day {plant.planted + plant.days}", "dim"))
        keys = [
            Action("enter", "days to ripen", f"set garden.plants.{place}.days=", "edit", value=str(plant.days)),
            Action("x", "remove", f"set garden.plants-={place}"),
        ]
        label = "Growing" if place == 1 else ""
        yield from fact(context, label, line(f"{plant.name} ", growth), keys, f"plant {place}")
    if day := garden.pioneers_ready:
        yield from field(context, "Mulch", "garden.pioneers-ready", day, f"from Day {day}")
    yield from fields(context, "garden", garden, "state", "trampled", "lost", "exists", exists="Has a plot")
