"""The GM's app: the start page, then the desk."""

from gmscreen.campaign import Campaign

from .desk import Desk
from .shell import Shell


class ScreenApp(Shell):
    TITLE = "gmscreen"

    def __init__(self, campaign: Campaign | None) -> None:
        if campaign:
            super().__init__(Desk(campaign, self.exit))
        else:
            from .start import Start

            super().__init__(Start(lambda opened: self.turn_to(Desk(opened, self.exit)), self.exit))
