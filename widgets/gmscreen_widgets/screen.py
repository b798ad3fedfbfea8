"""The GM's screen: the status bar, the tabs, the open pane's cards, and the foot."""

from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from gmscreen.views import slots
from gmscreen.views.rows import Action
from gmscreen_widgets.cards.card_area import MANY_CARDS
from gmscreen_widgets.frame.status_bar import StatusBar
from gmscreen_widgets.frame.tabs import Tabs

from .pane_screen import PaneScreen

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

HEAD = 2
POLL_SECONDS = 0.1


class GMScreen(PaneScreen):
    BLANK = True

    def __init__(self, controller: "Controller", first: Action | None = None) -> None:
        pane, selected = controller.place
        super().__init__(controller, next((each for each in slots.TABS if each.name == pane), slots.OVERVIEW))
        self.panes.cursor().chosen = selected
        self.status_bar, self.tabs = StatusBar(), Tabs()
        self._first = first

    def compose(self) -> ComposeResult:
        yield self.status_bar
        yield self.tabs
        yield self.cards
        yield self.foot

    def on_mount(self) -> None:
        self.redraw()
        self.call_after_refresh(self._after_first_paint)
        if self._first:
            self.call_later(self.controller.do, partial(self.controller.act, self._first))

    def _after_first_paint(self) -> None:
        self.cards.make_room(MANY_CARDS)
        self.controller.do(self.controller.warm)
        self.set_interval(POLL_SECONDS, self.controller.poll)

    def room(self) -> tuple[int, int]:
        return self.app.size.width, self.app.size.height - HEAD

    def draw(self, width: int, height: int) -> None:
        self.tabs.show_tabs(self.panes.pane, self.controller.keymap, width)
        self.status_bar.show_status(self.panes, width)
        super().draw(width, height)
        selected = "" if self.panes.pane is slots.LOG else self.panes.cursor(0).chosen
        self.controller.place = self.panes.pane.name, selected

    def turn_to(self, pane: slots.Pane) -> None:
        if pane is slots.HOUSE:
            from gmscreen_widgets.dialogs.house import HouseDialog

            self.controller.open(partial(HouseDialog, self.controller))
        else:
            self.panes.turn_to(pane)
