import os

import pytest

from tests.driver import Driver
from tests.seat import OPEN_SEATS


def pytest_collection_modifyitems(config, items):
    """Without LONG=1, leave out the long tests, and all but the first case of each sweep."""
    if os.environ.get("LONG"):
        return
    swept, kept, left_out = set(), [], []
    for item in items:
        is_left_out = item.get_closest_marker("long") or item.function in swept
        (left_out if is_left_out else kept).append(item)
        if item.get_closest_marker("sweep"):
            swept.add(item.function)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test reads or writes the user's own files, or inherits their colours."""
    for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / "home" / kind.lower()))
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LOGNAME", "gm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    yield
    for seat in OPEN_SEATS[::-1]:
        seat.close()


@pytest.fixture
def new(tmp_path):
    """`new("d6", "add Mara")` is a table with a fresh campaign, after those commands."""
    tables = []

    def make(core="d6", *lines, seed=1):
        tables.append(Driver.new(tmp_path / f"campaign-{len(tables)}.db", core, seed))
        tables[-1].do(*lines)
        return tables[-1]

    yield make
    for gm in tables:
        gm.campaign.close()
