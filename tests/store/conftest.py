import pytest

from gmscreen.campaign import Campaign
from tests.table import Table


@pytest.fixture
def join():
    """`join(table, "sam")` is the same campaign, open in another GM's hands."""
    opened = []

    def open_(table, who="sam"):
        opened.append(Campaign.open(table.campaign.path))
        opened[-1].who = who
        return Table(opened[-1])

    yield open_
    for campaign in opened:
        campaign.close()
