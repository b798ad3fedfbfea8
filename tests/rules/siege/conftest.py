import pytest


@pytest.fixture
def duo(new):
    """Ana leads, and Ben is her friend. `duo(...)` runs further commands."""
    return lambda *lines, seed=1: new("siege", "add Ana", "add Ben relation=friend", *lines, seed=seed)
