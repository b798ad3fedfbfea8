"""Work that may be long. It is tried on the screen's own thread, and begun again on another if it lasts."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from threading import Event, Thread
from typing import Generic, TypeVar

from gmscreen.campaign import Campaign
from gmscreen.campaign.deadline import for_at_most
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.dice.inputs import Interrupted, Progress
from gmscreen.store.database import Busy

T = TypeVar("T")
Work = Callable[[Campaign, Progress], T]
"""It must change nothing if its `Progress` interrupts it."""

BRIEF_SECONDS = 0.25
PATIENCE_SECONDS = 5


def briefly(work: Work[T], campaign: Campaign) -> T:
    """Do the work here and now. If it lasts, this raises `Interrupted`."""
    return work(campaign, for_at_most(BRIEF_SECONDS))


class Job(Generic[T]):
    """Work on a thread and a connection of its own. The screen goes on showing the campaign as it was."""

    def __init__(self, heading: str, work: Work[T], campaign: Campaign) -> None:
        self.heading, self._work, self._campaign = heading, work, campaign
        self.outcome: Future[T] = Future()
        self.cancelled = Event()
        self.share: float | None = None
        """How much of it is done, from 0 to 1, if that is known."""
        self.seen = False
        """Whether the GM has seen it on the screen, so that the next key may be meant for it."""

    def start(self) -> None:
        Thread(target=self._run, name="job", daemon=True).start()

    def _run(self) -> None:
        try:
            with closing(self._campaign.reopened(PATIENCE_SECONDS)) as campaign:
                result = self._work(campaign, self.report)
        except Busy as busy:
            self.outcome.set_exception(Refusal(str(busy)))  # It has waited already, and is not tried again.
        except Exception as error:
            self.outcome.set_exception(error)
        else:
            self.outcome.set_result(result)

    def report(self, done: int, total: int) -> None:
        if self.cancelled.is_set():
            raise Interrupted
        if total:
            self.share = done / total
