"""The start page: recent campaigns, a new one, an imported one, or a demo."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.campaign import Campaign
from gmscreen.commands.files import typed_path
from gmscreen.commands.registry import CORES
from gmscreen.demos import Demo, demos
from gmscreen.home import recent
from gmscreen.rules.kernel import listed
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import Line, cell, line, padded, wrapped
from gmscreen.views.recap import ago
from gmscreen.views.rows import BLANK, Row, heading, row

from .column import Column, Listing
from .config import Config
from .keys import Keymap
from .mode import Mode, key_line
from .new_campaign import Opened, free_path, new_campaign, shortened
from .prompts import Entry, hotkeys
from .shell import Page

WIDTH = 84
LONGEST_NAME = 28
PATIENCE_SECONDS = 0.5
PITCH = "the Game Master's screen for zombie survival"
BANNER = (
    "▄▀▀▀ █▄ ▄█ ▄▀▀▀ ▄▀▀▀ █▀▀▄ █▀▀▀ █▀▀▀ █▄  █",
    "█ ▀█ █ ▀ █  ▀▀▄ █    █▀█  █▀▀  █▀▀  █ ▀▄█",
    " ▀▀▀ ▀   ▀ ▀▀▀   ▀▀▀ ▀  ▀ ▀▀▀▀ ▀▀▀▀ ▀   ▀",
)


class Choice(NamedTuple):
    key: str
    name: str
    note: str
    do: Callable[[], None]


class Start(Page):
    def __init__(self, opened: Opened, leave: Callable[[], None], config: Config) -> None:
        self.opened, self.leave, self.keymap = opened, leave, Keymap(config)
        self._quit = self.keymap.key_for("quit")
        self.mode: Mode | None = None
        self.error = ""
        self.recent = [
            Choice(str(number), clean(path.stem), _last_played(path), partial(self._open, path))
            for number, path in enumerate(recent(), 1)
        ]
        self.begin = [
            Choice("n", "New campaign", f"under the {listed(CORES, 'or')} rules", self._new),
            Choice("o", "Open a file", "a campaign kept somewhere else", self._ask_for_path),
            Choice("i", "Import a save", "a game of Zombie Siege, copied out of a chat", self._ask_for_save),
        ]
        scripts = sorted(demos().values(), key=lambda demo: list(CORES).index(demo.core))
        taken = [key for key in ascii_lowercase if key in ("n", "o", "i", self._quit) or self.keymap.move(key)]
        letters = hotkeys([demo.name for demo in scripts], {}, barred="".join(taken))
        self.demos = [
            Choice(letters[demo.name], demo.core, demo.summary, partial(self._demo, demo)) for demo in scripts
        ]
        self.choices = {choice.key: choice for choice in [*self.recent, *self.begin, *self.demos]}
        self.column = Column()
        self.column.load(Listing(self._rows(len(self.recent)), 0))
        self._top = 0

    def _rows(self, recents: int) -> list[Row]:
        named = min(LONGEST_NAME, max(cell_len(choice.name) for choice in [*self.recent[:recents], *self.begin]))
        groups = [
            ("Carry on", self.recent[:recents], named),
            ("Begin", self.begin, named),
            ("Demos, already in play", self.demos, max(map(len, CORES))),
        ]
        rows: list[Row] = []
        for title, group, room in groups:
            rows += [BLANK, heading(title)] * bool(group)
            rows += [row((f" {c.key} ", "key"), cell(c.name, room), (f"  {c.note}", "dim"), key=c.key) for c in group]
        return rows[1:]

    def key(self, key: str) -> None:
        self.error = ""
        if key == "ctrl+q" or (key in (self._quit, "ctrl+c") and not self.mode):
            self.leave()
        elif key in ("escape", "ctrl+c"):
            self.mode = None
        elif self.mode:
            self.mode.key(key)
        elif step := {"up": -1, "down": 1}.get(self.keymap.move(key)):
            self.column.move(step)
        elif choice := self.choices.get(self.column.key if key == "enter" else key):
            choice.do()

    def paste(self, text: str) -> None:
        """A save needs no file: it can be pasted straight from the chat."""
        if "{" in text and '"' in text:
            self._import(text.encode())
        elif self.mode:
            self.mode.paste(text)

    def click(self, x: int, y: int) -> None:
        if not self.mode and (at := self.column.under(y - self._top)) is not None:
            self.key(self.column.rows[at].key)

    def fail(self, message: str) -> None:
        self.error = message

    def _open(self, path: Path) -> None:
        self.opened(Campaign.open(path, patience=PATIENCE_SECONDS), None)

    def _ask_for_path(self) -> None:
        self.mode = Entry("Campaign file:", lambda text: self._open(_dropped(text)))

    def _ask_for_save(self) -> None:
        hint = "import it; or paste the save itself"
        self.mode = Entry("Save file:", lambda text: self._import(_dropped(text)), hint=hint)

    def _import(self, source: Path | bytes) -> None:
        from gmscreen.exchange.save.importing import import_save
        from gmscreen.exchange.save.reader import read_bytes, read_file

        save = read_file(source) if isinstance(source, Path) else read_bytes(source)
        self.opened(import_save(save, free_path(save.player_profile.name)).campaign, None)

    def _demo(self, demo: Demo) -> None:
        self.opened(demo.create(free_path(f"demo-{demo.name}")), None)

    def _new(self) -> None:
        self.mode = new_campaign(self.opened)

    def lines(self, width: int, height: int) -> list[Line]:
        """On a large terminal, the page stands in the middle."""
        across, down = min(width, WIDTH), min(height, max(23, len(self._rows(len(self.recent))) + 10))
        page, above = self._page(across, down), (height - down) // 3
        self._top += above
        return [*[()] * above, *(line(" " * ((width - across) // 2), each) for each in page)]

    def _page(self, width: int, height: int) -> list[Line]:
        keys = [("enter", "choose"), ("↑↓", "select"), (self._quit, "quit")]
        foot = [
            *filter(None, wrapped(line((self.error, "bad")), width - 2)),
            *(self.mode.foot(width - 2) if self.mode else [key_line(keys, width - 2)]),
        ]
        rule = line(("─" * width, "dim"))
        head = [line((" gmscreen", "title"), (f"  {PITCH}", "dim")), rule]
        room = max(1, height - len(head) - 1 - len(foot))
        rows = self._rows(max(1, room - len(self._rows(0)) - 2))
        if room - len(rows) >= len(BANNER) + 1:
            head = [(), *(line((f" {each}", "accent")) for each in BANNER), line((f" {PITCH}", "dim")), rule]
        head += [()] * (height - len(head) - len(rows) - len(foot) > 1)
        self._top, room = len(head), max(1, height - len(head) - 1 - len(foot))
        self.column.load(Listing(rows, width))
        body = self.mode.body(width, room) if self.mode else None
        body = body or self.column.lines(room, focused=True, marked=False)
        return [*head, *padded(body, room), rule, *(line(" ", each) for each in foot)]


def _dropped(text: str) -> Path:
    """A file that is dragged onto a terminal arrives in quotes."""
    return typed_path(text.strip("'\""))


def _last_played(path: Path) -> str:
    return f"{ago(int(time.time() - path.stat().st_mtime))}, in {shortened(path.parent)}"
