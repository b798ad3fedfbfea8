"""The GM's app: the start page, then the desk."""

from gmscreen.campaign import Campaign
from gmscreen.views.rows import Action

from .config import Config
from .desk import Desk
from .shell import Shell


class ScreenApp(Shell):
    TITLE = "gmscreen"

    def __init__(self, campaign: Campaign | None) -> None:
        config = Config.read()
        if campaign:
            super().__init__(Desk(campaign, self.exit, config), config)
        else:
            from .start import Start

            super().__init__(Start(self._open, self.exit, config), config)

    def _open(self, campaign: Campaign, first: Action | None = None) -> None:
        self.turn_to(desk := Desk(campaign, self.exit, self.config))
        if first:
            desk.act(first)
