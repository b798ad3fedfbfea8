"""The players' live screen, kept open between the calls of an ordinary test."""

import asyncio
from unittest.mock import patch

from gmscreen_widgets.players.watcher import WatcherApp
from tests.driver import Screen


class Television:
    """It looks at the campaign whenever its text is asked for, and at no other time."""

    def __init__(self, gm, size=(80, 23), who=None):
        self.app = WatcherApp(gm.campaign.path, who)
        self.watcher = self.app.watcher
        self._runner, self._running = asyncio.Runner(), self.app.run_test(size=size)

    def __enter__(self):
        with patch("gmscreen_widgets.players.watcher.POLL_SECONDS", 3600):
            self.screen = Screen(self._runner.run(self._running.__aenter__()))
        return self

    def __exit__(self, *_):
        with self._runner:
            self._runner.run(self._running.__aexit__(None, None, None))
        self.watcher.campaign.close()

    def text(self):
        self.watcher.call_later(self.watcher.poll)
        self._runner.run(self.screen.settle())
        return self._runner.run(self.screen.settle())

    def press(self, *keys):
        return self._runner.run(self.screen.press(*keys))

    def resize(self, width, height):
        self._runner.run(self.screen.pilot.resize_terminal(width, height))
        return self.text()
