"""Of two actions with one key, only the first can be pressed."""

from collections import defaultdict

import pytest

from gmscreen.commands.registry import CORES
from gmscreen.rules.kernel import Person
from gmscreen.views import slots
from gmscreen.views.context import ViewContext


@pytest.mark.parametrize("core", CORES)
def test_no_key_on_a_survivors_row_begins_two_commands(new, core):
    game = new(core, "add Mara", "add Ben").campaign.game()
    mara = next(who for who in game.all(Person) if who.name == "Mara")
    lines = defaultdict(set)
    for action in ViewContext(game, 80).fill(slots.PERSON_KEYS, mara):
        lines[action.key].add(action.line)
    assert lines
    assert {key: each for key, each in lines.items() if len(each) > 1} == {}
