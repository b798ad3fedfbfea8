def test_a_tall_terminal_shows_how_the_selected_count_has_moved(new):
    gm = new("d10", "add Mara", "gain food 5", "wait 8h", "use food 0.5", "use food", "undo")
    screen = gm.press("8", size=(160, 48))
    moves = ["-0.5  use food 0.5", "-1  wait 8h", "+5  gain food 5"]
    assert sorted(moves, key=screen.index) == moves and "-1  use food" not in screen
    assert "Lately" not in gm.press("8")
