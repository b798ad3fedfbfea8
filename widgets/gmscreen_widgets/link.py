"""A screen's tie to its file: others' changes, input that waits while the file is busy, and the hourly backup."""

import time
from collections import deque
from collections.abc import Callable
from threading import Thread

from gmscreen.campaign import Campaign
from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.store.backups import back_up_hourly
from gmscreen.store.database import Busy

from .ruling import Rulings

PATIENCE_SECONDS = 0.04
NOTICE_SECONDS = 0.5
FIRST_BACKUP_SECONDS, BACKUP_CHECK_SECONDS = 1, 60


class Link:
    def __init__(self, campaign: Campaign, rulings: Rulings) -> None:
        self.campaign, self.rulings = campaign, rulings
        self.held: deque[Callable[[], None]] = deque()
        """Input that came while the file was busy, in order."""
        self.trouble = ""
        """What is wrong with the file, for as long as it is."""
        self.backup_fault = ""
        self._busy_since: float | None = None
        self._data_version: int | None = None
        self._backup_at = time.monotonic() + FIRST_BACKUP_SECONDS
        campaign.database.patience = PATIENCE_SECONDS

    @property
    def waiting(self) -> bool:
        return bool(self.rulings.retry or self.held)

    @property
    def stuck(self) -> bool:
        """Whether the wait has lasted long enough to be told to the GM, and so to be what the next key is about."""
        return self._busy_since is not None and time.monotonic() - self._busy_since >= NOTICE_SECONDS

    def give(self, event: Callable[[], None]) -> None:
        waiting = self.waiting
        self.held.append(event)
        if not waiting:
            self.go_on()

    def go_on(self) -> None:
        """Make the ruling that waits, then take the input behind it, for as long as the file allows."""
        try:
            if self.rulings.retry:
                self.rulings.retry()
            while self.held and not self.rulings.retry:
                event, mode = self.held.popleft(), self.rulings.mode
                try:
                    event()
                except Busy:
                    self.rulings.mode = mode
                    self.held.appendleft(event)
                    break
        finally:
            self._busy_since = (self._busy_since or time.monotonic()) if self.waiting else None

    def give_up(self) -> None:
        self.held.clear()
        self.rulings.cancel()
        self._busy_since = None

    def changed(self) -> bool:
        """Take in what others have written. True if there was anything, or if the file's trouble came or went."""
        before, changed = self.trouble, False
        try:
            version = self.campaign.database.pragma("data_version")
            changed = bool(version != self._data_version or self.trouble) and self.campaign.refresh()
            self._data_version, self.trouble = version, ""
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
        try:
            back_up_hourly(self.campaign.path, time.time())
        except Busy:
            pass
        except Refusal as refusal:
            self.backup_fault, self._backup_at = str(refusal), time.monotonic() + 10 * BACKUP_CHECK_SECONDS
        except Exception:
            self.backup_fault = f"A fault in gmscreen stopped the backup. {log_bug('a backup')}"
