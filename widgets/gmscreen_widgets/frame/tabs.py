"""The row of panes, each with its key."""

from functools import lru_cache

from gmscreen.views.lines import line
from gmscreen.views.slots import OVERVIEW, TABS, Pane
from gmscreen_widgets.controls.buttons import Button, ButtonRow, Buttons, width_of_row
from gmscreen_widgets.settings.keys import Keymap


class Tabs(Buttons):
    def show_tabs(self, open_pane: Pane, keymap: Keymap, width: int) -> None:
        self.show_buttons([_tabs(open_pane, keymap, width)])


@lru_cache(maxsize=32)
def _tabs(open_pane: Pane, keymap: Keymap, width: int) -> ButtonRow:
    roomy = [_roomy_tab(pane, keymap.key_of_pane(pane), is_open=pane is open_pane) for pane in TABS]
    if width_of_row(roomy) < width:
        return roomy
    return [_tight_tab(pane, keymap.key_of_pane(pane), is_open=pane is open_pane) for pane in TABS]


def _roomy_tab(pane: Pane, key: str, *, is_open: bool) -> Button:
    if is_open:
        return Button(line((f" {key} {pane.title} ", "selected")), key)
    return Button(line((f" {key}", "key"), f" {pane.title} "), key)


def _tight_tab(pane: Pane, key: str, *, is_open: bool) -> Button:
    title = "All" if pane is OVERVIEW else pane.title
    if is_open:
        return Button(line((f"{key}{title}", "selected"), " "), key)
    return Button(line((key, "key"), f"{title} "), key)
