"""The GM's screen, kept open between the calls of an ordinary test. It looks for others' changes only when told to."""

import asyncio
from unittest.mock import patch

from textual.events import MouseScrollDown

OPEN_SEATS = []


class Seat:
    def __init__(self, gm, size=(80, 23), pane="party"):
        self._runner, self._opened = asyncio.Runner(), gm.screen(size, pane)
        with patch("gmscreen_widgets.screen.POLL_SECONDS", 3600):
            self.screen = self._runner.run(self._opened.__aenter__())
        self.app, self.controller = self.screen.app, self.screen.app.controller
        OPEN_SEATS.append(self)

    def close(self):
        OPEN_SEATS.remove(self)
        with self._runner:
            self._runner.run(self._opened.__aexit__(None, None, None))

    @property
    def panes(self):
        return self.controller.screen.panes

    def press(self, *keys):
        return self._runner.run(self.screen.press(*keys))

    def paste(self, text):
        return self._runner.run(self.screen.paste(text))

    def click(self, where, *, last=False):
        """On some text, or at a cell."""
        return self._runner.run(self.screen.click(where, last=last))

    def drag(self, start, end):
        async def drag():
            pilot = self.screen.pilot
            await pilot.hover(offset=start)
            await pilot.mouse_down(offset=start)
            await pilot.hover(offset=end)
            await pilot.mouse_up(offset=end)

        self._runner.run(drag())
        return self.text()

    def wheel(self, cell, notches):
        for _ in range(notches):
            self.app.post_message(MouseScrollDown(None, *cell, 0, 0, 0, False, False, False))
        return self.text()

    def do(self, work):
        """Call the controller from within the app."""

        async def do():
            self.controller.do(work)

        self._runner.run(do())
        return self.text()

    def resize(self, width, height):
        self._runner.run(self.screen.pilot.resize_terminal(width, height))
        return self.text()

    def poll(self):
        return self._runner.run(self.screen.poll())

    def text(self):
        return self._runner.run(self.screen.settle())

    def rows(self):
        return self.text().split("\n")
