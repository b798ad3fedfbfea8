"""What a new campaign does not have yet, each a key away."""

from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.rules.common.stock.items import Item
from gmscreen.rules.common.time.timers import Timer
from gmscreen.rules.common.world.places import Location
from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.rules.kernel import Thing
from gmscreen.rules.notebook.pages import Page
from gmscreen.views.cards import Card
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import line
from gmscreen.views.notebook.page_list import IMPORT, NEW_PAGE
from gmscreen.views.rows import Action, Row

RULINGS_WHILE_NEW = 12


class FirstStep(NamedTuple):
    text: str
    makes: type[Thing]
    action: Action


FIRST_STEPS = (
    FirstStep("Write a page of prep", Page, NEW_PAGE),
    FirstStep("Import your notes or tables", Page, IMPORT),
    FirstStep("Stock the base", Item, Action("", "", "gain", asks=("count",))),
    FirstStep("Add a place to go", Location, Action("", "", "location", "form")),
    FirstStep("Add a group to deal with", Group, Action("", "", "group", asks=("trust",))),
    FirstStep("Start a project", Project, Action("", "", "project", "form")),
    FirstStep("Set a timer", Timer, Action("", "", "timer", "form")),
)


def first_steps_card() -> Card:
    return Card("first steps", "First steps", _first_steps, "Enter begins one", optional=True)


def _first_steps(context: ViewContext) -> Iterator[Row]:
    game = context.game
    if any(ruling.number > RULINGS_WHILE_NEW for ruling in game.campaign.rulings(1)):
        return
    for step in FIRST_STEPS:
        if not game.all(step.makes):
            begin = step.action._replace(key="enter", label="begin")
            yield Row(line(("○ ", "accent"), step.text), step.text, [begin])
