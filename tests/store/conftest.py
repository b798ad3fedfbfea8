import signal

import pytest

from gmscreen.campaign import Campaign
from tests.driver import Driver


@pytest.fixture
def no_hanging():
    """A random command that runs away fails the test, and shows where."""
    before = signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("This took over 20 s of CPU."))
    signal.setitimer(signal.ITIMER_VIRTUAL, 20)
    yield
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    signal.signal(signal.SIGVTALRM, before)


@pytest.fixture
def join():
    """`join(table, "sam")` is the same campaign, open in another GM's hands."""
    opened = []

    def open_(gm, who="sam"):
        opened.append(Campaign.open(gm.campaign.path))
        opened[-1].who = who
        return Driver(opened[-1])

    yield open_
    for campaign in opened:
        campaign.close()
