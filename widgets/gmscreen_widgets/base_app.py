"""What the GM's app and the players' have in common: keys that stay in order, the themes, and a discreet crash."""

import asyncio
import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Iterable
from io import StringIO
from pathlib import Path

from rich.console import Console
from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.driver import Driver

from gmscreen.home import log_bug
from gmscreen.rules.kernel import Refusal
from gmscreen.rules.kernel.text import clean
from gmscreen_widgets.settings.config import Config
from gmscreen_widgets.settings.themes import NO_COLOUR, THEMES

Typed = events.Key | events.Paste

SETTLE_SECONDS = 0.012
"""A lone key is left this long to be painted, before we check that it has been handled."""


def key_of(event: events.Key) -> str:
    """Its character if it has one, or else Textual's name for it."""
    if event.is_printable and event.character and event.key != "space":
        return event.character
    return event.key


def key_event(key: str) -> events.Key:
    if key == "space":
        return events.Key(key, " ")
    return events.Key(key, key if len(key) == 1 else None)


def explained(error: Exception) -> str:
    """What the GM is told of the exception being handled."""
    if isinstance(error, Refusal):
        return clean(str(error))
    return f"A fault in gmscreen. {log_bug('the screen')}"


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from .terminal import Terminal

    return Terminal


class BaseApp(App[None], inherit_bindings=False):
    TITLE = "gmscreen"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False  # The stock one lets a viewer write files in the host's home.

    def __init__(self, config: Config) -> None:
        super().__init__(driver_class=_driver(), ansi_color=True if "NO_COLOR" in os.environ else None)
        self.config = config
        self.animation_level = "none"
        self._typed: deque[Typed] = deque()
        self._feeding: asyncio.Task[None] | None = None
        for theme in (*THEMES.values(), NO_COLOUR):
            self.register_theme(theme)
        self.theme = self._theme_in_use = NO_COLOUR.name if self.no_color else config.theme
        self.stylesheet.set_variables(self.get_css_variables())

    def refresh_css(self, animate: bool = True) -> None:
        """Only for a new theme. Textual would read every style a second time as it starts."""
        if self.theme != self._theme_in_use:
            self._theme_in_use = self.theme
            super().refresh_css(animate)

    def serve(self, *, mouse: bool = True) -> int:
        """Run in the terminal, and give the exit status. Textual's crash report holds secrets, so it is only logged."""
        if not all(map(os.isatty, (0, 1, 2))):
            raise Refusal(
                "The screen needs a terminal. Over SSH use `ssh -t`; in a script use `gmscreen do` or `show`."
            )
        report = StringIO()
        self.error_console = Console(file=report, width=120, no_color=True)
        signal.signal(signal.SIGTERM, self._asked_to_end)
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, self._hung_up)
        try:
            self.run(mouse=mouse)
            if report.getvalue():
                raise RuntimeError(f"Textual stopped:\n{report.getvalue()}")
        except Exception as error:
            raise Refusal(self.explain(error)) from None
        finally:
            if remark := self.before_leaving():
                print(f"gmscreen: {clean(remark)}", file=sys.stderr)
        return self.return_code or 0

    def explain(self, error: Exception) -> str:
        return explained(error)

    def before_leaving(self) -> str:
        """Called however the app ends, a hang-up too. Returns a line to leave in the terminal, or nothing."""
        return ""

    def _asked_to_end(self, *_: object) -> None:
        self.call_later(self.exit)

    def _hung_up(self, number: int, _: object) -> None:
        """There is no terminal left to tidy. A ruling that is being saved is finished first."""
        signal.signal(number, signal.SIG_IGN)
        try:
            asyncio.get_running_loop().call_soon_threadsafe(self._leave_at_once)
        except RuntimeError:
            self._leave_at_once()

    def _leave_at_once(self) -> None:
        try:
            self.before_leaving()
        finally:
            os._exit(1)

    def on_ready(self) -> None:
        gc.freeze()
        gc.enable()

    # Textual hands a key to the focused widget while the key before it is still on its way, so keys that are typed
    # ahead would go astray. Each is held back here until the one before it has done all that it does.

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, Typed) or event.is_forwarded:
            await super().on_event(event)
        elif self._feeding:
            self._typed.append(event)
        else:
            self._feeding = asyncio.create_task(self._feed())
            await self._deliver(event)

    def type_next(self, typed: Iterable[Typed]) -> None:
        """Put keys ahead of those that wait."""
        self._typed.extendleft(reversed([each.set_sender(self) for each in typed]))
        self._feeding = self._feeding or asyncio.create_task(self._feed())

    async def keys_handled(self) -> None:
        while self._feeding:
            await self._feeding

    def intercepts(self, event: Typed) -> bool:
        """Whether the app has dealt with a key itself, before any widget sees it."""
        return False

    async def _deliver(self, event: Typed) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+j":  # The keypad's Enter, in tmux.
            event = events.Key("enter", "\r")
        if self.is_running and not self.intercepts(event):
            await super().on_event(event)

    async def _feed(self) -> None:
        try:
            await asyncio.sleep(0)
            if not self._typed:
                await asyncio.sleep(SETTLE_SECONDS)
            await self._settled()
            while self._typed:
                await self._deliver(self._typed.popleft())
                await self._settled()
        finally:
            self._feeding = None

    async def _settled(self) -> None:
        """A key goes up to the app, whose bindings may send a message up the same way. So it takes two quiet rounds."""
        quiet_rounds = 0
        while quiet_rounds < 2 and self.is_running and self.screen_stack:
            target = self.focused or self.screen
            for node in target.ancestors_with_self:
                await _drained(node)
            if self.screen_stack and target is (self.focused or self.screen):
                quiet_rounds += 1
            else:
                quiet_rounds = 0


async def _drained(node: DOMNode) -> None:
    """Wait until a widget has handled every message that it has now, or is gone."""
    handled: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    if node.call_later(lambda: handled.set_result(None)):
        await asyncio.wait([handled], timeout=1)
