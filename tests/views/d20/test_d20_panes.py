TALL = (160, 48)
FIGHT = ("add Rook str=9 dex=15", "foe Brute", "fight")


def test_a_turn_shows_its_bonuses_and_a_foe_its_chance_to_wound(new):
    gm = new("d20", *FIGHT)
    assert "attack -1  shoot +2  get clear +2" in gm.press("7")
    assert "To wound    30% Rook" in gm.press("7", "down")  # 1 to 6, plus 2, is 8 or less.


def test_a_tall_terminal_lists_the_costs_as_the_house_has_them(new):
    gm = new("d20", *FIGHT, "house d20.costs.time.minutes=15", "wait 1m")
    for pane in "27":
        screen = gm.press(pane, size=TALL)
        assert "Costs  on 9 to 12" in screen and "Moves  on 8 or less" in screen and "time       15m" in screen
    assert "Costs" not in gm.press("7")
    assert "-1  +2  +0  +0  +0  +0" in gm.press("1", size=TALL)


def test_nobody_at_deaths_door_is_called_unhurt(new):
    screen = new("d20", "add Rook", "infect Rook 1h", "wait 2h").press("1")
    assert "death's door" in screen and "unhurt" not in screen


def test_someone_can_treat_their_own_wound(new):
    gm = new("d20", "add Rook", "hurt Rook 2", "treat Rook Rook dice=15")
    assert "Rook, treating their own wound: 15" in gm.press("1")
    assert gm["Rook.harm"] == 1
