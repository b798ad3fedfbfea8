"""The house rules: a pane of their own, in a dialog."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import ModalScreen

from gmscreen.views import slots
from gmscreen_widgets.controls.overlay import Overlay
from gmscreen_widgets.pane_screen import PaneScreen

if TYPE_CHECKING:
    from gmscreen_widgets.actions.controller import Controller

NARROW = 100
BORDER = 2


class HouseDialog(PaneScreen, Overlay, ModalScreen[None], inherit_bindings=False):
    def __init__(self, controller: "Controller") -> None:
        super().__init__(controller, slots.HOUSE)
        self.box = Vertical(self.cards, self.foot)
        self.box.border_title = "House rules"
        self.box.border_subtitle = "Esc closes"

    def compose(self) -> ComposeResult:
        yield self.box

    def room(self) -> tuple[int, int]:
        """A small terminal has no room for a margin."""
        width, height = self.app.size
        if width >= NARROW:
            width, height = width - 8, height - 4
        return width - BORDER, height - BORDER

    def draw(self, width: int, height: int) -> None:
        self.box.styles.width = width + BORDER
        self.box.styles.height = height + BORDER
        super().draw(width, height)

    def turn_to(self, pane: slots.Pane) -> None:
        if pane is not slots.HOUSE:
            self.dismiss()
            self.controller.screen.turn_to(pane)

    def nothing_to_leave(self) -> None:
        self.dismiss()
