"""Each seat's page, made once for each change to the campaign however many browsers show it."""

import hashlib
import time
from pathlib import Path
from typing import NamedTuple

from gmscreen.campaign import Campaign
from gmscreen.exchange.sheet.writing import render
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.sharing.seats import Fingerprint, Seating
from gmscreen.store.errors import Busy
from gmscreen.views.players.view import players_view, seated

from .links import Links

WIDTH, HEIGHT, RULINGS, MEMBERS = 58, 32, 30, 100
PATIENCE_SECONDS = 0.02
RETRY_SECONDS = 1.0


class WebPage(NamedTuple):
    body: str
    version: str
    """It follows from the body alone, so a secret ruling does not change it."""


class Pages:
    """The file is held only while a view is read from it, and never while a browser is waited for."""

    def __init__(self, path: Path) -> None:
        self.campaign = Campaign.open(path, read_only=True)
        self.links = Links(self.campaign)
        self.seats = self.links.all()
        self.pages: dict[Fingerprint | None, WebPage] = {}
        self.retry_at: float | None = None
        """Set while the campaign cannot be shown."""
        self._seating = Seating()
        self._edition: object = None
        self._logged = False

    def catch_up(self, wanted: set[Fingerprint | None]) -> None:
        """Read the links, and bring these seats' pages up to date. While the file is busy, the old pages stand."""
        try:
            self.seats = self.links.all()
            if self.retry_at is not None:
                if time.monotonic() < self.retry_at:
                    return
                self._reopen()
            self.campaign.database.patience = PATIENCE_SECONDS
            self._make_pages(wanted)
            self.retry_at = None
        except Busy:
            pass
        except Exception as error:
            self.retry_at = time.monotonic() + RETRY_SECONDS
            if not self._logged and not isinstance(error, Refusal):
                self._logged = True
                log_bug("the players' pages")

    def _reopen(self) -> None:
        reopened = Campaign.open(self.campaign.path, read_only=True, patience=PATIENCE_SECONDS)
        self.campaign.close()
        self.campaign, self._edition, self.pages = reopened, None, {}
        self.links = Links(reopened)
        self.seats = self.links.all()

    def _make_pages(self, wanted: set[Fingerprint | None]) -> None:
        if not wanted:
            self.pages = {}
            return
        with self.campaign.database.transaction(writes=False):
            self.campaign.refresh()
            edition, game = self.campaign.edition, self.campaign.game()
            kept = self.pages if edition == self._edition else {}
            missing = wanted - kept.keys()
            if not missing:
                self.pages = {seat: kept[seat] for seat in wanted}
                return
            table = players_view(game, WIDTH, HEIGHT, RULINGS, MEMBERS)
            holders = self._seating.holders(self.campaign, missing)
        # Seats are made from the records in memory, so twenty hold the file no longer than one.
        made = {seat: _page(render("view.html", view=seated(game, table, holders.get(seat)))) for seat in missing}
        self.pages, self._edition = kept | made, edition


def _page(body: str) -> WebPage:
    return WebPage(body, hashlib.sha256(body.encode()).hexdigest()[:16])
