"""A campaign as tests play it: by commands, or by keys."""

import asyncio
from contextlib import asynccontextmanager

from gmscreen.campaign import Campaign
from gmscreen.demos import demos
from gmscreen.home import _private
from gmscreen.rules.kernel import Singleton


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
        """Open the screen on the Party pane, press the keys, and return its text. See `keys_in`."""

        async def play():
            async with self.screen(size) as screen:
                await screen.press(*keys)
                return screen.text

        return asyncio.run(play())

    @asynccontextmanager
    async def screen(self, size=(80, 23), pane="party"):
        from gmscreen_widgets.app import ScreenApp

        app = ScreenApp(self.campaign)
        app.controller.place = pane, ""
        async with app.run_test(size=size) as pilot:
            screen = Screen(pilot)
            await screen.settle()
            yield screen


NAMED_KEYS = {
    "enter", "escape", "space", "tab", "backspace", "delete", "up", "down", "left", "right", "home", "end", "pagedown",
    "pageup", *(f"f{number}" for number in range(1, 13)),
}  # fmt: skip


def keys_in(*keys):
    """A key's name is that key, and any other string is typed one character at a time."""
    for key in keys:
        if key in NAMED_KEYS or key.startswith(("ctrl+", "shift+")):
            yield key
        else:
            yield from ("space" if character == " " else character for character in key)


class Screen:
    """The running app, by keys and by mouse."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.faults_expected = False
        self.waits_for_jobs = True

    async def press(self, *keys):
        """All in one burst, as if typed ahead. Returns the screen's text."""
        from gmscreen_widgets.base_app import key_event

        self.app.type_next(map(key_event, keys_in(*keys)))
        return await self.settle()

    async def paste(self, text):
        from textual.events import Paste

        self.app.type_next([Paste(text)])
        return await self.settle()

    async def click(self, text, *, last=False):
        """Click on the first place that shows this text, or on the last, or at a cell."""
        from rich.cells import cell_len

        places = [text]
        if isinstance(text, str):
            places = [(cell_len(row[: row.index(text)]), y) for y, row in enumerate(self.rows) if text in row]
        assert places, f"No {text!r} in:\n{self.text}"
        await self.pilot.click(offset=places[-1] if last else places[0])
        return await self.settle()

    async def poll(self):
        """Take in what others have written, without waiting for the screen to look."""
        self.app.controller.poll()
        return await self.settle()

    def _awaits_a_job(self):
        controller = getattr(self.app, "controller", None)
        return self.waits_for_jobs and controller and controller.job

    async def settle(self):
        await self.app.keys_handled()
        quiet_rounds = 0
        while quiet_rounds < 2 and self.app.is_running and not self.app._exit:
            await self.pilot.pause(0)
            await self.app.keys_handled()
            screen = self.app.screen
            drawing = screen._layout_required or screen._dirty_widgets or screen._callbacks
            if drawing or self.app.animator._animations or self._awaits_a_job():
                quiet_rounds = 0
                await asyncio.sleep(0.002)
            else:
                quiet_rounds += 1
        text = self.text
        assert self.faults_expected or "A fault in gmscreen" not in text, _last_bug()
        return text

    @property
    def rows(self):
        from textual._context import visible_screen_stack

        visible_screen_stack.set(self.app._background_screens)
        return [strip.text.rstrip() for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.rows)


def _last_bug():
    with _private("errors.log", "r") as log:
        return log.read()[-3000:]
