"""A pane's rows and keys as the screen has them, without running the screen."""

from gmscreen_widgets.cards.pane_state import PaneState
from gmscreen_widgets.settings.config import Config
from gmscreen_widgets.settings.keys import Keymap


def opened(campaign, pane, size=(120, 31)):
    state = PaneState(campaign, Keymap(Config()), pane)
    state.size = size
    state.load()
    return state


def selections(campaign, pane, size=(120, 31), *, one_of_each_kind=False):
    """The pane's state with each row of its first column selected, and then with the keys in the next column."""
    state = opened(campaign, pane, size)
    keys = [state.cursor(0).key_at(stop) for stop in state.cursor(0).stops]
    if one_of_each_kind:
        keys = {key.partition(":")[0]: key for key in reversed(keys[:30])}.values()
    for key in keys or [""]:
        state.select_key(key)
        yield state
        state.step_across(1)
        state.load()
        yield state


def rows_of(state):
    return [row for column in state.columns for placed in column for row in placed.listing.rows]
