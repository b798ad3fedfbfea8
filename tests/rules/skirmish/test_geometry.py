from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from gmscreen.rules.skirmish.board.geometry import Point, Rectangle

BOX = Rectangle(3, 2, 7, 5)
small = st.builds(Point, st.integers(0, 9), st.integers(0, 9))
large = st.builds(Point, st.integers(0, 3600), st.integers(0, 3600))
seeded = settings(derandomize=True, max_examples=200, database=None, deadline=None)


@seeded
@given(small, small)
def test_a_line_meets_a_box_when_some_point_of_it_is_inside(a, b):
    shares = (Fraction(step, 163) for step in range(164))
    assert BOX.meets(a, b) == any(BOX.holds(Point(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t)) for t in shares)


@seeded
@given(large, large)
def test_a_line_stops_on_the_wall_and_never_inside(a, b):
    box = Rectangle(1000, 1200, 2600, 2000)
    if box.meets(a, b) and not box.holds(a):
        stop = box.entry(a, b)
        assert not box.holds(stop)
        assert stop.squared_distance(box.nearest(stop)) <= 1


@seeded
@given(large, large, st.integers(0, 1000))
def test_a_move_is_never_longer_than_allowed_and_barely_shorter(a, b, length):
    assert min(length, a.distance(b)) - 2 <= a.distance(a.toward(b, length)) <= length
