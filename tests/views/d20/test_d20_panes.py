import pytest

from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from tests.seat import Seat

ROOMY = (120, 36)
FIGHT = ("add Rook str=9 dex=15", "foe Brute", "fight")


def squeezed(screen):
    return " ".join(screen.split())


def test_a_turn_shows_its_bonuses_and_a_foe_its_chance_to_wound(new):
    seat = Seat(new("d20", *FIGHT), ROOMY, "fight")
    turn = squeezed(seat.text())
    assert "Attack -1 works 55%" in turn and "Shoot +2 works 70%" in turn  # A 10 or a 7 reaches 9.
    assert "To wound 30% Rook" in squeezed(seat.click("4/4"))  # 1 to 6, plus 2.


def test_the_partys_bonuses_stand_side_by_side(new):
    assert "Rook -1 +2 +0 +0 +0 +0" in squeezed(new("d20", *FIGHT, "add Ida").press("1", size=ROOMY))


@pytest.mark.parametrize(("harm", "left", "style"), [(0, 5, "good"), (4, 1, "warn"), (5, 0, "bad"), (7, 0, "bad")])
def test_a_survivors_bar_is_empty_just_where_the_house_calls_them_badly_hurt(new, harm, left, style):
    game = new("d20", "add Rook", "house d20.wounds.warn-at=5", f"hurt Rook {harm}").campaign.game()
    (gauge,) = ViewContext(game, 40).fill(slots.VITALS, game.all(game.core.sheet)[0])
    assert (gauge.value, gauge.most, gauge.style) == (left, 5, style)


def test_nobody_at_deaths_door_is_called_unhurt(new):
    screen = new("d20", "add Rook", "infect Rook 1h", "wait 2h").press("1")
    assert "death's door" in screen and "unhurt" not in screen


def test_someone_can_treat_their_own_wound(new):
    gm = new("d20", "add Rook", "hurt Rook 2", "treat Rook Rook dice=15")
    assert "Rook, treating their own wound: it works" in gm.press("1")
    assert gm["Rook.harm"] == 1
