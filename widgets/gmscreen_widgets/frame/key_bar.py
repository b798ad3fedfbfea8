"""One row of keys, for the commonest things here."""

from gmscreen.views import slots
from gmscreen.views.key_names import key_name
from gmscreen.views.lines import line
from gmscreen.views.rows import Action
from gmscreen_widgets.cards.pane_state import PaneState
from gmscreen_widgets.controls.buttons import Button, ButtonRow, Buttons, key_button, one_row

MOST_SHARED = 9
ROOM_FOR_A_KEY = 19
"""For each so many cells of width, one of the pane's own keys goes before those of every pane."""


class KeyBar(Buttons):
    pass


def commonest_keys(panes: PaneState, width: int) -> ButtonRow:
    """What the game waits for, then the selection's keys and the pane's, then those of every pane."""
    own = [action for action in panes.actions() if action.label]
    listed = tuple((action.key, action.label) for action in own)
    return panes.cached(("key bar", panes.pane, width, listed), lambda: _row(panes, own, width))


def _row(panes: PaneState, own: list[Action], width: int) -> ButtonRow:
    keymap = panes.keymap
    urgent = _urgent(panes, own)
    buttons = [Button(line((key_name(each.key), "key"), (f" {each.label}", "warn")), each.key) for each in urgent]
    taken = {action.key for action in urgent}
    own = [action for action in own if action.key not in taken]
    taken |= {action.key for action in panes.actions()}
    shared = [action for action in panes.everywhere() if action.key not in taken]
    first = max(3, width // ROOM_FOR_A_KEY - len(urgent))
    if panes.pane is slots.OVERVIEW:
        first = 0
    buttons += [key_button(action.key, action.label) for action in (*own[:first], *shared[:MOST_SHARED])]
    end = [key_button(keymap.key_for("command"), "command"), key_button(keymap.key_for("help"), "keys")]
    return one_row(buttons, width, end)


def _urgent(panes: PaneState, own: list[Action]) -> list[Action]:
    """The first of each key. Where a pane has its own use for the key, that is what the key is called."""
    waiting = panes.cached("next keys", lambda: list(panes.context().fill(slots.NEXT_KEYS)))
    here = {action.key: action for action in own}
    first: dict[str, Action] = {}
    for action in panes.keymap.bound("everywhere", waiting):
        if action.key != panes.pane.key:
            first.setdefault(action.key, here.get(action.key, action))
    return list(first.values())
