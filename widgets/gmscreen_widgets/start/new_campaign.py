"""The form for a new campaign, and where one is kept."""

import re
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.home import campaigns_folder
from gmscreen.rules.kernel import fold
from gmscreen.rules.kernel.text import clean
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import Line, line
from gmscreen.views.rows import Action
from gmscreen_widgets.dialogs.dialog import Host
from gmscreen_widgets.dialogs.fields import Field
from gmscreen_widgets.dialogs.form import Form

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
    path = campaigns_folder() / f"{stem}.db"
    numbers = count(2)
    while path.exists():
        path = path.with_name(f"{stem}-{next(numbers)}.db")
    return path


def shortened(path: Path) -> str:
    return clean(str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path))


class NewCampaignForm(Form):
    SUBMITS = "begin"

    def __init__(self, host: Host, opened: Opened) -> None:
        self.opened = opened
        self.title_field = Field("Name", placeholder="campaign")
        self.core = Field("Rules", "d6", dict.fromkeys(CORES, ""), closed=True, required=True)
        self.dice = Field("Table dice", "none", dict.fromkeys(TABLE_DICE, ""), closed=True, required=True)
        super().__init__(host, "New campaign", [self.title_field, self.core, self.dice])

    def preview(self) -> Sequence[Line]:
        about = CORES[self.core.value]
        kept = shortened(free_path(self.title_field.value))
        return [
            line(f"{about[:1].upper()}{about[1:]}."),
            line(TABLE_DICE[self.dice.value]),
            line((f"Kept in {kept}", "dim")),
        ]

    def submit(self) -> None:
        campaign = Campaign.create(free_path(self.title_field.value), self.core.value)
        if self.dice.value != "none":
            campaign.run(f"dice {self.dice.value}")
        self.action_close()
        self.opened(campaign, next(ViewContext(campaign.game(), 80).fill(slots.OPENING), None))
