"""The players' live screen. No key of it changes anything."""

import time
from collections.abc import Callable
from pathlib import Path

from textual import events
from textual.geometry import Region

from gmscreen.campaign import Campaign
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Id, Refusal
from gmscreen.sharing.seats import Seating, find_seat
from gmscreen.store.database import Busy
from gmscreen.views.cards import Card
from gmscreen.views.lines import line
from gmscreen.views.players.printed import whole
from gmscreen.views.players.view import players_view, seated
from gmscreen.views.rows import Row
from gmscreen_widgets.base_app import BaseApp, key_of
from gmscreen_widgets.cards.arrangement import BORDER, MARGINS, Placed
from gmscreen_widgets.cards.listing import Listing
from gmscreen_widgets.controls.buttons import Button, key_button, key_hint, one_row
from gmscreen_widgets.settings.config import Config
from gmscreen_widgets.settings.keys import Keymap

from .players_screen import PlayersScreen

POLL_SECONDS = 0.1
PATIENCE_SECONDS = 0.02
RETRY_SECONDS = 2.0
SCROLLED_RULINGS = 100
TROUBLE = "This screen cannot be brought up to date. Tell the GM."


class Watcher(PlayersScreen):
    def __init__(self, path: Path, config: Config, explain: Callable[[Exception], str], who: str | None) -> None:
        super().__init__()
        self.explain = explain
        self.path, self.keymap = path, Keymap(config)
        self.campaign = Campaign.open(path, read_only=True)
        self.seat = None if who is None else find_seat(self.campaign, who)
        self.top: int | None = None
        """The first line in sight of the whole view, while the viewer scrolls through it."""
        self._seating = Seating()
        self._drawn: object = None
        self._retry_at: float | None = None
        """Set while the campaign cannot be shown."""

    def on_mount(self) -> None:
        self.poll()
        self.set_interval(POLL_SECONDS, self.poll)

    def poll(self) -> None:
        """Nobody may be at the keys of a television, so after any trouble it opens the file again by itself."""
        if self._retry_at is not None and time.monotonic() < self._retry_at:
            return
        try:
            if self._retry_at is not None:
                reopened = Campaign.open(self.path, read_only=True)
                self.campaign.close()
                self.campaign, self._drawn = reopened, None
            self._catch_up()
        except Busy:
            pass
        except Exception as error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            self.key_bar.show_buttons([[Button(line((self.explain(error), "bad")))]])

    def _catch_up(self) -> None:
        """One transaction, so that the log is filtered by the state that goes with it."""
        self.campaign.database.patience = PATIENCE_SECONDS
        with self.campaign.database.transaction(writes=False):
            self.campaign.refresh()
            wanted = (self.campaign.edition, self.app.size, self.top)
            if wanted == self._drawn:
                return
            who = self._seating.holders(self.campaign, [self.seat]).get(self.seat)
            if self.top is None:
                self.show_cards(self.campaign, who, self.app.size.height)
                self.key_bar.show_buttons([])
            else:
                self._show_scrolled(self.top, who)
        self._drawn, self._retry_at = wanted, None

    def _show_scrolled(self, top: int, who: Id | None) -> None:
        game, region = self.campaign.game(), Region(0, 0, self.app.size.width, self.app.size.height - 1)
        width, height = max(region.width - MARGINS, 8), max(region.height - BORDER, 1)
        lines = whole(seated(game, players_view(game, width, height, SCROLLED_RULINGS), who), width)
        self.top = top = max(0, min(top, len(lines) - height))
        rows = [Row(each) for each in lines[top:]]
        self.cards.show_plain([Placed(Card("whole", "Everything", lambda _: rows), region, Listing(rows, width))])
        keys = [
            key_hint("↑↓", "scroll"),
            key_button("escape", "back"),
            key_button(self.keymap.key_for("quit"), "leave"),
        ]
        self.key_bar.show_buttons([one_row(keys, width)])

    def on_key(self, event: events.Key) -> None:
        key, page = key_of(event), self.app.size.height - 2 - BORDER
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(self.keymap.move(key))
        if key in (self.keymap.key_for("quit"), "ctrl+c", "ctrl+d", "ctrl+q"):
            self.app.exit()
        elif key in ("escape", "home") or (self.top == 0 and steps and steps < 0):
            self.top = None
        elif steps and (self.top is not None or steps > 0):
            self.top = 0 if self.top is None else self.top + steps
        self.poll()


class WatcherApp(BaseApp):
    def __init__(self, path: Path, who: str | None = None) -> None:
        super().__init__(Config.read())  # A fault in the file is for the GM's screen to report.
        self.watcher = Watcher(path, self.config, self.explain, who)
        self._logged = False

    def get_default_screen(self) -> Watcher:
        return self.watcher

    def explain(self, error: Exception) -> str:
        """Not even a refusal's own words, which may name a secret or a path. One entry in the log is enough."""
        if not self._logged and not isinstance(error, Refusal):
            self._logged = True
            log_bug("the players' screen")
        return TROUBLE
