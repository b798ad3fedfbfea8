import pytest

from tests.driver import Driver
from tests.seat import OPEN_SEATS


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
