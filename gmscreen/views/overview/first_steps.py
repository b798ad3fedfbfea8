"""What a new campaign does not have yet, each a key away."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gmscreen.rules.common.stock.items import held_by
from gmscreen.rules.common.time.timers import Timer
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Game, Thing
from gmscreen.rules.notebook.pages import Page
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import line
from gmscreen.views.notebook.page_list import IMPORT, NEW_PAGE
from gmscreen.views.rows import Action, Row

RULINGS_WHILE_NEW = 12


class FirstStep(NamedTuple):
    text: str
    action: Action
    made: Sequence[Thing]
    """What the campaign has of that kind already."""


def _steps(game: Game) -> list[FirstStep]:
    pages = game.all(Page)
    return [
        FirstStep("Import your notes or tables", IMPORT, [page for page in pages if page.source]),
        FirstStep("Write a page of prep", NEW_PAGE, pages),
        FirstStep("Stock the base", Action("", "", "gain", asks=("count",)), held_by(game, None)),
        FirstStep("Add a place to go", Action("", "", "location", "form"), game.all(Location)),
        FirstStep("Add a group that they have met", Action("", "", "group", asks=("trust",)), game.all(Group)),
        FirstStep("Start a project", Action("", "", "project", "form"), game.all(Project)),
        FirstStep("Set a timer", Action("", "", "timer", "form"), game.all(Timer)),
    ]


def first_steps_card() -> Card:
    return Card("first steps", "First steps", _first_steps, "Enter begins one", optional=True)


def _first_steps(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if game.campaign.next_number() - 1 > RULINGS_WHILE_NEW:
        return
    for step in _steps(game):
        if not step.made:
            begin = step.action._replace(key="enter", label="begin")
            yield Row(line(("○ ", "accent"), step.text), step.text, [begin])
