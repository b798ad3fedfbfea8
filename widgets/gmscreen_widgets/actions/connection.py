"""A screen's tie to its file: others' changes, keys that wait while the file is busy, and backups."""

import time
from collections.abc import Iterable
from contextlib import suppress
from threading import Thread

from gmscreen.campaign import Campaign
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.store.backups import back_up_hourly
from gmscreen.store.database import Busy
from gmscreen.store.rescue import LARGEST_HELD
from gmscreen_widgets.base_app import Typed

from .rulings import Rulings

PATIENCE_SECONDS = 0.04
NOTICE_SECONDS = 0.5
FIRST_BACKUP_SECONDS, BACKUP_CHECK_SECONDS = 1, 60


class Connection:
    def __init__(self, campaign: Campaign, rulings: Rulings) -> None:
        self.campaign, self.rulings = campaign, rulings
        self.held: list[Typed] = []
        """What was typed while the file was busy, in order."""
        self.unread = False
        """Whether something is yet to be shown, because the file was busy."""
        self.trouble = ""
        """What is wrong with the file, for as long as it is."""
        self.backup_fault = ""
        self._busy_since: float | None = None
        self._backup_at = time.monotonic() + FIRST_BACKUP_SECONDS
        self._backed_up = False
        campaign.database.patience = PATIENCE_SECONDS
        with suppress(OSError):  # The first look for changes tells of a file that is gone.
            if campaign.path.stat().st_size > LARGEST_HELD:
                # Its rescue starts from a backup, so play waits for one. Leaving has usually made it already.
                self._back_up()

    @property
    def waiting(self) -> bool:
        return bool(self.rulings.retry or self.held)

    @property
    def stuck(self) -> bool:
        """Whether the wait has lasted long enough to be told to the GM, and so to be what the next key is about."""
        return self._busy_since is not None and time.monotonic() - self._busy_since >= NOTICE_SECONDS

    def note_waiting(self) -> None:
        if not self.rulings.retry:
            self._busy_since = None
        elif self._busy_since is None:
            self._busy_since = time.monotonic()

    def release(self) -> Iterable[Typed]:
        held, self.held = self.held, []
        return held

    def give_up(self) -> None:
        self.held.clear()
        self.rulings.cancel()
        self._busy_since = None

    def changed(self) -> bool:
        """Take in what others have written. True if there was anything, or if the file's trouble came or went."""
        before, changed = self.trouble, False
        try:
            changed = self.campaign.refresh()
            self.trouble = ""
        except Busy:
            pass
        except Refusal as refusal:
            self.trouble = str(refusal)
        return changed or self.trouble != before

    def keep_a_backup(self) -> None:
        if time.monotonic() >= self._backup_at:
            self._backup_at = time.monotonic() + BACKUP_CHECK_SECONDS
            Thread(target=self._back_up, name="backup").start()

    def _back_up(self) -> None:
        """At first whatever no backup has, and from then on by the hour."""
        try:
            if self._backed_up:
                back_up_hourly(self.campaign.path, time.time())
            else:
                self._backed_up = True
                self.backup_fault = self.campaign.back_up_changes()
        except Busy:
            pass
        except Refusal as refusal:
            self.backup_fault, self._backup_at = str(refusal), time.monotonic() + 10 * BACKUP_CHECK_SECONDS
        except Exception:
            self.backup_fault = f"A fault in gmscreen stopped the backup. {log_bug('a backup')}"
