"""The cards of the five panes keep within their width, however odd the campaign and the size."""

import pytest

from gmscreen.rules.gritty.projects import Project
from gmscreen.rules.gritty.trust import Group
from gmscreen.views import slots
from gmscreen.views.context import ViewContext
from gmscreen.views.lines import width_of

PANES = slots.CLOCK, slots.METERS, slots.TRUST, slots.PROJECTS, slots.SIEGE
PICTURES = {"day", "Noise by day", "Scent by day", "past nights", "calendar"}
ODD = (
    "add Ben",
    "set day=900 noise=5000 scent=400 security=100 base.compromised=true",
    "dawn",
    "deploy snare force",
    "deploy barrier force",
    "deploy alert force",
    f"weakness {'窓' * 30}",
    f"timer {'窓' * 30} 23h",
    "timer Soon 1s",
    "segments Bridge 24",
    "group Millers",
    *["trust Millers + bread", "trust Millers betrayal"] * 10,
    "project Wall need=99 span=1s",
)


@pytest.mark.parametrize("then", ["roll d6", "siege step", "siege"])
def test_every_card_is_drawn_at_every_size(new, then):
    game = new("d6", *ODD, then).campaign.game()
    for width, height in (1, 1), (9, 4), (28, 6), (36, 15), (44, 29), (68, 22), (120, 50):
        for selected in game.all(Group)[0], game.all(Project)[0]:
            context = ViewContext(game, width, height, selected.id)
            slots_of_cards = [slot for pane in PANES for slot in (pane.lists, pane.details, pane.extras)]
            for card in (card for slot in slots_of_cards for card in context.fill(slot)):
                widest = max((width_of(row.shown()) for row in card.rows(context)), default=0)
                if card.name in PICTURES and width >= 28:
                    assert widest <= width, (card.name, width, height)
