"""The players' view on a screen. It draws that view and nothing else."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.screen import Screen

from gmscreen.campaign import Campaign
from gmscreen.views.lines import Line
from gmscreen.views.players.layout import screen
from gmscreen_widgets.frame.key_bar import KeyBar
from gmscreen_widgets.lines import Lines


class PlayersScreen(Screen[None], inherit_bindings=False):
    def __init__(self) -> None:
        super().__init__()
        self.body, self.key_bar = Lines(), KeyBar()

    def compose(self) -> ComposeResult:
        yield self.body
        yield self.key_bar

    def lines_of(self, campaign: Campaign, height: int) -> Sequence[Line]:
        return screen(campaign.game(), self.app.size.width, height)
