def test_the_hours_are_whole_after_the_time_is_set(new):
    assert "10:00  ·" in new("d20", "set time=08:30").press("2", size=(160, 48))


def test_a_long_name_gives_way_to_what_falls_due(new):
    screen = new("d10", f"add {'Maximiliana' * 7}", "wound Max").press("2")
    assert "10m 06:10  MaximilianaMa…: bleeds" in screen and "Due: MaximilianaMa…: bleeds in 10m" in screen
