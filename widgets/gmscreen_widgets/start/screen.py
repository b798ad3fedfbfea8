"""The start page: recent campaigns, a new one, an imported one, or a demo."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from gmscreen.campaign import Campaign
from gmscreen.commands.registry import CORES
from gmscreen.demos import Demo, demos
from gmscreen.home import recent
from gmscreen.rules.kernel import listed
from gmscreen.rules.kernel.text import clean
from gmscreen.views.lines import cell, line
from gmscreen.views.recap import ago
from gmscreen.views.rows import Action
from gmscreen_widgets.base_app import explained, key_of
from gmscreen_widgets.controls.buttons import Buttons, key_button, key_hint, one_row
from gmscreen_widgets.controls.painter import painter_of
from gmscreen_widgets.frame.key_bar import KeyBar
from gmscreen_widgets.questions.choice import hotkeys
from gmscreen_widgets.settings.config import Config
from gmscreen_widgets.settings.keys import Keymap

from .file_form import FileForm
from .new_campaign import NewCampaignForm, Opened, free_path, shortened

NAME = 18
PATIENCE_SECONDS = 0.5
PITCH = "The Game Master's screen for zombie survival"
BANNER = (
    "▄▀▀▀ █▄ ▄█ ▄▀▀▀ ▄▀▀▀ █▀▀▄ █▀▀▀ █▀▀▀ █▄  █",
    "█ ▀█ █ ▀ █  ▀▀▄ █    █▀█  █▀▀  █▀▀  █ ▀▄█",
    " ▀▀▀ ▀   ▀ ▀▀▀   ▀▀▀ ▀  ▀ ▀▀▀▀ ▀▀▀▀ ▀   ▀",
)


class StartChoice(NamedTuple):
    key: str
    name: str
    note: str
    do: Callable[[], None]


class StartScreen(Screen[None], inherit_bindings=False):
    def __init__(self, config: Config, opened: Opened) -> None:
        super().__init__()
        self.opened, self.keymap = opened, Keymap(config)
        self.quit_key = self.keymap.key_for("quit")
        groups = {"Carry on": self._recent(), "Begin": self._beginnings(), "Demos, already in play": self._demos()}
        self.groups = {title: entries for title, entries in groups.items() if entries}
        self.entries = {entry.key: entry for entries in groups.values() for entry in entries}
        self.lists: list[OptionList] = []
        self.complaint, self.key_bar = Static(id="complaint"), KeyBar()

    def _recent(self) -> list[StartChoice]:
        return [
            StartChoice(str(number), clean(path.stem), _last_played(path), partial(self._open, path))
            for number, path in enumerate(recent(), 1)
        ]

    def _beginnings(self) -> list[StartChoice]:
        return [
            StartChoice("n", "New campaign", f"under the {listed(CORES, 'or')} rules", self._new),
            StartChoice("o", "Open a file", "a campaign kept somewhere else", self._ask_for_file),
            StartChoice("i", "Import a save", "a game of Zombie Siege, copied out of a chat", self._ask_for_save),
        ]

    def _demos(self) -> list[StartChoice]:
        scripts = sorted(demos().values(), key=lambda demo: list(CORES).index(demo.core))
        taken = [key for key in ascii_lowercase if key in ("n", "o", "i", self.quit_key) or self.keymap.move(key)]
        letters = hotkeys([demo.name for demo in scripts], {}, barred="".join(taken))
        return [StartChoice(letters[demo.name], demo.core, demo.summary, partial(self._demo, demo)) for demo in scripts]

    def compose(self) -> ComposeResult:
        content = painter_of(self.app).content
        with Vertical(id="start"):
            yield Static(content(*(line((each, "accent")) for each in BANNER), line((PITCH, "dim"))), id="banner")
            for title, entries in self.groups.items():
                width = min(NAME, max(len(entry.name) for entry in entries))
                options = (
                    Option(
                        content(line((f"{each.key} ", "key"), cell(each.name, width), (f"  {each.note}", "dim"))),
                        each.key,
                    )
                    for each in entries
                )
                self.lists.append(OptionList(*options))
                self.lists[-1].border_title = title
                yield self.lists[-1]
            yield self.complaint
        yield self.key_bar

    def on_mount(self) -> None:
        self._highlight(0)

    def on_resize(self) -> None:
        keys = [key_button("enter", "choose"), key_hint("↑↓", "select")]
        self.key_bar.show_buttons([one_row(keys, self.size.width - 2, [key_button(self.quit_key, "quit")])])
        spare = self.size.height - len(self.entries) - 2 * len(self.groups) - 2
        self.query_one("#banner").display = spare >= len(BANNER) + 2
        first = self.lists[0]  # The recent campaigns scroll, so that the rest stays in sight.
        first.styles.max_height = max(3, first.option_count + 2 + min(0, spare))

    def _highlight(self, place: int) -> None:
        """The lists are one list to the arrow keys."""
        self.place = place = max(0, min(place, len(self.entries) - 1))
        for each in self.lists:
            if 0 <= place < each.option_count:
                each.highlighted = place
                self.set_focus(each)
            else:
                each.highlighted = None
            place -= each.option_count

    def do(self, work: Callable[[], object]) -> None:
        error = ""
        try:
            work()
        except Exception as raised:
            error = explained(raised)
        self.complaint.update(painter_of(self.app).content(line((error, "bad"))))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._press(key_of(event))

    def _press(self, key: str) -> None:
        move = self.keymap.move(key)
        if key in (self.quit_key, "ctrl+c"):
            self.app.exit()
        elif move in ("up", "down"):
            self._highlight(self.place + (1 if move == "down" else -1))
        elif key == "enter":
            self.do(list(self.entries.values())[self.place].do)
        elif key in self.entries:
            self.do(self.entries[key].do)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._highlight(list(self.entries).index(str(event.option_id)))
        self._press("enter")

    def on_buttons_pressed(self, event: Buttons.Pressed) -> None:
        self._press(str(event.does))

    def take_save(self, text: str) -> bool:
        """A save needs no file: it can be pasted straight from the chat. False if this is no save."""
        if "{" not in text or '"' not in text:
            return False
        self._close_form()
        self.do(partial(self._import, text.encode()))
        return True

    def _close_form(self) -> None:
        if self.app.screen is not self:
            self.app.pop_screen()

    def _begin(self, campaign: Campaign, first: Action | None = None) -> None:
        self._close_form()
        self.opened(campaign, first)

    def _open(self, path: Path) -> None:
        self._begin(Campaign.open(path, patience=PATIENCE_SECONDS))

    def _ask_for_file(self) -> None:
        self.app.push_screen(FileForm(self, "Open a campaign", "", self._open))

    def _ask_for_save(self) -> None:
        self.app.push_screen(FileForm(self, "Import a save", "Name its file, or paste the save itself.", self._import))

    def _import(self, source: Path | bytes) -> None:
        from gmscreen.exchange.save.importing import import_save
        from gmscreen.exchange.save.reader import read_bytes, read_file

        save = read_file(source) if isinstance(source, Path) else read_bytes(source)
        self._begin(import_save(save, free_path(save.player_profile.name)).campaign)

    def _demo(self, demo: Demo) -> None:
        self._begin(demo.create(free_path(f"demo-{demo.name}")))

    def _new(self) -> None:
        self.app.push_screen(NewCampaignForm(self, self._begin))


def _last_played(path: Path) -> str:
    return f"{ago(int(time.time() - path.stat().st_mtime))}, in {shortened(path.parent)}"
