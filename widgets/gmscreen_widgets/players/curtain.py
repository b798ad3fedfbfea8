"""What the GM's screen shows while a player is passing: the players' own."""

from contextlib import suppress

from textual import events

from gmscreen.campaign import Campaign
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen_widgets.base_app import key_of
from gmscreen_widgets.controls.buttons import key_button
from gmscreen_widgets.settings.keys import HIDE, HIDE_WHILE_TYPING, Keymap

from .players_screen import PlayersScreen

POLL_SECONDS = 0.1


class Curtain(PlayersScreen):
    DEFAULT_CLASSES = "-curtain"

    def __init__(self, campaign: Campaign, keymap: Keymap) -> None:
        super().__init__()
        self.campaign, self.key = campaign, keymap.key_for(HIDE)
        self._drawn: object = None

    def on_mount(self) -> None:
        self.key_bar.show_buttons([[key_button(self.key, "shows the screen again")]])
        self._draw()
        self.set_interval(POLL_SECONDS, self._draw)

    def _draw(self) -> None:
        wanted = self.campaign.edition, self.app.size
        if wanted == self._drawn:
            return
        try:
            with suppress(Refusal):
                self.show_cards(self.campaign, None, self.app.size.height - 1)
                self._drawn = wanted
        except Exception:
            self._drawn = wanted
            log_bug("the players' screen")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if key_of(event) in (self.key, HIDE_WHILE_TYPING):
            self.dismiss()

    def on_buttons_pressed(self) -> None:
        self.dismiss()
