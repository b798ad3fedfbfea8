"""The GM's app: the start page, then the desk."""

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Refusal
from gmscreen.views.rows import Action
from gmscreen.views.slots import Look

from . import keys
from .config import config
from .desk import Desk
from .shell import Shell


class ScreenApp(Shell):
    TITLE = "gmscreen"

    def __init__(self, campaign: Campaign | None) -> None:
        self._fault = config.read()
        if campaign:
            super().__init__(self._desk(campaign))
        else:
            from .start import Start

            super().__init__(Start(self._open, self.exit))

    def _open(self, campaign: Campaign, first: Action | None = None) -> None:
        self.turn_to(desk := self._desk(campaign))
        if first:
            desk.act(first)

    def _desk(self, campaign: Campaign) -> Desk:
        """A fault in the config file never keeps the table waiting: it is said once, and play begins."""
        fault = self._fault
        try:
            keys.rebind(Look(campaign.look(), 80))
        except Refusal as refusal:
            fault = fault or config.fault(refusal)
        desk = Desk(campaign, self.exit)
        desk.fail(fault)
        return desk
