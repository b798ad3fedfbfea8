import pytest


@pytest.fixture
def board(new):
    """`board("place figure Mara 10,10")` is a d6 table with an open board, after those commands."""
    return lambda *lines: new("d6", "skirmish start", *lines)


@pytest.fixture
def duel(board):
    return board("place figure Mara 10,10", "place figure Ben 20,10 side=Raiders")


@pytest.fixture
def van(board):
    """Mara at the wheel of a running van at 10,20, with 6 AP and no noise on the board."""
    start = ("place car Van 10,20", "place figure Mara 10,21", "enter Mara Van", "start Mara Van dice=6,6")
    return board(*start, 'remove "Van starting"', "set Mara.ap=6")
