"""The top line: the day, the time, and the figures that are always in sight."""

from gmscreen.views.status import status_line
from gmscreen_widgets.cards.pane_state import PaneState
from gmscreen_widgets.controls.lines import Lines


class StatusBar(Lines):
    def show_status(self, panes: PaneState, width: int) -> None:
        title = panes.campaign.path.stem
        self.show(panes.cached(("status", width), lambda: [status_line(panes.context(), title, width)]))
