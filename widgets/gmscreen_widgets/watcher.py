"""The players' live screen. It draws the players' view and nothing else, and no key of it changes anything."""

import time
from collections.abc import Callable
from pathlib import Path

from gmscreen.campaign import Campaign
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Game, Refusal
from gmscreen.store.database import Busy
from gmscreen.views.lines import Line, line, padded
from gmscreen.views.players.layout import screen, whole
from gmscreen.views.players.view import players_view

from .config import Config
from .keys import Keymap
from .mode import key_line
from .shell import Page, Shell

PATIENCE_SECONDS = 0.02
RETRY_SECONDS = 2.0
SCROLLED_RULINGS = 100
TROUBLE = "This screen cannot be brought up to date. Tell the GM."


class Watcher(Page):
    def __init__(self, path: Path, leave: Callable[[], None], config: Config) -> None:
        self.path, self.leave, self.keymap = path, leave, Keymap(config)
        self.campaign = Campaign.open(path, read_only=True)
        self.top: int | None = None
        """The first line in sight of the whole view, while the viewer scrolls through it."""
        self._size = (80, 23)
        self._lines: list[Line] = []
        self._drawn: object = None
        self._retry_at: float | None = None
        """Set while the campaign cannot be shown."""
        self._logged = False

    def lines(self, width: int, height: int) -> list[Line]:
        self._size = width, height
        self.poll()
        if self._retry_at is None:
            return self._lines
        return [*self._lines[: height - 1], line((f" {TROUBLE}", "bad"))]

    def poll(self) -> bool:
        """Nobody may be at the keys of a television, so after any trouble it opens the file again by itself."""
        if self._retry_at is not None and time.monotonic() < self._retry_at:
            return False
        try:
            if self._retry_at is not None:
                reopened = Campaign.open(self.path, read_only=True)
                self.campaign.close()
                self.campaign, self._drawn = reopened, None
            return self._catch_up()
        except Busy:
            return False
        except Exception as error:
            self.fail(self.explain(error))
            return True

    def _catch_up(self) -> bool:
        """One transaction, so that the log is filtered by the state that goes with it."""
        self.campaign.database.patience = PATIENCE_SECONDS
        with self.campaign.database.transaction(writes=False):
            self.campaign.refresh()
            wanted = (self.campaign.edition, self._size, self.top)
            if wanted == self._drawn:
                return False
            game, before = self.campaign.game(), (self._lines, self._retry_at)
            self._lines = screen(game, *self._size) if self.top is None else self._scrolled(game, self.top)
        self._drawn, self._retry_at = wanted, None
        return before != (self._lines, None)

    def _scrolled(self, game: Game, top: int) -> list[Line]:
        width, height = max(self._size[0] - 2, 8), max(self._size[1] - 1, 1)
        lines = whole(players_view(game, width, height, SCROLLED_RULINGS), width)
        self.top = top = max(0, min(top, len(lines) - height))
        keys = key_line([("↑↓", "scroll"), ("escape", "back"), (self.keymap.key_for("quit"), "leave")], width)
        return [line(" ", each) for each in [*padded(lines[top:], height), keys]]

    def key(self, key: str) -> None:
        page = self._size[1] - 2
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}.get(self.keymap.move(key))
        if key in (self.keymap.key_for("quit"), "ctrl+c", "ctrl+d", "ctrl+q"):
            self.leave()
        elif key in ("escape", "home") or (self.top == 0 and steps and steps < 0):
            self.top = None
        elif steps and (self.top is not None or steps > 0):
            self.top = 0 if self.top is None else self.top + steps

    def fail(self, message: str) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS

    def explain(self, error: Exception) -> str:
        """Not even a refusal's own words, which may name a secret or a path. One entry in the log is enough."""
        if not self._logged and not isinstance(error, Refusal):
            self._logged = True
            log_bug("the players' screen")
        return TROUBLE


class WatcherApp(Shell):
    TITLE = "gmscreen"

    def __init__(self, path: Path) -> None:
        config = Config.read()  # A fault in the file is for the GM's screen to report.
        super().__init__(Watcher(path, self.exit, config), config)
