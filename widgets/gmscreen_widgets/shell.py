"""What each of our apps is: one canvas, and one handler that takes keys in order and paints once for each."""

import gc
from collections.abc import Callable, Iterator
from io import StringIO
from typing import ClassVar

from rich.console import Console
from textual import events
from textual.app import App
from textual.geometry import Size

from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import Line, fitted, line, padded, wrapped

from .canvas import Canvas
from .config import Config
from .spare_time import SpareTime
from .terminal import Terminal, require_terminal
from .themes import COLOURLESS, DARK, THEMES

POLL_SECONDS = 0.1


class Page:
    """What fills the terminal. A key is its character if it has one, or else Textual's name for it."""

    def lines(self, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def foresee(self, width: int, height: int) -> Iterator[list[Line]]:
        """What the next key may call for, likeliest first. It is drawn in advance, and not shown."""
        return iter(())

    def key(self, key: str) -> None: ...

    def paste(self, text: str) -> None: ...

    def click(self, x: int, y: int) -> None: ...

    def poll(self) -> bool:
        """Look for outside changes. True if there is something new to paint."""
        return False

    def warm(self) -> None:
        """Get ready, after the first paint, what the first keys will need."""

    def fail(self, message: str) -> None:
        """Show that something went wrong, and go back to a safe place."""

    def explain(self, error: Exception) -> str:
        """What the viewer is told of the exception being handled."""
        return clean(str(error)) if isinstance(error, Refusal) else f"A fault in gmscreen. {log_bug('the screen')}"


class Shell(App[None], inherit_bindings=False, inherit_css=False):
    ENABLE_COMMAND_PALETTE = False
    AUTO_FOCUS = None
    ALLOW_SELECT: ClassVar[bool] = False

    def __init__(self, page: Page, config: Config) -> None:
        super().__init__(driver_class=Terminal)
        self.page, self.config = page, config
        self.canvas = Canvas()
        self._worn = DARK
        self._spare_time = SpareTime()
        self.animation_level = "none"

    def serve(self, *, mouse: bool = True) -> int:
        """Run in the terminal, and give the exit status. Textual's crash report holds secrets, so it is only logged."""
        require_terminal()
        report = StringIO()
        self.error_console = Console(file=report, width=120, no_color=True)
        try:
            self.run(mouse=mouse)
            if report.getvalue():
                raise RuntimeError(f"Textual stopped:\n{report.getvalue()}")
        except Exception as error:
            raise Refusal(self.page.explain(error)) from None
        return self.return_code or 0

    def get_default_screen(self) -> Canvas:
        return self.canvas

    def on_mount(self) -> None:
        self.paint()
        self.call_after_refresh(self._settle)

    def _settle(self) -> None:
        self._guarded(self.page.warm)
        gc.freeze()
        gc.enable()
        self.set_interval(POLL_SECONDS, self._poll)

    def on_resize(self, event: events.Resize) -> None:
        self.paint(event.size)

    def turn_to(self, page: Page) -> None:
        self.page = page
        self.call_after_refresh(self._guarded, page.warm)

    def paint(self, size: Size | None = None) -> None:
        width, height = size or self.size
        if (theme := COLOURLESS if self.no_color else THEMES[self.config.theme]) is not self._worn:
            self._worn = theme
            self.canvas.wear(theme)
        try:
            lines = self.page.lines(width, height)
        except Exception as error:
            lines = list(wrapped(line((self.page.explain(error), "bad"), " Other keys still work."), width))
        self.canvas.show([fitted(each, width) for each in padded(lines, height)])

    def post_display_hook(self) -> None:
        self._foresee()

    def _foresee(self) -> None:
        self._spare_time.spend_on(map(self.canvas.prepare, self.page.foresee(*self.size)))

    async def on_event(self, event: events.Event) -> None:
        """Input never reaches Textual's focus and bindings, which would reorder it and paint twice."""
        if isinstance(event, events.Key):
            key = event.character if event.is_printable and event.character and event.key != "space" else event.key
            self._guarded(lambda: self.page.key(key))
        elif isinstance(event, events.Paste):
            self._guarded(lambda: self.page.paste(clean(event.text)))
        elif isinstance(event, events.MouseDown):
            self._guarded(lambda: self.page.click(event.screen_x, event.screen_y))
        elif isinstance(event, events.MouseScrollDown | events.MouseScrollUp):
            self._guarded(lambda: self.page.key("down" if isinstance(event, events.MouseScrollDown) else "up"))
        else:
            if not isinstance(event, events.MouseEvent):
                await super().on_event(event)
            return
        self.paint()

    def _poll(self) -> None:
        if self._guarded(self.page.poll):
            self.paint()
            self._foresee()  # Even if nothing in sight has changed.

    def _guarded(self, do: Callable[[], bool | None]) -> bool:
        """Textual's own crash report would print local variables, and so secrets."""
        try:
            return bool(do())
        except Exception as error:
            self.page.fail(self.page.explain(error))
            return True
