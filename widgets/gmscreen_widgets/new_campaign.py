"""The form for a new campaign, and where one is kept."""

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.home import campaigns_folder
from gmscreen.rules.kernel import fold, match
from gmscreen.rules.kernel.text import clean
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action

from .editor import Editor
from .form import Field, Form

Opened = Callable[[Campaign, Action | None], None]
"""Takes a campaign, and what to begin in it."""
TABLE_DICE = {
    "none": "The screen rolls every die.",
    "players": "The players roll their own dice, and you type the faces.",
    "all": "Every die is rolled at the table, and you type the faces.",
}


def free_path(name: str) -> Path:
    """A file in the user's own folder of campaigns that is not there yet."""
    stem = re.sub(r"[^\w-]", "", fold(name))[:60] or "campaign"
    paths = (campaigns_folder() / f"{stem}{f'-{number}' * (number > 1)}.db" for number in count(1))
    return next(path for path in paths if not path.exists())


def shortened(path: Path) -> str:
    return clean(f"~/{path.relative_to(Path.home())}" if path.is_relative_to(Path.home()) else str(path))


def new_campaign(opened: Opened) -> Form:
    def create(form: Form) -> None:
        name, rules, whose = (field.value for field in form.fields)
        core, dice = match(rules or "d6", CORES, "rules called"), match(whose or "none", TABLE_DICE, "table dice")
        campaign = Campaign.create(free_path(name), core)
        if dice != "none":
            campaign.run(f"dice {dice}")
        opened(campaign, next(ViewContext(campaign.game(), 80).fill(slots.OPENING), None))

    fields = [
        Field("Name", placeholder="campaign"),
        Field("Rules", Editor("d6"), list(CORES), may_be_empty=False),
        Field("Table dice", Editor("none"), list(TABLE_DICE), may_be_empty=False),
    ]
    return Form(line(("New campaign", "title")), fields, create, _described)


def _described(form: Form) -> Line:
    name, rules, dice = (field.value for field in form.fields)
    about = f"{CORES[rules]}. " if rules in CORES else ""
    rolling = f"{TABLE_DICE[dice]} " if dice in TABLE_DICE else ""
    return line(about[:1].upper() + about[1:], rolling, (f"Kept in {shortened(free_path(name))}", "dim"))
