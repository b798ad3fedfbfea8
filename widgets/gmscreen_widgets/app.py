"""The GM's app: the start page, and then a campaign's screen."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.screen import Screen

from gmscreen.campaign import Campaign
from gmscreen.views.rows import Action
from gmscreen_widgets.actions.controller import Controller
from gmscreen_widgets.settings.config import Config

from .base_app import BaseApp, Typed
from .screen import GMScreen


class ScreenApp(BaseApp):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+q", "quit", priority=True)]

    def __init__(self, campaign: Campaign | None) -> None:
        super().__init__(Config.read())
        self.controller = Controller(self, campaign) if campaign else None

    def get_default_screen(self) -> Screen[None]:
        if self.controller:
            return GMScreen(self.controller)
        from gmscreen_widgets.start.screen import StartScreen

        self._start = StartScreen(self.config, self.open_campaign)
        return self._start

    def open_campaign(self, campaign: Campaign, first: Action | None = None) -> None:
        self.controller = Controller(self, campaign)
        self.push_screen(GMScreen(self.controller, first))

    def intercepts(self, event: Typed) -> bool:
        if self.controller:
            return self.controller.intercepts(event)
        return isinstance(event, Paste) and self._start.take_save(event.text)

    def before_leaving(self) -> str:
        return self.controller.leave() if self.controller else ""
