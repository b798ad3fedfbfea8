"""The players' view on a screen. It draws that view and nothing else."""

from textual.app import ComposeResult
from textual.screen import Screen

from gmscreen.campaign import Campaign
from gmscreen.rules.kernel import Id
from gmscreen_widgets.cards.card_area import CardArea
from gmscreen_widgets.frame.key_bar import KeyBar

from .arranging import players_cards


class PlayersScreen(Screen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    def __init__(self) -> None:
        super().__init__()
        self.cards, self.key_bar = CardArea(), KeyBar()

    def compose(self) -> ComposeResult:
        yield self.cards
        yield self.key_bar

    def show_cards(self, campaign: Campaign, seat: Id | None, height: int) -> None:
        self.cards.show_plain(players_cards(campaign.game(), seat, self.app.size.width, height))
