"""A screen over another, painted once."""

from contextlib import ExitStack

from rich.console import RenderableType
from textual.screen import Screen


class Overlay(Screen[None]):
    """Textual paints a new screen three times while it settles, which a slow link would have to carry."""

    _settling: ExitStack | None = None

    def on_mount(self) -> None:
        self._settling = ExitStack()
        self._settling.enter_context(self.app.batch_update())

    def on_screen_resume(self) -> None:
        """Two turns of the queue, so that the paints which Textual queues meanwhile come first, and are dropped."""
        self.call_later(self.call_later, self._paint)

    def on_unmount(self) -> None:
        self._paint()

    def _paint(self) -> None:
        if self._settling:
            self._settling.close()
            self._settling = None
            self.refresh()

    def render(self) -> RenderableType:
        """Dimming the screen beneath is most of a paint's work."""
        return "" if self._settling else super().render()
