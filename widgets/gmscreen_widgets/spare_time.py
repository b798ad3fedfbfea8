"""Work done between keys, a piece at a time."""

from asyncio import TimerHandle, get_running_loop
from collections.abc import Iterator
from contextlib import suppress

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.004, 0.05
"""The first piece is done before a held key repeats. Then the pauses double, so that a key seldom meets a piece."""
_DONE = object()


class SpareTime:
    def __init__(self) -> None:
        self._timer: TimerHandle | None = None

    def spend_on(self, pieces: Iterator[None], pause: float = FIRST_PAUSE_SECONDS) -> None:
        """Drop what was being done, and take up this."""
        if self._timer:
            self._timer.cancel()
        self._timer = get_running_loop().call_later(pause, self._do, pieces, pause)

    def _do(self, pieces: Iterator[None], pause: float) -> None:
        with suppress(Exception):  # What fails now fails again, and is reported, when a key calls for it.
            if next(pieces, _DONE) is not _DONE:
                self.spend_on(pieces, min(2 * pause, LONGEST_PAUSE_SECONDS))
