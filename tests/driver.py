"""A campaign as tests play it: by commands, or by keys."""

import asyncio
from contextlib import asynccontextmanager

from gmscreen.campaign import Campaign
from gmscreen.demos import demos
from gmscreen.home import _private
from gmscreen.rules.kernel import Singleton
from gmscreen.views.lines import text_of


class Driver:
    def __init__(self, campaign):
        self.campaign = campaign
        campaign.database.pragma("synchronous = OFF")

    @classmethod
    def new(cls, path, core, seed=1):
        return cls(Campaign.create(path, core, seed))

    @classmethod
    def demo(cls, path, name):
        return cls(demos()[name].create(path))

    def run(self, line):
        """The reply, whatever it is, so long as it is no bug."""
        reply = self.campaign.run(line)
        assert not reply.bug, f"{line}\n{_last_bug()}"
        return reply

    def do(self, *lines):
        """Run commands that must succeed. Returns the text of the last."""
        text = ""
        for line in lines:
            reply = self.run(line)
            assert not reply.error, f"{line}: {reply.error}"
            text = reply.text
        return text

    def refuses(self, line):
        """Run a command that must be refused and change nothing. Returns the message."""
        before = self.state()
        reply = self.run(line)
        assert reply.error, f"{line} was not refused: {reply.text}"
        assert self.state() == before
        return reply.error

    def value(self, line):
        reply = self.run(line)
        assert not reply.error, f"{line}: {reply.error}"
        return reply.value

    def __getitem__(self, path):
        return self.value(f"get {path}")

    def state(self):
        """Every record, for comparing."""
        state = self.campaign.state
        shelves = (
            [state.one(kind)] if issubclass(kind, Singleton) else state.all(kind) for kind in state.classes.values()
        )
        return {thing.id: thing.model_dump(mode="json") for shelf in shelves for thing in shelf}

    def press(self, *keys, size=(80, 23)):
        """Open the screen, press the keys, and return its text. See `keys_in`."""

        async def play():
            async with self.screen(size) as screen:
                await screen.press(*keys)
                return screen.text

        return asyncio.run(play())

    @asynccontextmanager
    async def screen(self, size=(80, 23)):
        from gmscreen_widgets.app import ScreenApp

        async with ScreenApp(self.campaign).run_test(size=size) as pilot:
            await pilot.pause()
            yield Screen(pilot)


NAMED_KEYS = {"enter", "escape", "space", "tab", "backspace", "up", "down", "left", "right", "home", "end", "pagedown"}


def keys_in(*keys):
    """A key's name is that key, and any other string is typed one character at a time."""
    for key in keys:
        yield from [key] if key in NAMED_KEYS or key.startswith("ctrl+") else ["space" if c == " " else c for c in key]


class Screen:
    def __init__(self, pilot):
        self.pilot = pilot

    async def press(self, *keys):
        from textual.events import Key

        for key in keys_in(*keys):
            self.pilot.app.post_message(Key(key, " " if key == "space" else key if len(key) == 1 else None))
        await self.pilot.pause()
        assert "A fault in gmscreen" not in self.text, _last_bug()

    @property
    def text(self):
        return "\n".join(text_of(line).rstrip() for line in self.pilot.app.canvas.lines)


def _last_bug():
    with _private("errors.log", "r") as log:
        return log.read()[-3000:]
