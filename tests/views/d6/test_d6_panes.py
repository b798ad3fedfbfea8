from tests.seat import Seat

ROOMY = (120, 36)


def squeezed(screen):
    return " ".join(screen.split())


def test_focus_and_evade_are_one_key_each_and_show_on_the_turn(new):
    gm = new("d6", "add Mara", "foe Walker", "fight")
    seat = Seat(gm, ROOMY, "fight")
    assert "●● 2 left" in seat.text() and "To hit 56% Walker" in squeezed(seat.text())  # 1 - (4/6)²
    assert "To hit 75% Walker" in squeezed(seat.press("J"))  # 1 - (3/6)²
    assert "0 left · focused · evading" in seat.press("L")
    assert "To hit 37% Mara" in squeezed(seat.click("2/2"))  # 5/9, and then 4/6 to fail to evade.


def test_the_whole_sheet_is_edited_where_it_stands(new):
    gm = new("d6", "add Mara")
    seat = Seat(gm, ROOMY)
    seat.press("right")
    for label, text in {"Trade": "welder", "Belief": "Nobody is left behind", "Mastery": "pistol"}.items():
        seat.click(label)
        seat.press("enter", text, "enter")
    assert (gm["Mara.trade"], gm["Mara.belief"], gm["Mara.mastery"]) == ("welder", "Nobody is left behind", "pistol")
    assert "pistol mastered" in seat.press("left", "P", "p")


def test_the_last_round_shows_and_counting_can_be_stopped(new):
    gm = new("d6", "add Mara mastery=pistol", "gain bullets 1 by=Mara", "foe Brute")
    seat = Seat(gm, ROOMY)
    assert "no bullets" in seat.press("g", "enter")
    seat.click("Fires")
    assert "no rounds" not in seat.press("x")
    assert gm["Mara.fires"] == ""
