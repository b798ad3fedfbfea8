"""A screen over another, painted once as it opens and once as it closes."""

from contextlib import ExitStack

from rich.console import RenderableType
from textual.await_complete import AwaitComplete
from textual.screen import Screen


class Overlay(Screen[None]):
    """Textual paints three times while a screen comes or goes, which a slow link would have to carry."""

    _settling: ExitStack | None = None
    _closes_when_uncovered = False

    def on_mount(self) -> None:
        self._hold_paints()

    def on_screen_resume(self) -> None:
        """Two turns of the queue, so that the paints which Textual queues meanwhile come first, and are dropped."""
        if self._closes_when_uncovered:
            self.dismiss()
        else:
            self.call_later(self.call_later, self._paint_if_open)

    def dismiss(self, result: None = None) -> AwaitComplete:
        """Textual would close whichever screen is on top, which may be the players' view."""
        self._closes_when_uncovered = not self.is_active
        if self._closes_when_uncovered:
            return AwaitComplete()
        self._hold_paints()
        return super().dismiss(result)

    def on_unmount(self) -> None:
        self.app.call_later(self._paint)

    def _hold_paints(self) -> None:
        if not self._settling:
            self._settling = ExitStack()
            self._settling.enter_context(self.app.batch_update())

    def _paint_if_open(self) -> None:
        if self in self.app.screen_stack:
            self._paint()

    def _paint(self) -> None:
        if self._settling:
            self._settling.close()
            self._settling = None
            for screen in self.app.screen_stack[-1:]:
                screen.refresh()

    def render(self) -> RenderableType:
        """Dimming the screen beneath is most of a paint's work."""
        return "" if self._settling else super().render()
